"""A story's sentences as claims: each with its rank, its main event and its links."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from operator import xor

from semkg.graph.ranking import Edge, Ranking
from semkg.model import Event, Report, Sentence
from semkg.similarity import words
from semkg.syntax import Tree

LINKED = 0.35  # the weakest SIMILAR edge that says anything of how two reports relate
REPRINT = 0.8  # the share of words that a sentence has in common with its reprint

# Verbs that pass a statement on without judging it.
SAYING = frozenset("say tell add report announce state note write confirm explain".split())


@dataclass(eq=False)
class Claim:
    """One sentence of one report."""

    report: Report
    sentence: Sentence
    position: int  # among its document's sentences, headings apart
    events: range  # their numbers in the story
    rank: float
    date: datetime.date | None  # of its report or, for a reprint, of the original

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.sentence.tokens)

    @cached_property
    def stems(self) -> list[str]:
        return words.stems(self.sentence.text)

    @cached_property
    def quoted(self) -> list[bool]:
        """For each token, whether it stands between quotation marks."""
        marks = (token.text == '"' for token in self.sentence.tokens)
        return list(accumulate(marks, xor, initial=self.sentence.quoted))[1:]

    @cached_property
    def verb(self) -> int:
        """The verb with the news: "rose" in "The toll rose, officials said"."""
        tree, verb = self.tree, self.tree.root
        while tree[verb].lemma in SAYING and (said := tree.child(verb, "ccomp")) is not None:
            verb = said
        return verb

    @cached_property
    def main(self) -> int | None:
        """The number of the event with the news."""
        verbs = [event.predicate.token for event in self.sentence.events]
        found = next((v for v in (self.verb, self.tree.root, *verbs) if v in verbs), None)
        return None if found is None else self.events[verbs.index(found)]

    def event(self, number: int) -> Event:
        return self.sentence.events[number - self.events.start]


class Story:
    """The claims of some reports. Events are numbered as in the ranking."""

    def __init__(self, reports: Sequence[Report], ranking: Ranking, edges: Iterable[Edge]) -> None:
        self.reports = reports
        self.ranks, self.communities = ranking.ranks, ranking.communities
        self.claims: list[Claim] = []
        self.owners: list[Claim] = []  # by event
        for report in reports:
            self._add(report)
        self.links: dict[int, dict[int, float]] = defaultdict(dict)
        for a, b, weight in edges:
            if weight >= LINKED:
                self.links[a][b] = self.links[b][a] = weight
        self._date_reprints()
        self.last = max((claim.date for claim in self.claims if claim.date), default=None)
        copies = Counter(report.entry.original for report in reports)
        self.independent = len(copies)
        # Syndicated copies share one vote, and the votes sum to 1.
        self.votes = {r.entry.key: 1 / copies[r.entry.original] / len(copies) for r in reports}

    @cached_property
    def standing(self) -> list[float]:
        """For each event, the total rank of its community."""
        totals: dict[int, float] = defaultdict(float)
        for community, rank in zip(self.communities, self.ranks, strict=True):
            totals[community] += rank
        return [totals[community] for community in self.communities]

    def event(self, number: int) -> Event:
        return self.owners[number].event(number)

    def _add(self, report: Report) -> None:
        position = 0
        for sentence in report.sentences:
            events = range(len(self.owners), len(self.owners) + len(sentence.events))
            rank = sum(self.ranks[events.start : events.stop])
            claim = Claim(report, sentence, position, events, rank, report.entry.date)
            self.claims.append(claim)
            self.owners += [claim] * len(events)
            position += sentence.kind != "heading"

    def _date_reprints(self) -> None:
        """A sentence is as old as its first printing. One with a new figure is not a reprint."""
        printed = defaultdict(list)
        for claim in self.claims:
            printed[claim.report.entry.key].append(claim)
        for claim in self.claims:
            entry = claim.report.entry
            if claim.date and entry.first_printed and entry.first_printed < claim.date:
                original = printed.get(entry.original)  # None if it is out of the summary's scope
                unknown = original is None or claim.sentence.kind == "heading"
                if unknown or any(_is_reprint(claim, first) for first in original or ()):
                    claim.date = entry.first_printed


def places(sentence: Sentence, dropped: Collection[int] = ()) -> list[str]:
    """The words of the names of places."""
    tokens = (token for i, token in enumerate(sentence.tokens) if i not in dropped)
    return [t.text for t in tokens if t.label in ("GPE", "LOC") and t.pos == "PROPN"]


def _is_reprint(claim: Claim, first: Claim) -> bool:
    ours, theirs = set(claim.stems), set(first.stems)
    if len(ours & theirs) < REPRINT * max(len(ours), len(theirs)):
        return False
    figures = ([t.text for t in c.sentence.tokens if t.pos == "NUM"] for c in (claim, first))
    return next(figures) == next(figures)
