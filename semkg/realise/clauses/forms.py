"""A clause from an event's words: speaker first, active voice, time and place last."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

import pyrealb

from semkg.language.events import triggers
from semkg.language.events.clauses import is_finite, is_verb
from semkg.model import Report, Sentence
from semkg.realise.clauses.scope import Scope
from semkg.relations.claims import Claim

Word = int | str  # a token of the sentence, or a word that the clause adds

_MARKS = (",", ".", ";", ":", "—", "--", "–", "-", "!", "...")
_SPEAKERS = frozenset("i me my mine we us our ours you your yours".split())
_QUANTIFIERS = frozenset("all any each every few most no none only neither nobody nothing".split())
# The auxiliaries of a passive, and the tense and aspect of its active.
_TENSES = {
    "was": ("ps", False),
    "were": ("ps", False),
    "has been": ("p", True),
    "have been": ("p", True),
    "had been": ("ps", True),
    "will be": ("f", False),
}


@dataclass(frozen=True, slots=True)
class Clause:
    claim: Claim
    opening: tuple[Word, ...]  # what must stay before the subject: "If it rains,"
    subject: tuple[Word, ...]
    predicate: tuple[Word, ...]
    head: int  # of the subject
    verb: int
    # Whether its last words could be read as covering a clause that follows: "may go", "said that".
    reaches: bool
    rank: float = 0.0
    community: int | None = None

    @property
    def report(self) -> Report:
        return self.claim.report

    @property
    def sentence(self) -> Sentence:
        return self.claim.sentence

    @property
    def words(self) -> tuple[Word, ...]:
        return self.opening + self.subject + self.predicate

    def overlaps(self, other: Clause) -> bool:
        """Whether one holds the other's verb."""
        same = self.sentence is other.sentence
        return same and (self.verb in other.tokens or other.verb in self.tokens)

    @property
    def tokens(self) -> set[int]:
        return {self.verb, *(word for word in self.words if isinstance(word, int))}


def claim_of(report: Report, sentence: Sentence) -> Claim:
    """A sentence on its own, with no rank."""
    events = range(len(sentence.events))
    return Claim(report, sentence, sentence.index, events, 0.0, report.entry.date)


def clauses(report: Report, sentence: Sentence, verbs: Iterable[int]) -> list[Clause]:
    """The clauses that state some events of a sentence. An event that cannot be stated has none."""
    scope = Scope(claim_of(report, sentence))
    if sentence.quoted or scope.quoted[-1] or any(t.text == "?" for t in sentence.tokens):
        return []
    hosted: dict[int, list[int]] = {}
    for verb in verbs:
        hosted.setdefault(scope.host(verb), []).append(verb)
    found = [c for top in sorted(hosted) if (c := _clause(scope, top, hosted[top]))]
    distinct: list[Clause] = []
    for clause in sorted(found, key=lambda c: -len(c.words)):
        if not any(map(clause.overlaps, distinct)):
            distinct.append(clause)
    return sorted(distinct, key=lambda c: c.verb)


def _clause(scope: Scope, top: int, verbs: Sequence[int]) -> Clause | None:
    tree, head = scope.tree, scope.subject(top)
    if head is None or not is_verb(tree, top) or not is_finite(tree, top):
        return None
    relative = tree[top].dep == "relcl"
    subject = _tidy(scope, [i for i in scope.words(head, verbs) if i <= head or not relative])
    if subject and _abbreviates(scope, subject[-1] + 1):
        subject.append(subject[-1] + 1)
    words = scope.words(top, verbs)
    if not subject or subject[0] < top < subject[-1] or not _keeps_speakers(scope, words):
        return None
    rest = [i for i in words if not subject[0] <= i <= subject[-1]]
    reaches = any(i != top and is_verb(tree, i) and i in scope.events for i in rest if i > top)
    reaches |= not scope.is_fact(top) or scope.events[top].negated
    clause = Clause(
        scope.claim,
        _opening(scope, [i for i in rest if i < subject[0]], subject[0]),
        tuple(subject),
        tuple(_tidy(scope, [i for i in rest if i > subject[-1]], subject)),
        head,
        top,
        reaches,
    )
    formed = _speaker_first(scope, top, clause, rest)
    if formed is None and top < head:
        return None
    formed = formed or _circumstances_last(scope, top, _active(scope, top, clause))
    return _with_closing_comma(scope, formed) if _is_sound(scope, formed) else None


