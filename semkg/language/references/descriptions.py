"""Definite phrases that lean on earlier text: "the company", "the memo", "this kingdom"."""

from collections import defaultdict

from semkg.language.references import lexicon
from semkg.language.references.discourse import SUBJECTS, Name, Phrase, Referent
from semkg.language.references.gazetteer import COUNTRIES, REGIONS
from semkg.language.references.kinds import class_word, incorporated, labels
from semkg.language.references.lexicon import words

_DEMONSTRATIVES = words("this that these those")
# Nouns that are definite without any earlier mention.
_UNANCHORED = words(
    """air beginning contrary day economy end environment fact future ground idea internet issue
    kind land law market matter media moment morning night number past people percent place point
    police problem public question reason rest right sea sort sun thing time top truth type water
    way weather week world year month government military state"""
)
# Nouns that sum up earlier text, and dangle if it is left out.
_SUMMING_UP = words(
    """accusation agreement allegation announcement bill case charge claim comment deal decision
    dispute document finding incident lawsuit letter measure meeting memo move offer order plan
    project proposal remark report ruling rumor rumour statement study suit survey pair group"""
)
# Modifiers that pick out another one, or none in particular.
_CONTRASTS = words(
    """other another same new old former late next last previous first second third only main
    original current future rival opposing remaining entire whole average typical vice deputy ex
    assistant acting interim earlier later"""
)
_SAME = {
    "firm": "company",
    "corporation": "company",
    "nation": "country",
    "memorandum": "memo",
    "quake": "earthquake",
    "blast": "explosion",
}
_RECENT = 3  # sentences within which a referent is still in the reader's mind
_REACH = 15


class Descriptions:
    """What the document has called each referent so far."""

    def __init__(self) -> None:
        self._called: dict[tuple[str, bool], dict[Referent, frozenset[str]]] = defaultdict(dict)

    def learn_name(self, name: Name) -> None:
        """Note the nouns that a name's own words, titles and appositions supply."""
        if not (referent := name.referent) or name.clause.display:
            return
        clause = name.clause
        for noun in labels(name):
            before = frozenset(clause.words[c] for c in clause.children(noun, "amod", "compound"))
            if not before & _CONTRASTS or not referent.human:
                self._note(clause.words[noun], referent, before)
        if name.titles and _CONTRASTS.isdisjoint(name.titles):
            title = name.titles[-1]
            self._note(
                lexicon.ABBREVIATED_TITLES.get(title, title), referent, frozenset(name.titles)
            )
        if not referent.human and not name.modifies:
            for implied in _implied(name, referent):
                self._note(implied, referent, frozenset(referent.names[0].words))

    def learn(self, phrase: Phrase, referent: Referent) -> None:
        """Note the first mention of a thing."""
        clause = phrase.clause
        if not clause.display:
            described = _modifiers(phrase) | {clause.words[phrase.first]} - {
                clause.words[phrase.head]
            }
            if described.isdisjoint(_CONTRASTS - {"new", "first"}):
                self._note(clause.words[phrase.head], referent, described)

    def _note(self, noun: str, referent: Referent, modifiers: frozenset[str]) -> None:
        called = self._called[_SAME.get(noun, noun), referent.plural]
        called[referent] = called.pop(referent, frozenset()) | modifiers
        if len(called) > 6:
            del called[next(iter(called))]

    def referent(self, phrase: Phrase) -> tuple[Referent | None, bool]:
        """What a leaning phrase refers to, and whether it dangles if that is unknown."""
        clause, head = phrase.clause, phrase.head
        noun, plural = clause.words[head], clause[head].tag in ("NNS", "NNPS")
        pointing = clause.words[phrase.first] in _DEMONSTRATIVES
        modifiers = _modifiers(phrase)
        if noun in _UNANCHORED or clause[head].lemma in _UNANCHORED or modifiers & _CONTRASTS:
            return None, pointing
        if noun in ("country", "nation") and (pointing or clause.quoted(head)):
            return None, True  # the speaker's own
        called = self._called.get((_SAME.get(noun, noun), plural), {})
        fitting = [
            referent
            for referent, known in called.items()
            if (modifiers <= known or (referent.names and _merely_describes(phrase, known)))
            and clause.number - referent.latest <= _reach(noun, referent)
        ]
        # "a dam" and "the Skellin Dam" in one text are more likely two than one.
        if len(fitting) > 1:
            recent = [r for r in fitting if clause.number - r.latest <= 1]
            if len(recent) == 1 and all(
                r in recent or clause.number - r.latest > 2 * _RECENT for r in fitting
            ):
                fitting = recent
        if len(fitting) == 1:
            return fitting[0], True
        lemma = clause[head].lemma
        vague = lemma in _SUMMING_UP or lemma in lexicon.PEOPLE or lemma in lexicon.CLASSES
        return None, pointing or bool(fitting) or (vague and not modifiers)


