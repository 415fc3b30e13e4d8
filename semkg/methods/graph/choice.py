"""Choosing what to say: the wordings that cover the most weight, less the price of their flaws."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from semkg.methods.graph import order, repeats, weights
from semkg.methods.graph.search import Offer, Search
from semkg.realise import paragraph, scenes
from semkg.realise.flaws import LAST_RESORT, SERIOUS, Flaw
from semkg.realise.wordings import Editor, Wording
from semkg.relations.claims import Claim, Story
from semkg.relations.series import Series
from semkg.similarity import words
from semkg.summary import Budget

CANDIDATES = 100  # claims, for every 100 words
MOST_CANDIDATES = 400
FINALISTS = 14  # of the search's best sets, which are written out and priced exactly
WORD, PAIR = 0.6, 1.0  # the worth of a gram, a word or a pair, that every summary would hold
FILLER = 0.002  # what each word must be worth
# With few documents agreement says little, and a run of sentences from the top is worth more.
MANY = 6  # independent documents, from which such a run gains nothing
TOP, HALF = 0.3, 5  # a word's worth in the lead, and the sentence at which it has halved
GAP = 0.7  # the share of that worth that is lost without the sentence before
PACE = 2  # how much more figures and repeats count with few documents, to keep up with runs
FIGURE = 4.0  # the worth of the current value of a figure that every report gives
OFF_TOPIC = 0.08  # the price of a word, for each unit of interest that its sentence lacks
ASKED = 1.3  # the worth of a gram that every report uses where it bears most on a topic
NEW = 0.8  # the same, where the request is for what is new


def choose(
    editor: Editor, budget: Budget, interest: Mapping[Claim, float] | None, new: bool
) -> list[paragraph.Line]:
    """Empty if nothing fits."""
    story = editor.story
    claims = [c for c in story.claims if c.stems and (interest is None or interest[c])]
    if not claims:
        return []
    evidence = weights.Evidence(story)
    stems = list(dict.fromkeys(stem for claim in claims for stem in claim.stems))
    shares = dict(
        zip(stems, weights.shares(evidence, list(zip(stems)))[:, 0].tolist(), strict=True)
    )
    current = {series.current.claim for series in editor.series}

    def promise(claim: Claim) -> float:
        weight = sum(shares[stem] for stem in dict.fromkeys(claim.stems)) / len(claim.stems) ** 0.7
        weight *= 1 + 1 / (1 + claim.position) + 0.5 * (claim in current)
        return float(weight * (interest[claim] if interest else 1))

    wordings = _candidates(editor, sorted(claims, key=promise, reverse=True), budget)
    if not wordings:
        return []
    openings = order.openings(story, wordings, shares, length := budget.words / 100)
    offers = [
        _offer(editor, evidence, *pair, interest) for pair in zip(wordings, openings, strict=True)
    ]
    worth = partial(_worth, story, evidence, _asked(story, interest, NEW if new else ASKED), length)
    clashes = repeats.prices(editor, wordings) * (1 + PACE * _few(story) * (not interest))
    search = Search(offers, worth, clashes, budget)
    finalists = islice(_written(editor, search, clashes, budget), FINALISTS)
    return max(finalists, key=lambda finalist: finalist[0], default=(0, []))[1]


def _written(
    editor: Editor, search: Search, clashes: np.ndarray, budget: Budget
) -> Iterator[tuple[float, list[paragraph.Line]]]:
    """Lengths and flaws depend on the order, so the search estimates them. These are exact."""
    for chosen in search.best():
        numbers = {search.offers[i].wording: i for i in chosen}
        first, *rest = numbers
        wordings = order.ordered(first, rest)
        lines = paragraph.lines(editor, wordings)
        if sum(budget.cost(line.text) for line in lines) <= budget.room:
            said = [gram for line in lines for gram in weights.grams(words.stems(line.text))]
            placed = [numbers[wording] for wording in wordings]
            price = sum(flaw.price for flaws in order.flaws(wordings) for flaw in flaws)
            price += np.tril(clashes[np.ix_(placed, placed)], -1).sum()
            figures = [series for wording in wordings for series in editor.series_in(wording)]
            yield search.value(chosen, [*said, *figures]) - price, lines


def _worth(
    story: Story,
    evidence: weights.Evidence,
    asked: Mapping[weights.Gram, float],
    length: float,
    items: Sequence[Hashable],
) -> np.ndarray:
    """Of each use of each gram or changing figure. The last column, for further uses, is 0."""
    found = np.zeros((len(items), weights.REPEATS + 1))
    grams = {i: item for i, item in enumerate(items) if isinstance(item, tuple)}
    mix = np.array([[WORD if len(gram) == 1 else PAIR] for gram in grams.values()])
    shares = weights.shares(evidence, list(grams.values()), length, weights.REPEATS)
    shares[:, 0] += [asked.get(gram, 0) for gram in grams.values()]
    found[list(grams), :-1] = mix * shares
    for i, item in enumerate(items):
        if isinstance(item, Series):
            found[i, 0] = _figure_worth(story, item)
    return found


def _asked(
    story: Story, interest: Mapping[Claim, float] | None, worth: float
) -> dict[weights.Gram, float]:
    """For each gram, `worth` times how far its best sentence in a report stands out, on average."""
    asked: dict[weights.Gram, float] = defaultdict(float)
    least = min(interest.values()) if interest else 1
    best: dict[tuple[str, weights.Gram], float] = {}
    for claim, bearing in sorted((interest or {}).items(), key=lambda item: item[1]):
        if bearing > least:
            for gram in weights.grams(claim.stems):
                best[claim.report.entry.key, gram] = (bearing - least) / (1 - least)
    for (key, gram), bearing in best.items():
        asked[gram] += worth * story.votes[key] * bearing
    return asked


def _candidates(editor: Editor, claims: Sequence[Claim], budget: Budget) -> list[Wording]:
    """The wordings of the first claims that have a sound one."""
    wanted = min(CANDIDATES * math.sqrt(max(budget.words / 100, 1)), MOST_CANDIDATES)
    found: list[list[Wording]] = []
    poor: list[Wording] = []
    any_sound = False
    for claim in claims:
        wordings = editor.wordings(claim)
        sound = [wording for wording in wordings if wording.price(()) < LAST_RESORT]
        any_sound |= bool(sound)
        poor += () if sound else wordings
        found += [fitting] if (fitting := _fitting(sound, budget)) else []
        if len(found) >= wanted:
            break
    # A heading or a fragment will do only where the documents have nothing else at any length.
    if not any_sound:
        return _fitting(poor, budget)[:MOST_CANDIDATES]
    return [wording for group in found for wording in group]


def _fitting(wordings: Sequence[Wording], budget: Budget) -> list[Wording]:
    return [wording for wording in wordings if budget.cost(wording.text) <= budget.room]


def _offer(
    editor: Editor,
    evidence: weights.Evidence,
    wording: Wording,
    opening: float,
    interest: Mapping[Claim, float] | None,
) -> Offer:
    claim, stems = wording.claim, wording.stems
    price = FILLER * len(stems)
    if interest:
        price += OFF_TOPIC * len(stems) * (0.6 - interest[claim])
    elif _few(editor.story) and all(f.price < SERIOUS for f in wording.flaws if not f.need):
        run = TOP * _few(editor.story) * len(stems) / (1 + claim.position / HALF)
        run *= evidence.typicality[claim]
        price -= run
        broken = Flaw(None, GAP * run * bool(claim.position), "gap", scenes.previous(claim))
        wording = replace(wording, flaws=(*wording.flaws, broken))
    items = [*weights.grams(stems), *editor.series_in(wording)]
    return Offer(wording, paragraph.disputed(editor, wording, wording.text), items, price, opening)


def _few(story: Story) -> float:
    """From 1 for one or two independent documents to 0 for many."""
    return min(max(1 / story.independent - 1 / MANY, 0) / (1 / 2 - 1 / MANY), 1)


def _figure_worth(story: Story, series: Series) -> float:
    """A figure matters as much as reports put it near their top."""
    places = {f.claim.report.entry.key: f.claim.position for f in reversed(series.figures)}
    prominence = sum(story.votes[key] / (1 + place / 3) for key, place in places.items())
    prominence *= 1 + PACE * _few(story)
    return FIGURE * prominence * (1 if series.current.harm == "dead" else bool(series.earlier) / 2)
