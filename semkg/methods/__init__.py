"""The ways to summarize. Each module has `write(task) -> list[SummarySentence]`."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from importlib import import_module

from semkg.graph.ranking import Edge, Ranking
from semkg.graph.store import Store
from semkg.model import Report
from semkg.summary import Budget, Options, SummarySentence


@dataclass(frozen=True, slots=True)
class Task:
    """One paragraph to write, on one story."""

    store: Store
    reports: Sequence[Report]  # in the order of their hashes
    budget: Budget
    options: Options
    # With a topic, an entity or `new`: for each report's key, how much each of its sentences bears
    # on what was asked, from 0 to 1. One at 0 stays out of the summary.
    interest: Mapping[str, Sequence[float]] | None = None
    # The reports' ranks and strong edges, if the server is at work on them already.
    ranked: Future[tuple[Ranking, list[Edge]]] | None = None


def write(task: Task) -> list[SummarySentence]:
    """The paragraph, by the method that the options name. It is empty if no sentence fits."""
    method = import_module(f"{__name__}.{task.options.method}")
    sentences: list[SummarySentence] = method.write(task)
    return sentences
