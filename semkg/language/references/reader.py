"""Reading a document from start to end, and tying each phrase to what came before."""

from collections import deque
from collections.abc import Sequence

from semkg.language.references import lexicon, pronouns
from semkg.language.references.descriptions import Descriptions, leans
from semkg.language.references.discourse import Clause, Name, Phrase, Referent
from semkg.language.references.kinds import labels
from semkg.language.references.lexicon import is_person_noun
from semkg.language.references.phrases import PRONOUNS, find_phrases
from semkg.language.references.wording import can_introduce

_MEMORY = 60  # phrases that a pronoun is compared with, however long the sentences


class Reader:
    def __init__(self) -> None:
        self._recent: deque[Phrase] = deque(maxlen=_MEMORY)
        self._descriptions = Descriptions()
        self._speaker: Phrase | None = None

    def read(self, clause: Clause, names: Sequence[Name]) -> list[Phrase]:
        """The sentence's phrases, with their referents."""
        while self._recent and clause.number - self._recent[0].clause.number > pronouns.REACH:
            self._recent.popleft()
        phrases = find_phrases(clause, names)
        labelled = {noun: name.referent for name in names for noun in labels(name)}
        groups = []
        for phrase in phrases:
            if clause.speaks(phrase.head) and not clause.quoted(phrase.head):
                self._speaker = phrase
                break
        for phrase in phrases:
            if isinstance(phrase, Name):
                self._descriptions.learn_name(phrase)
            elif phrase.form == "pronoun":
                self._pronoun(phrase, names)
            elif phrase.head in labelled:
                phrase.referent = labelled[phrase.head]
            else:
                self._description(phrase)
            self._remember(phrase)
            if clause[phrase.head].dep == "conj" and (group := _group(phrase, phrases)):
                groups.append(group)
                self._remember(group)
        return phrases + groups

    def _remember(self, phrase: Phrase) -> None:
        self._recent.append(phrase)
        if phrase.referent:
            phrase.referent.count += 1
            phrase.referent.latest = phrase.clause.number

    def _pronoun(self, pronoun: Phrase, names: Sequence[Name]) -> None:
        found = pronouns.antecedent(pronoun, self._recent, names, self._speaker)
        if found is None or (referent := found.referent) is None:
            return
        if not self._can_stand_in(referent, pronoun):
            return
        self._link(pronoun, referent)
        found.shown = found.shown or not referent.names
        if (sort := PRONOUNS[pronoun.clause.words[pronoun.head]]) in ("m", "f"):
            referent.gender, referent.human = sort, True
            referent.kind = "PERSON" if referent.names else "THING"

    def _can_stand_in(self, referent: Referent, phrase: Phrase) -> bool:
        """Whether the referent has words that could replace the phrase."""
        if referent.names:
            return True
        first = referent.first
        # "the rebels" may lean on nothing and still serve "they"; "the company" needs a name.
        crowd = referent.plural and first.clause.words[first.first] == "the"
        if (referent.dangles and not crowd) or any(
            token.tag == "PRP$" for token in first.clause.tokens[first.first : first.stop]
        ):
            return False
        return first.clause is phrase.clause or can_introduce(first)

    def _link(self, phrase: Phrase, referent: Referent) -> None:
        phrase.referent = referent
        phrase.shown = referent.first.shown = True
        referent.dangles = False

    def _description(self, phrase: Phrase) -> None:
        dangles = False
        if leans(phrase) and not phrase.clause.display:
            referent, dangles = self._descriptions.referent(phrase)
            if referent and self._can_stand_in(referent, phrase):
                return self._link(phrase, referent)
        token = phrase.clause[phrase.head]
        lemma = token.lemma.lower()
        plural = (
            token.tag in ("NNS", "NNPS")
            or token.label == "PERCENT"
            or (token.pos not in ("NOUN", "PROPN") and not lemma.endswith(("one", "body")))
        )
        human = is_person_noun(lemma) or lemma == "people" or token.label == "NORP"
        gender = "m" if lemma in lexicon.MALE else "f" if lemma in lexicon.FEMALE else ""
        referent = phrase.referent = Referent("THING", phrase, [], gender, plural, human)
        if dangles:
            phrase.shown = referent.dangles = True
        elif token.dep not in ("attr", "appos") and _is_specific(phrase):
            self._descriptions.learn(phrase, referent)
        return None


def _is_specific(phrase: Phrase) -> bool:
    """Whether "the ..." could later mean this one: not so for "no warning" or "by air"."""
    clause, token = phrase.clause, phrase.clause[phrase.head]
    if phrase.first == phrase.head and token.tag == "NN":
        return False
    if any(t.dep == "quantmod" for t in clause.tokens[phrase.first : phrase.head]):
        return False  # "up to 50 rebels"
    return clause.words[phrase.first] not in ("no", "any", "each", "every", "one", "more", "fewer")


def _group(last: Phrase, phrases: Sequence[Phrase]) -> Phrase | None:
    """ "Ana Ruiz and the mayor", as something that "they" may mean."""
    clause, head = last.clause, last.head
    if clause.word(last.first - 1) != "and":
        return None
    while clause[head].dep == "conj":
        head = clause[head].head
    opening = next((phrase for phrase in phrases if phrase.head == head), None)
    if opening is None or opening.first >= last.first or clause[head].dep in ("appos", "attr"):
        return None
    group = Phrase(clause, opening.first, last.stop, head, "description")
    human = bool(last.referent and last.referent.human)
    group.referent = Referent("THING", group, plural=True, human=human)
    return group
