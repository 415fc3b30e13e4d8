"""Which documents a summary or a timeline draws on, and how they fall into stories."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, zip_longest
from typing import Any

from semkg.errors import NothingFound
from semkg.graph import background, ranking
from semkg.graph.store import Store
from semkg.methods import Task
from semkg.model import Entry, Report
from semkg.queries import filters, stories
from semkg.relations.claims import LINKED
from semkg.similarity.stories import FEWEST
from semkg.summarizing import focus, novelty
from semkg.summary import Options
lazy from semkg.methods.graph import ranks

SMALL = 200  # documents. Of a larger collection, a topic or an entity fetches only its own.
MOST = 60  # documents of one story that a method is given
CONTEXT, CLOSE = 3, 0.15  # how many more it is given, and their least cosine with one of those
MOST_RELEVANT = 500  # documents on a topic or an entity that are sorted into stories


@dataclass(frozen=True, slots=True, eq=False)
class Story:
    entries: Sequence[Entry]
    weight: float  # its independent documents, each counted by its relevance

    def is_main(self, first: Story) -> bool:
        """Whether it rivals the first, or has enough documents that are not mere mentions."""
        size = stories.independent(self.entries)
        relevant = 4 * self.weight / size >= first.weight / stories.independent(first.entries)
        return 2 * self.weight > first.weight or (size >= FEWEST and relevant)

    @property
    def notes(self) -> list[str]:
        if len(self.entries) <= MOST:
            return []
        size = len(self.entries)
        return [f"Used the {MOST} most central and latest of a story's {size:,} documents."]


class Scope:
    """The documents that pass the options' filters and bear on their topic and entity."""

    def __init__(self, store: Store, options: Options) -> None:
        self.store, self.options = store, options
        focused = options.about is not None or options.entity is not None
        catalogue = [] if focused else store.catalogue()
        size = store.size() if focused else len(catalogue)
        if not size:
            raise NothingFound("There are no documents to summarize. Add some with `semkg add`.")
        self._focuses: list[focus.Focus] = []
        if options.about is not None:
            self._focuses.append(focus.Topic(store, options.about))
        if options.entity is not None:
            self._focuses.append(focus.Name(store, options.entity))
        whole = bool(size <= SMALL or options.story or options.new or not self._focuses)
        if focused:
            keys = None if whole else set.intersection(*(f.candidates for f in self._focuses))
            catalogue = filters.listed(store, keys)
        self._filter = filters.Filter(options.source, options.since, options.until)
        chosen, self.notes = self._filter.apply(
            store, _story(catalogue, options.story) if options.story else catalogue
        )
        self._relevance = {entry.key: 1.0 for entry in chosen}
        for found in (wanted.relevance(chosen, whole) for wanted in self._focuses):
            self._relevance = {k: r * found[k] for k, r in self._relevance.items() if k in found}
        self.entries = [entry for entry in chosen if entry.key in self._relevance]
        self._read = [entry for entry in catalogue if entry.read and options.new]
        candidates = [e for e in self.entries if not (options.new and e.read)]
        self.stories = self._stories(candidates, stories.independent(catalogue) if whole else size)
        self._barren = 0
        self._tasks: dict[Story, Future[Task | None]] = {}
        self._ranked: dict[Story, Future[tuple[ranking.Ranking, list[ranking.Edge]]]] = {}

    @property
    def exhausted(self) -> bool:
        """Whether `task` has found that no story has a sentence to offer."""
        return self._barren == len(self.stories)

    def rank_ahead(self, stories: Sequence[Story]) -> None:
        """Let the server rank them in turn, each while the one before it is being written."""
        for story in stories if self.options.method == "graph" else ():
            earlier: list[Future[Any]] = [*self._ranked.values(), *self._tasks.values()]
            if story in self._ranked or story in self._tasks:
                continue
            if self._focuses or self._read:  # its ranks depend on its sentences
                self._tasks[story] = background.begin(partial(self._ranked_task, story, earlier))
            else:
                self._ranked[story] = background.begin(partial(self._rank, story, earlier))

    def task(self, story: Story) -> Task | None:
        """With the whole budget. None if no sentence bears on what was asked."""
        found = self._tasks[story].result() if story in self._tasks else self._task(story)
        self._barren += found is None
        return found

    def _rank(self, story: Story, earlier: Sequence[Future[Any]]) -> Any:
        wait(earlier)
        return ranking.rank_and_link(self.store, self._sample(story.entries), least=LINKED)

    def _ranked_task(self, story: Story, earlier: Sequence[Future[Any]]) -> Task | None:
        wait(earlier)
        if not (task := self._task(story)):
            return None
        ranked = background.begin(partial(ranks, task))
        wait([ranked])
        return replace(task, ranked=ranked)

    def _task(self, story: Story) -> Task | None:
        sample = self._sample(story.entries)
        reports = self.store.reports(sample)
        around = self._around(reports) if self._focuses else []
        throughout = 4 * len(around) <= len(reports)
        interests = [wanted.interest(reports, throughout) for wanted in self._focuses]
        if self._read:
            interests.append(novelty.interest(self.store, reports, self._read))
        interest = _product(interests) if interests else None
        if interest is not None:
            reports = [report for report in reports if any(interest[report.entry.key])]
        if not reports:
            return None
        if interest is not None and self._focuses:  # by these a method knows a stale figure
            latest = self.store.reports(filters.latest_first(e for e in around if e.date)[:CONTEXT])
            interest |= {report.entry.key: [0.0] * len(report.sentences) for report in latest}
            reports = sorted([*reports, *latest], key=lambda report: report.entry.hash)
            if not (self.options.entity or self.options.new):
                interest = novelty.with_updates(self.store, reports, interest)
        ranked = self._ranked.get(story) if len(reports) == len(sample) else None
        return Task(self.store, reports, self.options.budget, self.options, interest, ranked)

    def mark_read(self) -> None:
        unread = [(entry.key, entry.hash) for entry in self.entries if not entry.read]
        self.store.write(lambda run: run("queries/mark_read", documents=unread))

    def nothing(self) -> NothingFound:
        asked = " and ".join(repr(t) for t in (self.options.about, self.options.entity) if t)
        about = f" about {asked}" if asked else ""
        if self.options.new and self.entries:
            message = f"There is nothing new{about} since the documents that are marked as read."
        elif about or self.entries:
            message = f"Nothing found{about} in these documents."
        else:
            message = "No document passes those filters."
        return NothingFound(" ".join([message, *self.notes]))

    def _stories(self, entries: list[Entry], among: int) -> list[Story]:
        if self._focuses and len(entries) > MOST_RELEVANT:
            self.notes.append(
                f"Used the {MOST_RELEVANT} most relevant of {len(entries):,} documents."
            )
            best = {entry.key for entry in self._by_relevance(entries)[:MOST_RELEVANT]}
            entries = [entry for entry in entries if entry.key in best]
        copies = Counter(entry.original for entry in entries)
        groups = [entries] if self.options.story and entries else stories.find(entries, among)
        found = [
            Story(group, round(sum(self._relevance[e.key] / copies[e.original] for e in group), 9))
            for group in groups
        ]
        return sorted(found, key=lambda story: -story.weight)

    def _around(self, reports: Sequence[Report]) -> list[Entry]:
        """Their story's other documents that pass the filters but are off the topic."""
        keys = [report.entry.key for report in reports]
        (row,) = self.store.run("queries/around", keys=keys, least=CLOSE)
        others = filters.listed(self.store, set(row["keys"]) - self._relevance.keys())
        return [e for e in self._filter.apply(self.store, others)[0] if e.original == e.key]

    def _by_relevance(self, entries: Sequence[Entry]) -> list[Entry]:
        return sorted(filters.latest_first(entries), key=lambda e: -self._relevance[e.key])

    def _sample(self, entries: Sequence[Entry]) -> list[Entry]:
        """Two of the most central or relevant for each of the latest, and copies last."""
        if len(entries) > MOST:
            central = stories.by_centrality(entries)
            originals = central[: stories.independent(entries)]
            best = self._by_relevance(originals) if self._focuses else originals
            turns = zip_longest(filters.latest_first(originals), best[::2], best[1::2])
            entries = list(dict.fromkeys(e for e in chain(*turns, central) if e))[:MOST]
        keys = {entry.key for entry in entries}
        return [entry for entry in self.entries if entry.key in keys]


def _story(catalogue: Sequence[Entry], number: int) -> list[Entry]:
    found = stories.find(catalogue)
    if number > len(found):
        there = filters.counted(len(found), "story", "stories")
        raise NothingFound(f"There is no story {number}. `semkg stories` lists the {there}.")
    keys = {entry.key for entry in found[number - 1]}
    return [entry for entry in catalogue if entry.key in keys]


def _product(interests: Sequence[Mapping[str, Sequence[float]]]) -> dict[str, list[float]]:
    return {
        key: [math.prod(each) for each in zip(*(i[key] for i in interests), strict=True)]
        for key in interests[0]
    }
