"""The ways in which one claim can be put, each with its price."""

from collections.abc import Collection, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from semkg.realise import context, cuts, dates, names, phrases, stamps, timing, voice
from semkg.realise.cast import Cast, is_name
from semkg.realise.draft import Swap, render
from semkg.realise.flaws import NEVER, SERIOUS, SLIGHT, Flaw, risk
from semkg.realise.scenes import PASSING, Scenes
from semkg.realise.slots import Slot
from semkg.relations import series
from semkg.relations.claims import Claim, Story
from semkg.relations.figures import Figure
from semkg.relations.series import Series
from semkg.similarity import words

MOST_CUTS = 4  # the longest ones; every combination of them is a wording
LONG = 52  # tokens, past which a sentence gets hard to read
REVIEWS = 0.2  # the share of sentences in the writer's own voice from which that voice is the genre
_PASSING = stamps.PREFIX, dates.PREFIX, PASSING  # these begin the keys that do not last
_BEYOND_SWAPS = ("stale", "unknown")  # flaws that a fuller name does not mend
# In reviews, "this" and "it" are the product and no scene is set. Each "I" is another customer.
_IN_REVIEWS = {"pointing": 0.1, "dangling": 0.1, "depth": 0.2, "writer": 0.6, "opinion": 0.2}
_CUT_PRICES = {"clause": 0.15, "date": 0.3, "defining": SERIOUS}


@dataclass(frozen=True, eq=False)
class Wording:
    claim: Claim
    dropped: frozenset[int]
    slots: tuple[Slot, ...]
    flaws: tuple[Flaw, ...]
    gives: frozenset[str]  # what the reader knows afterwards

    def put(self, known: Set[str]) -> tuple[str, list[Swap]]:
        """Its text and the words swapped in, for a reader who knows those things."""
        told, swaps = set(self._asks & known), []
        for slot in self.slots:
            swaps.append(Swap(slot.first, slot.stop, slot.words(told, self.gives)))
            told.add(slot.key)
        if (key := tuple(swaps)) not in self._texts:
            self._texts[key] = render(self.claim.sentence, self.dropped, swaps)
        return self._texts[key], swaps

    @cached_property
    def _asks(self) -> set[str]:
        return {key for slot in self.slots for key in slot.keys}

    @cached_property
    def _texts(self) -> dict[tuple[Swap, ...], str]:
        return {}

    @cached_property
    def text(self) -> str:
        """For a reader who knows nothing."""
        return self.put(frozenset())[0]

    @cached_property
    def lasting(self) -> frozenset[str]:
        """What it gives beyond the next sentence."""
        return frozenset([key for key in self.gives if not key.startswith(_PASSING)])

    @cached_property
    def stems(self) -> list[str]:
        return words.stems(self.text)

    @cached_property
    def content(self) -> list[str]:
        """Its distinct stems, without stop words."""
        return list(dict.fromkeys(words.content_stems(self.text)))

    def price(self, known: Collection[str]) -> float:
        return sum([flaw.price for flaw in self.flaws if flaw.need not in known])


