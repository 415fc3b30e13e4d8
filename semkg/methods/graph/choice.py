"""Choosing what to say: the wordings that cover the most weight, less the price of their flaws."""

import math
from collections.abc import Hashable, Mapping, Sequence

import numpy as np

from semkg.methods.graph import order, repeats, weights
from semkg.methods.graph.search import Offer, Search
from semkg.realise import paragraph
from semkg.realise.flaws import LAST_RESORT
from semkg.realise.wordings import Editor, Wording
from semkg.relations.claims import Claim, Story
from semkg.relations.series import Series
from semkg.similarity import words
from semkg.summary import Budget

CANDIDATES = 70  # claims, for every 100 words
MOST_CANDIDATES = 400
FINALISTS = 8
WORD, PAIR = 0.35, 0.65
FILLER = 0.02  # what each word must be worth
FIGURE = 4.0  # the worth of the current value of a figure that every report gives
OFF_TOPIC = 0.08  # the price of a word in a sentence of no interest
MAIN_EVENT, GIST, LEAD, EARLY = 2.0, 3.0, 1.5, 1.0  # what makes an opening


def choose(
    editor: Editor, budget: Budget, interest: Mapping[Claim, float] | None = None
) -> list[paragraph.Line]:
    story, length = editor.story, budget.words / 100
    evidence = weights.Evidence(story)
    wordings = _candidates(editor, evidence, budget, interest)
    if not wordings:
        return []
    openings = _openings(story, evidence, wordings)
    offers = [_offer(editor, *pair, interest) for pair in zip(wordings, openings, strict=True)]

    def worth(items: list[Hashable]) -> np.ndarray:
        found = np.zeros((len(items), weights.REPEATS + 1))
        grams = [item for item in items if isinstance(item, tuple)]
        found[[isinstance(item, tuple) for item in items]] = _worth(evidence, grams, length)
        for i, item in enumerate(items):
            if isinstance(item, Series):
                found[i, 0] = _figure_worth(story, item)
        return found

    prices = repeats.prices(editor, wordings)
    search = Search(offers, worth, prices, budget)
    finalists: list[tuple[float, list[paragraph.Line]]] = []
    for first, *rest in search.best():
        chosen = [first, *rest]
        lines = paragraph.lines(editor, order.ordered(wordings[first], [wordings[i] for i in rest]))
        if sum(budget.cost(line.text) for line in lines) <= budget.room:
            said = [gram for line in lines for gram in weights.grams(words.stems(line.text))]
            value = search.value(
                [*said, *(s for i in chosen for s in editor.series_in(wordings[i]))]
            )
            value -= sum(line.price for line in lines) + sum(offers[i].price for i in chosen)
            value += offers[first].opening - np.triu(prices[np.ix_(chosen, chosen)], 1).sum()
            finalists.append((value, lines))
            if len(finalists) == FINALISTS:
                break
    return max(finalists, key=lambda finalist: finalist[0])[1] if finalists else []


def _worth(evidence: weights.Evidence, grams: Sequence[weights.Gram], length: float) -> np.ndarray:
    mix = np.array([WORD if len(gram) == 1 else PAIR for gram in grams])
    return weights.shares(evidence, grams, length) * mix[:, None]


def _candidates(
    editor: Editor,
    evidence: weights.Evidence,
    budget: Budget,
    interest: Mapping[Claim, float] | None,
) -> list[Wording]:
    """The wordings of the claims with the most weight for their length."""
    claims = [c for c in editor.story.claims if c.stems and (interest is None or interest[c])]
    singles = list(dict.fromkeys((stem,) for claim in claims for stem in claim.stems))
    if not singles:
        return []
    worth = dict(zip(singles, _worth(evidence, singles, 1)[:, 0].tolist(), strict=True))
    current = {series.current.claim for series in editor.series}

    def promise(claim: Claim) -> float:
        weight = sum(worth[stem,] for stem in dict.fromkeys(claim.stems)) / len(claim.stems) ** 0.6
        weight *= 1 + 0.5 / (1 + claim.position) + 0.5 * (claim in current)
        return weight * (interest[claim] if interest else 1)

    wanted = min(CANDIDATES * math.sqrt(max(budget.words / 100, 1)), MOST_CANDIDATES)
    found: list[list[Wording]] = []
    poor: list[Wording] = []
    for claim in sorted(claims, key=promise, reverse=True):
        fitting = [w for w in editor.wordings(claim) if budget.cost(w.text) <= 1.2 * budget.room]
        if sound := [wording for wording in fitting if wording.price(()) < LAST_RESORT]:
            found.append(sound)
        else:
            poor += fitting
        if len(found) >= wanted:
            break
    # A heading or a fragment will do only where the documents have nothing else.
    whole = any(c.sentence.kind != "heading" and c.sentence.events for c in claims)
    poor = [
        w
        for w in poor
        if w.claim.sentence.kind != "heading" and w.claim.sentence.events or not whole
    ]
    return [wording for group in found for wording in group] or poor[:MOST_CANDIDATES]


def _offer(
    editor: Editor, wording: Wording, opening: float, interest: Mapping[Claim, float] | None
) -> Offer:
    claim, stems = wording.claim, words.stems(wording.text)
    price = FILLER * len(stems)
    if interest:
        price += OFF_TOPIC * len(stems) * (1 - interest[claim])
    items = [*weights.grams(stems), *editor.series_in(wording)]
    return Offer(wording, paragraph.disputed(editor, wording, wording.text), items, price, opening)


def _figure_worth(story: Story, series: Series) -> float:
    """A figure matters as much as reports put it near their top."""
    places = {f.claim.report.entry.key: f.claim.position for f in reversed(series.figures)}
    prominence = sum(story.votes[key] / (1 + place / 3) for key, place in places.items())
    return FIGURE * prominence * (1 if series.current.harm == "dead" else 0.5)


def _openings(story: Story, evidence: weights.Evidence, wordings: Sequence[Wording]) -> list[float]:
    """The best opening is an early lead on the main event that says what the story is about."""
    standing = np.bincount(story.communities, story.ranks) if story.ranks else np.ones(1)
    dates = sorted({claim.date for claim in story.claims if claim.date})
    early = {date: 1 - i / len(dates) for i, date in enumerate(dates)}
    contents = [dict.fromkeys(zip(words.content_stems(w.text))) for w in wordings]
    singles = list(dict.fromkeys(gram for content in contents for gram in content)) or [("",)]
    shares = dict(zip(singles, weights.shares(evidence, singles, 1)[:, 0].tolist(), strict=True))
    gists = np.array([sum(shares[gram] ** 2 for gram in content) for content in contents])
    found = []
    for wording, gist in zip(wordings, gists / (gists.max() or 1), strict=True):
        claim, value = wording.claim, GIST * gist + LEAD / (1 + wording.claim.position)
        happened = claim.date
        if claim.main is not None:
            value += MAIN_EVENT * standing[story.communities[claim.main]] / standing.max()
            happened = min(
                filter(early.__contains__, (claim.event(claim.main).date, happened)), default=None
            )
        found.append(value + (EARLY * early[happened] if happened else 0) - wording.price(()) / 2)
    return found