def _opening(scope: Scope, words: Sequence[int], stop: int) -> tuple[Word, ...]:
    tidied = _tidy(scope, words)
    if not tidied or tidied[-1] + 1 == stop:
        return tuple(tidied)
    mark = tidied[-1] + 1
    return (*tidied, mark if scope.tree[mark].text in (";", ":") else ",")


def _tidy(scope: Scope, words: Sequence[int], before: Sequence[int] = ()) -> list[int]:
    """Without the punctuation at either end, and that of the parts that were cut."""
    tree, present = scope.tree, {*words, *before}
    cut = {i for i, t in enumerate(tree.tokens) if i not in present and t.pos != "PUNCT"}
    kept = []
    for i in words:
        opens, closes = tree[i].text == "(", tree[i].text == ")"
        mark = tree[i].text in _MARKS and not scope.quoted[i]
        stranded = i - 1 in cut and (closes or (mark and not _parts_two(scope, i, present)))
        if not (stranded or ((mark or opens) and i + 1 in cut)):
            kept.append(i)
    while kept and tree[kept[-1]].text in _MARKS and not _abbreviates(scope, kept[-1]):
        kept.pop()
    # "Ruiz, he said, left" and "The mayor, Ana Ruiz, left" need a comma after the subject.
    aside = kept and any(tree[i].text == "," or i + 1 == kept[0] for i in before)
    while kept and tree[kept[0]].text in _MARKS and not aside:
        kept.pop(0)
    return kept


def _abbreviates(scope: Scope, token: int) -> bool:
    """The parser sometimes splits the full stop from "Cmdr."."""
    return token < len(scope.tree) - 2 and scope.tree[token].text == "."


def _parts_two(scope: Scope, mark: int, present: Collection[int]) -> bool:
    """Whether a comma that closed a cut also opens something that stays."""
    return mark + 1 in present and scope.opens_aside(mark + 1)


def _keeps_speakers(scope: Scope, words: Sequence[int]) -> bool:
    """A claim that has a speaker needs the words that attribute it."""
    tree = scope.tree
    claimed = any(scope.events[i].speaker for i in words if i in scope.events)
    attributing = triggers.SPEECH | triggers.STATEMENTS | {"accord", "according"}
    return not claimed or any(tree[i].lemma in attributing and not scope.quoted[i] for i in words)


def _speaker_first(scope: Scope, top: int, clause: Clause, rest: Sequence[int]) -> Clause | None:
    """ "The dam failed, police said" becomes "Police said the dam failed"."""
    tree = scope.tree
    claims = tree.children(top, "ccomp", "xcomp")
    if len(claims) != 1 or claims[0] > top or tree[top].lemma not in triggers.SPEECH:
        return None
    start = min(clause.head, top, *(w for w in clause.subject if isinstance(w, int)))
    takes_more = tree.children(top, "dobj", "conj") and tree[top].lemma != "tell"
    if tree[start - 1].text != "," or takes_more:
        return None
    claim = _tidy(scope, [i for i in rest if i < start])
    frame = _tidy(scope, [i for i in rest if i >= start])
    if any(tree[i].text in (";", ":", ",") for i in frame) or any(
        tree[i].text == ";" for i in claim
    ):
        return None
    bare = [tree[i].lemma for i in frame] == ["say"] and claim and scope.opens_subject(claim[0])
    that = () if bare else ("that",)
    return replace(clause, opening=(), predicate=(*frame, *that, *claim), reaches=True)


def _with_closing_comma(scope: Scope, clause: Clause) -> Clause:
    """ "The mayor, Ana Ruiz, left" needs it wherever its predicate came from."""
    subject = [word for word in clause.subject if isinstance(word, int)]
    texts = [token.text for token in scope.tree.tokens]
    after = next((t for t in texts[subject[-1] + 1 :] if t in (",", ".") or t[0].isalpha()), "")
    has = isinstance(first := clause.predicate[0], int) and texts[first] == ","
    if has or after not in (",", ".") or "," not in (texts[i] for i in subject):
        return clause
    return replace(clause, predicate=(",", *clause.predicate))