class Editor:
    """Knows a story well enough to reword its claims. With `verbatim`, it only prices them.

    A summary tells the `latest` state of things. A timeline tells each day's as it then stood.
    """

    def __init__(self, story: Story, verbatim: bool = False, latest: bool = True) -> None:
        self.story, self.verbatim, self.latest = story, verbatim, latest
        self.cast = Cast(story)
        self.scenes = Scenes(story, self.cast)
        self._stamps = stamps.Stamps(story, shown=not verbatim)
        self.series = series.find(story)
        self.figures: dict[Claim, list[tuple[Series, Figure]]] = {}
        for each in self.series:
            for figure in each.figures:
                self.figures.setdefault(figure.claim, []).append((each, figure))
        personal = sum(map(voice.is_personal, story.claims))
        self._reviews = personal > REVIEWS * len(story.claims)

    def wordings(self, claim: Claim) -> list[Wording]:
        """All that may be printed."""
        flaws = [*voice.flaws(claim), *context.flaws(claim), *phrases.flaws(claim, self.cast)]
        flaws += self.scenes.flaws(claim)
        flaws += self._stale(claim) if self.latest else ()
        flaws += () if self.verbatim else timing.times(claim)
        if any(flaw.token is None and flaw.price == NEVER for flaw in flaws):
            return []
        found = (
            self._wording(claim, dropped, flaws + own) for dropped, own in self._choices(claim)
        )
        return [wording for wording in found if wording.price(()) < NEVER]

    def series_in(self, wording: Wording) -> list[Series]:
        """The changing figures that it gives."""
        given = self.figures.get(wording.claim, ())
        return list(dict.fromkeys(s for s, figure in given if figure.head not in wording.dropped))

    def rivals_of(self, wording: Wording) -> list[Figure]:
        """The figures of other sources that cannot be true if its own are."""
        return [
            other
            for each, figure in self.figures.get(wording.claim, ())
            if figure.head not in wording.dropped
            for other in each.against(figure)
        ]

    def _choices(self, claim: Claim) -> Iterator[tuple[frozenset[int], list[Flaw]]]:
        if self.verbatim:
            yield frozenset(), [Flaw(None, SERIOUS * bool(cuts.required(claim)), "leaning")]
            return
        longest = sorted(cuts.optional(claim), key=lambda cut: -len(cut.tokens))[:MOST_CUTS]
        required = cuts.required(claim)
        for size in range(len(longest) + 1):
            for chosen in combinations(longest, size):
                if not any(
                    a.tokens < b.tokens or b.tokens < a.tokens for a, b in combinations(chosen, 2)
                ):
                    dropped = required.union(*(cut.tokens for cut in chosen))
                    yield dropped, [flaw for cut in chosen for flaw in self._losses(claim, cut)]

    def _losses(self, claim: Claim, cut: cuts.Cut) -> Iterator[Flaw]:
        """What is said of a name is missed less once the reader knows the name."""
        yield Flaw(None, _CUT_PRICES.get(cut.kind, 0), "editing")
        if cut.host is not None and is_name(host := claim.tree[cut.host]):
            yield risk(None, "cut of a name's description", self.cast.noun(host.text))
        elif cut.kind != "label":
            yield risk(None, "cut")

    def _wording(self, claim: Claim, dropped: frozenset[int], flaws: Sequence[Flaw]) -> Wording:
        slots = [] if self.verbatim else self._slots(claim, dropped)
        stamp, undated = self._stamps.weigh(claim, dropped) if self.latest else ([], [])
        slots += stamp
        replaced = {i for slot in slots for i in range(slot.first, slot.stop)}
        left = [flaw for flaw in flaws if flaw.token not in dropped and (flaw.price or flaw.size)]
        left = [
            flaw
            for flaw in left
            if flaw.token not in replaced or flaw.kind.startswith(_BEYOND_SWAPS)
        ]
        left += context.loose_pronouns(claim, dropped, replaced)
        left += [Flaw(None, slot.doubt, "editing") for slot in slots if slot.doubt]
        left += [risk(None, "swap") for slot in slots if slot.doubt]
        left += [*self._size(claim, dropped), *undated]
        if self._reviews:
            left = [
                f._replace(price=f.price * _IN_REVIEWS.get(words.split(f.kind)[0], 1)) for f in left
            ]
        gives = {*self._gives(claim, dropped), *(slot.key for slot in slots)}
        gives.update(slot.partly[0] for slot in slots if slot.partly)
        return Wording(claim, dropped, tuple(slots), tuple(left), frozenset(gives))

    def _slots(self, claim: Claim, dropped: Collection[int]) -> list[Slot]:
        """Never inside a quotation, whose words are the speaker's."""
        inside, kept = claim.quoted, list[Slot]()
        found = [*names.slots(claim, self.cast, dropped), *dates.slots(claim)]
        for slot in sorted(found, key=lambda slot: (slot.first, slot.stop)):
            tokens = range(slot.first, slot.stop)
            clear = not kept or kept[-1].stop <= slot.first
            if clear and not any(i in dropped or inside[i] for i in tokens):
                kept.append(slot)
        return kept

    def _gives(self, claim: Claim, dropped: Collection[int]) -> Iterator[str]:
        kept = (token for i, token in enumerate(claim.sentence.tokens) if i not in dropped)
        nouns = [self.cast.noun(t.text) for t in kept if t.pos in ("NOUN", "PROPN", "VERB")]
        yield from nouns
        for mention in claim.sentence.mentions:
            entity = self.cast.entity(claim, mention)
            written = claim.sentence.words(mention.first, mention.stop)
            if entity and mention.head not in dropped and names.is_complete(written, entity):
                yield self.cast.key(claim, mention) or ""
        yield from self.scenes.set_by(claim, dropped, nouns)
        yield from self._stamps.moments(claim, dropped)
        for time in claim.sentence.times:
            if (
                time.date
                and not time.relative
                and time.unit != "year"
                and time.first not in dropped
            ):
                yield dates.year(time.date)

    def _size(self, claim: Claim, dropped: Collection[int]) -> Iterator[Flaw]:
        """ "Ruiz spoke" is not worth saying without ", announcing her resignation"."""
        tokens = [t for i, t in enumerate(claim.sentence.tokens) if i not in dropped]
        content = sum(t.pos != "PUNCT" and t.text.lower() not in words.STOP_WORDS for t in tokens)
        if len(dropped) > 3 and content < 8:
            yield Flaw(None, SLIGHT * (8 - content), "thin")
        gone = [claim.sentence.tokens[i] for i in dropped]
        if any(map(is_name, gone)) and not any(map(is_name, tokens)):
            yield Flaw(None, SERIOUS * 2, "thin")  # nothing is left to say whose case this is
        if len(tokens) > LONG:
            yield Flaw(None, (len(tokens) - LONG) * SLIGHT / 8, "long")
        lost = sum(
            self.story.ranks[n] for n in claim.events if claim.event(n).predicate.token in dropped
        )
        if lost > 0.7 * claim.rank:
            yield Flaw(None, SERIOUS, "thin")

    def _stale(self, claim: Claim) -> Iterator[Flaw]:
        for each, figure in self.figures.get(claim, ()):
            if not each.is_current(figure):  # a rival may stand, with a word on the dispute
                rival = figure in each.rivals and not self.verbatim
                yield Flaw(figure.head, SERIOUS if rival else NEVER, "stale")
        yield from timing.stale(self.story, claim)