def leans(phrase: Phrase) -> bool:
    """Whether a phrase is definite, but does not itself say which one it means."""
    clause, head = phrase.clause, phrase.head
    article = clause.words[phrase.first]
    if (article != "the" and article not in _DEMONSTRATIVES) or phrase.first == head:
        return False
    if clause[phrase.first].head != head or clause[head].dep in ("appos", "attr"):
        return False
    if any(token.pos == "PROPN" for token in clause.tokens[phrase.first : head]):
        return article != "the"
    if clause.word(head + 1) in ("that", "who", "which", "where", "between"):
        return False
    if clause.word(head + 1) == "of" and clause[clause[head + 1].head].pos != "VERB":
        return False
    for child in clause.children(head, "prep", "relcl", "acl", "appos", "ccomp"):
        if (
            child > head
            and clause[child].tag != "PRP"
            and (clause.word(head + 1) != "," or clause[child].dep == "appos")
        ):
            return False
    return True


def _modifiers(phrase: Phrase) -> frozenset[str]:
    """The words between the determiner and the noun, without the "old" of "62-year-old"."""
    words, between = phrase.clause.words, range(phrase.first + 1, phrase.head)
    return frozenset(words[i] for i in between if words[i - 1 : i + 1] != ["-", "old"])


def _merely_describes(phrase: Phrase, known: frozenset[str]) -> bool:
    """ "the 62-year-old dam", but not "the largest dam" or "the Swiss bank"."""
    clause = phrase.clause
    for child in clause.children(phrase.head):
        token, word = clause[child], clause.words[child]
        if phrase.first < child < phrase.head and word not in known and token.dep != "punct":
            plain = token.tag in ("JJ", "VBN") and token.text.islower()
            if not plain or word.endswith(("al", "ern", "ary")):  # "federal", "northern"
                return False
    return True


def _reach(noun: str, referent: Referent) -> int:
    """How many sentences back the referent's last mention may be."""
    if noun in ("country", "nation"):  # often the reader's own
        return 1
    if referent.names and not referent.human:
        if class_word(referent.names[0]) == noun:
            return 4 * _REACH
        return _REACH if referent.count > 1 else _RECENT
    return 2 * _RECENT if referent.human else _REACH


def _implied(name: Name, referent: Referent) -> list[str]:
    """The nouns that fit a name without the text's saying so."""
    full = referent.names[0]
    noun, last = class_word(full), full.words[-1]
    nouns = (
        [noun] if noun and noun not in ("county", "administration") and len(full.words) > 1 else []
    )
    if noun in lexicon.STORMS:
        nouns.append("storm")
    if (spelled := " ".join(full.words)) in REGIONS:
        return ["country"] if spelled in COUNTRIES else []
    if referent.kind != "ORG":
        return nouns
    if last in ("air", "airlines", "airways"):
        nouns += ["airline", "carrier"]
    acts = name.clause[name.head].dep in SUBJECTS
    if incorporated(name) or last in lexicon.TRADES - {"group"} or (acts and _is_brand(referent)):
        nouns.append("company")
    return nouns


def _is_brand(referent: Referent) -> bool:
    """Firms go without "the" and without a noun such as "Council"."""
    full = referent.names[0]
    return full.first == full.core and not class_word(full)
