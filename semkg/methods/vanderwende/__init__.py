"""Event-centric generation.

Vanderwende, L., Banko, M. and Menezes, A. (2004), "Event-Centric Summary Generation", DUC 2004.
docs/methods.md lists the departures.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from semkg.methods import Task
from semkg.methods.material import usable
from semkg.methods.vanderwende import scoring
from semkg.methods.vanderwende.fragments import Form, entity_fragments, event_fragments, in_order
from semkg.methods.vanderwende.triples import Node, logical_form
from semkg.realise.clauses.forms import Clause
from semkg.realise.clauses.naming import cast_of
from semkg.realise.clauses.paragraph import Writer
from semkg.realise.clauses.whole import fitting, whole
from semkg.summary import SummarySentence


def write(task: Task) -> list[SummarySentence]:
    cast = cast_of(task.reports, task.options.pronouns)
    distinct = {s.text.lower(): (r, s) for r in task.reports for s in usable(task, r)}
    forms = [Form(r, s, logical_form(cast, r, s)) for r, s in distinct.values()]
    counts = Counter(found.triple for form in forms for found in form.occurrences)
    ranks = scoring.page_rank(task.store.database, counts)

    extracts = sorted(((_density(form, ranks), form) for form in forms), key=lambda e: -e[0])
    if not task.options.verbatim:
        important = scoring.important(counts, ranks)
        writer = Writer(cast, task.budget)
        chosen = writer.fill(event_fragments(cast, forms, important), partial(in_order, cast))
        if chosen := chosen or writer.any_clause((f.report, f.sentence) for _, f in extracts):
            writer = _expanded(writer, chosen, entity_fragments(cast, forms, important))
            return writer.sentences(chosen)
    return fitting((whole(f.report, f.sentence, score) for score, f in extracts), task.budget)


def _expanded(writer: Writer, chosen: Sequence[Clause], keys: Sequence[str]) -> Writer:
    """Step 8: spend the room that is left on fuller first mentions, the most important first."""
    mentioned = {writer.cast.key(c.claim, m) for c in chosen for m in c.sentence.mentions}
    for key in keys:
        fuller = replace(writer, introduced=writer.introduced | {key})
        if key in mentioned and fuller.fits(chosen):
            writer = fuller
    return writer


def _density(form: Form, ranks: Mapping[Node, float]) -> float:
    """The paper's extractor takes the sentences with the most PageRank for their length."""
    nodes = {n for o in form.occurrences for n in (o.triple.head, o.triple.dependent)}
    return sum(ranks[node] for node in sorted(nodes)) / len(form.sentence.tokens)
