"""Running methods over an evaluation set, and scoring what they and other systems wrote."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import fields, replace
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import msgspec
import pandas as pd

from semkg import inputs, once, progress, summarizing
from semkg.errors import InvalidInput, NothingFound
from semkg.evaluation import rouge, sets, significance
from semkg.evaluation.pyramid import Annotation, estimate, pyramid_score
from semkg.evaluation.score import Score
from semkg.evaluation.sentences import sentences
from semkg.evaluation.sets import Cluster
from semkg.graph.database import Database
from semkg.reading import ReadOptions
from semkg.summary import Budget, Options

REFERENCES = "references"  # in place of a method: each reference against the others

# The length is the same for all, and no method may change the store that the next one reads.
_SETTINGS = [
    f.name for f in fields(Options) if f.name not in ("method", "words", "bytes", "mark_read")
]
_COLUMNS = ["cluster", "method", "metric", *Score._fields, "problem", "summary"]


class _Written(NamedTuple):
    text: str = ""
    problem: str | None = None  # why there is no text
    annotation: Annotation | None = None


def evaluate(
    path: str | Path,
    methods: str | Iterable[str] = (),
    *,
    systems: Mapping[str, str | Path | Mapping[str, str]] | None = None,
    words: int | None = None,
    bytes: int | None = None,
    cut: bool = True,
    queries: bool = False,
    first: int | None = None,
    per_cluster: bool = False,
    database: Database | None = None,
) -> pd.DataFrame:
    """Score summaries of a set's clusters: a row for each metric and method.

    `methods` are like "khan", "vanderwende:verbatim" or "references". `systems` gives, by name, the
    summaries of other systems by cluster id, or their path. With neither, "graph" is scored.
    Summaries and references are `cut` at the length. `queries` passes each cluster's
    query as `about`, `first` takes only so many clusters, and `per_cluster` gives their own scores
    and summaries in place of the means. A missing summary scores 0: `attrs["problems"]` says why.
    """
    length = Options(words=words, bytes=bytes)
    names = _names(methods)
    if first is not None and first < 1:
        raise InvalidInput(f"first is {first}. Give a number of clusters, 1 or more.")
    clusters = sets.read(Path(path))
    given = _systems(clusters, systems or {}, names)
    if not given and not names:
        names = ["graph"]
    ours = {name: _options(name, length) for name in names if name != REFERENCES}
    clusters = clusters[:first]
    _check(clusters, names, queries)
    # Annotated summaries are as long as their annotators saw them.
    annotated = bool(clusters[0].peers) and words is None and bytes is None
    limit = length.budget if cut and not annotated else None

    rows, problems = [], list[str]()
    with ExitStack() as stack:
        opened = (database or stack.enter_context(Database())) if ours else None
        for done, cluster in enumerate(clusters):
            progress.report("Evaluating", done, len(clusters))
            written = {name: texts[cluster.id] for name, texts in given.items()}
            if opened:
                about = cluster.query if queries else None
                written |= _write(opened, cluster, ours, about, problems)
            for name in (*names, *given):
                summary = written.get(name, _Written())
                if summary.problem:
                    problems.append(f"{cluster.id}: {name} scores 0. {summary.problem}")
                found = (
                    _human(cluster, limit)
                    if name == REFERENCES
                    else _scores(cluster, summary, limit)
                )
                rows += [(cluster.id, name, m, *s, summary.problem, summary.text) for m, s in found]
    scores = pd.DataFrame(rows, columns=_COLUMNS)
    table = scores if per_cluster else significance.compare(scores)
    table.attrs["problems"] = problems
    return table


def _names(methods: str | Iterable[str]) -> list[str]:
    listed = [methods] if isinstance(methods, str) else methods
    return list(dict.fromkeys(name.strip() for item in listed for name in item.split(",")))


def _options(name: str, length: Options) -> Options:
    """From a name like "khan:threshold=0", "vanderwende:verbatim" or "vanderwende:no-pronouns"."""
    method, *settings = name.split(":")
    chosen: dict[str, Any] = {"words": length.words, "bytes": length.bytes}
    for setting in settings:
        key, has_value, value = setting.partition("=")
        if not has_value:
            key, value = key.removeprefix("no-"), str(not key.startswith("no-")).lower()
        if (key := key.replace("-", "_")) not in _SETTINGS:
            raise InvalidInput(
                f"{name!r} has no option {key!r}. Choose from {', '.join(_SETTINGS)}."
            )
        chosen[key] = value
    try:
        options = msgspec.convert(chosen, Options, strict=False)
    except msgspec.ValidationError as error:
        raise InvalidInput(
            f"Cannot use {name!r}: {error}. Write it like khan:threshold=0."
        ) from None
    return replace(options, method=method)  # type: ignore[arg-type]


def _systems(
    clusters: Sequence[Cluster],
    systems: Mapping[str, str | Path | Mapping[str, str]],
    methods: Sequence[str],
) -> dict[str, dict[str, _Written]]:
    """The summaries that are already written, by system and cluster."""
    found: dict[str, dict[str, _Written]] = {}
    for cluster in clusters:
        for name, peer in cluster.peers.items():
            found.setdefault(name, {})[cluster.id] = _Written(peer.text, None, peer.annotation)
    for name, source in systems.items():
        if name in (*methods, *found, REFERENCES):
            raise InvalidInput(f"The name {name!r} is taken. Give that system another.")
        texts = source if isinstance(source, Mapping) else sets.read_summaries(Path(source))
        found[name] = {str(key): _Written(text) for key, text in texts.items() if text.strip()}
        if not any(cluster.id in found[name] for cluster in clusters):
            raise InvalidInput(
                f"{name!r} has no summary of this set. Name each by its cluster's id, such as "
                f"{clusters[0].id!r}."
            )
    for name, written in found.items():
        nothing = None if name in systems else Annotation(frozenset(), 0)
        missing = _Written("", "It has no summary of this cluster.", nothing)
        found[name] = {cluster.id: written.get(cluster.id, missing) for cluster in clusters}
    return found


def _check(clusters: Sequence[Cluster], names: Sequence[str], queries: bool) -> None:
    if set(names) - {REFERENCES} and not any(cluster.documents for cluster in clusters):
        raise InvalidInput("The set has no documents to summarize. Score given summaries instead.")
    if REFERENCES in names and all(len(cluster.references) < 2 for cluster in clusters):
        raise InvalidInput(f"No cluster has two references to compare. Leave out {REFERENCES!r}.")
    if queries and not any(cluster.query for cluster in clusters):
        raise InvalidInput("No cluster has a query. Add some, or evaluate without queries.")


def _write(
    database: Database,
    cluster: Cluster,
    methods: Mapping[str, Options],
    about: str | None,
    problems: list[str],
) -> dict[str, _Written]:
    """Each method's summary, from one parse of the cluster."""
    written = {}
    items = inputs.documents(cluster.documents, ReadOptions())
    with once.stored(database, items) as (store, changes):
        problems += [f"{cluster.id}: skipped {s.name}: {s.reason}." for s in changes.skipped]
        for name, options in methods.items():
            try:
                asked = replace(options, about=options.about or about)
                written[name] = _Written(summarizing.summarize(store, asked).text)
            except (NothingFound, InvalidInput) as error:
                written[name] = _Written(problem=str(error))
    return written


def _scores(
    cluster: Cluster, summary: _Written, limit: Budget | None
) -> Iterator[tuple[str, Score]]:
    ours = sentences(summary.text)
    yield from rouge.rouge(ours, [sentences(text) for text in cluster.references], limit).items()
    if pyramid := cluster.pyramid:
        if summary.annotation:
            yield "pyramid", pyramid_score(pyramid, summary.annotation)
        yield "pyramid-estimate", pyramid_score(pyramid, estimate(pyramid, rouge.cut(ours, limit)))


def _human(cluster: Cluster, limit: Budget | None) -> Iterator[tuple[str, Score]]:
    """The mean of each reference against the others. No Pyramid score: it is made of them."""
    texts = [sentences(text) for text in cluster.references]
    if len(texts) > 1:
        each = [
            rouge.rouge(text, texts[:i] + texts[i + 1 :], limit) for i, text in enumerate(texts)
        ]
        for metric in each[0]:
            yield metric, Score(*map(fmean, zip(*(one[metric] for one in each), strict=True)))