def _active(scope: Scope, top: int, clause: Clause) -> Clause:
    """ "The hall was destroyed by fire" becomes "Fire destroyed the hall": A0, verb, A1."""
    tree = scope.tree
    helpers = tree.children(top, "aux", "auxpass")
    tense = _TENSES.get(" ".join(tree[i].text for i in helpers))
    by = tree.child(top, "agent")
    agent = None if by is None else tree.child(by, "pobj")
    if by != top + 1 or agent is None or not tense or scope.role(top, agent) != "A0":
        return clause
    doer = _tidy(scope, scope.words(agent))
    before = clause.predicate[: len(helpers) + 2 + len(doer)]
    simple = before == (*helpers, top, by, *doer) and not tree.children(
        top, "conj", "xcomp", "oprd"
    )
    parties = [tree[w] for w in (*clause.subject, *doer) if isinstance(w, int)]
    if not simple or "V" not in (pyrealb.getLemma(tree[top].lemma, "en") or ()):
        return clause
    if any(t.tag[0] in "VPW," or t.lemma in _QUANTIFIERS for t in parties):
        return clause
    plural = tree[agent].tag in ("NNS", "NNPS") or tree.children(agent, "conj")
    verb = pyrealb.V(tree[top].lemma, "en").t(tense[0]).pe(3).n("p" if plural else "s")
    active = pyrealb.VP(verb, lang="en").typ({"perf": tense[1]}).realize().strip()
    predicate = (active, *clause.subject, *clause.predicate[len(before) :])
    return replace(clause, subject=tuple(doer), predicate=predicate, head=agent)


def _circumstances_last(scope: Scope, top: int, clause: Clause) -> Clause:
    """ "On Monday, Ruiz left her job" becomes "Ruiz left her job on Monday": core roles, LOC, TMP.

    Nothing moves past another verb or a negation, where it would mean something else.
    """
    if clause.reaches:
        return clause
    tree, kept, arguments = scope.tree, clause.tokens, scope.events[top].arguments
    last = max((a.first for a in arguments if a.role[0] == "A"), default=top)
    moved = [
        i
        for role in ("LOC", "TMP")
        for a in arguments
        if a.role == role and a.first < max(last, top)
        if tree[a.head].label in ("DATE", "TIME") or tree[a.first].pos == "ADP"
        if not any(t.tag[0] in "V," for t in tree.tokens[a.first : a.stop])
        for i in range(a.first, a.stop)
        if i in kept and i not in clause.subject
    ]
    opening, predicate = (
        tuple(word for word in words if word not in moved)
        for words in (clause.opening, clause.predicate)
    )
    if opening not in ((), (",",)) or any(tree[i].text in _MARKS[:-3] for i in kept & {*predicate}):
        return clause
    return replace(clause, opening=(), predicate=(*predicate, *moved))


def _is_sound(scope: Scope, clause: Clause) -> bool:
    """Marks pair, nobody speaks of "we" outside them, and every negation and condition is kept."""
    tree, kept = scope.tree, clause.tokens
    texts = [tree[i].text for i in kept]
    if texts.count('"') % 2 or texts.count("(") != texts.count(")"):
        return False
    last = max(kept)
    if tree[last].tag in ("IN", "CC", "DT", "TO") and any(
        t.tag[0].isalpha() for t in tree.tokens[last + 1 :]
    ):
        return False  # a cut that followed a wrong parse
    if any(scope.quoted[i] and is_finite(tree, i) for i in kept):  # direct speech has no roles
        return False
    if any(tree[i].tag[:3] == "PRP" and tree[i].text.lower() in _SPEAKERS for i in kept):
        return False
    conditions = {scope.events[i].condition or "" for i in kept if i in scope.events}
    said = "".join(tree[i].text for i in sorted(kept)).lower().replace(",", "")
    return all("".join(c.lower().replace(",", "").split()) in said for c in conditions)
