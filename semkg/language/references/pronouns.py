"""Choosing a pronoun's antecedent by weighted preferences.

The preferences are those that Vanderwende, Banko and Menezes (2004) list: order, distance,
agreement, grammatical function, parallelism and earlier mentions. The weights are not fitted.
"""

from collections.abc import Sequence

from semkg.language.references import lexicon
from semkg.language.references.binding import allowed, subject_above
from semkg.language.references.discourse import MODIFIERS, SUBJECTS, Clause, Phrase, Referent
from semkg.language.references.phrases import PRONOUNS

_BARELY = -2.5  # agreement that is enough for a rival, but seldom for a winner
REACH = 3  # sentences back
_DISTANCE = (3.0, 1.0, -2.5, -4.0)
_FUNCTION = {"nsubj": 3.0, "nsubjpass": 2.7, "dobj": 1.2, "poss": 1.0, "dative": 1.0, "attr": -1.0}
# The least score that wins, and the lead that it needs over the next referent.
_NEEDED = {"m": (-1.0, 1.5), "f": (-1.0, 1.5), "they": (3.5, 2.0), "it": (4.5, 2.0)}
_COLLECTIVES = lexicon.words("police people couple family pair crew staff team jury band")
_MENTAL = lexicon.SPEECH | lexicon.words(
    "think want believe hope know feel decide plan expect agree intend fear refuse try estimate"
)
_AGENTS = ("er", "or", "ant", "ent", "ian", "ee", "old")
_ABSTRACT = ("ion", "ment", "ness", "ity", "ess", "ence", "ance", "ing", "cy", "ure", "ent", "al")
# "It means that...", "it happened on Monday": the subject is likely a whole clause.
_OF_CLAUSES = lexicon.words("be mean happen come follow seem show help make take look go matter")


def antecedent(
    pronoun: Phrase, earlier: Sequence[Phrase], names: Sequence[Phrase], speaker: Phrase | None
) -> Phrase | None:
    """The phrase that the pronoun stands for, if one is well ahead of all others."""
    clause, i = pronoun.clause, pronoun.head
    sort = PRONOUNS[clause.words[i]]
    subject = subject_above(clause, i)
    if clause[i].dep == "poss" and subject is not None and subject > i:  # "In her letter, Ruiz"
        if not (later := [name for name in names if name.head == subject]):
            return None
        earlier = [*earlier, *later]
    fitting = {phrase: fit for phrase in earlier if (fit := _agreement(sort, phrase)) is not None}
    candidates = allowed(pronoun, list(fitting), subject, speaker if sort in "mf" else None)
    best: dict[Referent | Phrase, tuple[float, Phrase]] = {}
    for phrase in candidates:
        score = fitting[phrase] + _salience(phrase) + _relation(pronoun, phrase, subject)
        score += _speech(pronoun, phrase) + _sense(pronoun, phrase)
        if phrase is candidates[-1] and clause[i].dep != "poss" and phrase.form == "name":
            score += 1.5  # the last one named is never far from the reader's mind
        key = phrase.referent or phrase
        if key not in best or score > best[key][0]:
            best[key] = score, phrase
    ranked = sorted(best.values(), key=lambda pair: -pair[0])
    least, margin = _NEEDED[sort]
    if not ranked or ranked[0][0] < max([least, *(score + margin for score, _ in ranked[1:2])]):
        return None
    winner = ranked[0][1]
    owner = winner.clause is clause and winner.form == "name" and clause[i].dep == "poss"
    if fitting[winner] == _BARELY and not (owner and sort in "mf"):
        return None
    if sort == "it" and winner.clause is not clause and subject is not None and subject < i:
        return None  # the subject at hand may be a thing that was taken for a person
    return None if sort == "it" and _is_open(pronoun, winner, candidates) else winner


def _agreement(sort: str, phrase: Phrase) -> float | None:
    """How well number, gender and animacy fit, or None if they rule the phrase out."""
    referent, clause = phrase.referent, phrase.clause
    if clause.tokens[phrase.head].dep in MODIFIERS:
        return None
    if phrase.form == "pronoun" and PRONOUNS[clause.words[phrase.head]] == sort:
        return 0.5  # even if it is unresolved: then this one is in doubt too
    if referent is None:
        return 0.0 if phrase.form == "name" and sort in "mf" else None
    if sort == "they":
        if referent.plural or clause.words[phrase.head] in _COLLECTIVES:
            return 0.5 if referent.human else -0.5
        group = referent.kind == "ORG" or clause.words[phrase.head] in lexicon.ORGANISATIONS
        return _BARELY if group else None
    if referent.plural:
        return None
    if sort == "it":
        return None if referent.human else 0.5 if referent.kind == "ORG" else 0.0
    return _personal_agreement(sort, phrase, referent)


def _personal_agreement(sort: str, phrase: Phrase, referent: Referent) -> float | None:
    if referent.gender and referent.gender != sort:
        return None
    if referent.human:
        return (0.5 if referent.gender else 0.0) - (1.0 if referent.kind == "THING" else 0.0)
    # A subject that the word lists or the parser's labels failed to know as a person
    token = phrase.clause.tokens[phrase.head]
    if token.dep not in SUBJECTS or phrase.clause.words[phrase.head] in lexicon.CLASSES:
        return None
    if token.text[0].isupper() and phrase.clause.words[phrase.first] != "the":
        return _BARELY if token.label != "GPE" else None
    return _BARELY if token.text.endswith(_AGENTS) else None


def _salience(phrase: Phrase) -> float:
    """Grammatical function and earlier mentions."""
    clause = phrase.clause
    token = clause.tokens[phrase.head]
    paired = token.dep == "conj" or clause.word(phrase.stop) == "and"
    if token.dep in ("appos", "conj"):
        token = clause.tokens[token.head]
    agent = token.dep == "pobj" and clause.tokens[token.head].dep == "agent"
    score = _FUNCTION.get("dobj" if agent else token.dep, 0.0)
    if token.dep in SUBJECTS and token.head != clause.root:
        score -= 0.5
    if phrase.referent and phrase.referent.human and clause.word(phrase.first - 1) == "of":
        owner = clause.tokens[clause.tokens[phrase.first - 1].head]
        score += 2.0 * (owner.dep in SUBJECTS and owner.tag == "NNS")  # "the homes of members"
    if paired and token.dep in SUBJECTS:
        score -= 2.5
    if phrase.referent:
        score += 0.3 * min(phrase.referent.count - 1, 3)
    return score


def _relation(pronoun: Phrase, phrase: Phrase, subject: int | None) -> float:
    """Distance, order and parallelism."""
    clause, other = pronoun.clause, phrase.clause
    token, candidate = clause.tokens[pronoun.head], other.tokens[phrase.head]
    score = _DISTANCE[clause.number - other.number]
    if other is not clause:
        return score + (0.5 if token.dep in SUBJECTS and candidate.dep in SUBJECTS else 0.0)
    if phrase.head > pronoun.head:
        return score
    score -= min(0.04 * (pronoun.head - phrase.head), 1.0)
    owned = clause[token.head]
    if token.dep == "poss" and owned.dep == "conj" and owned.head == phrase.head:
        return score + 5.0  # "a woman and her daughter"
    if token.dep == "poss" and candidate.dep == "dobj" and phrase.stop == pronoun.head - 1:
        score += 2.5 * bool(
            phrase.referent and phrase.referent.human
        )  # "helped Ruiz with her case"
    if phrase.head == subject:
        if candidate.dep not in SUBJECTS:
            return score + 4.5  # "ordered residents to leave their homes"
        # "Veldane said it", but less surely "Veldane ignored the dam before it failed"
        loose = (
            token.dep in SUBJECTS and owned.dep != "ccomp" and clause.words[pronoun.head] == "it"
        )
        return score + (0.0 if loose else 2.0)
    governs = candidate.dep in SUBJECTS and candidate.head in clause.ancestors(pronoun.head)
    return score + (0.5 if governs else 0.0)


def _sense(pronoun: Phrase, phrase: Phrase) -> float:
    """Only people and organisations think, and they own more than decisions do."""
    clause, referent = pronoun.clause, phrase.referent
    word, token = clause.words[pronoun.head], clause[pronoun.head]
    if referent is None or referent.human:
        return 0.0
    noun = referent.first.clause[referent.first.head].lemma.lower()
    body = referent.kind == "ORG" or noun in lexicon.ORGANISATIONS or noun in _COLLECTIVES
    if word == "its":
        return 1.0 if body or referent.names else -3.0 if noun.endswith(_ABSTRACT) else -1.0
    if token.dep == "nsubj" and clause[token.head].lemma in _MENTAL:
        return 0.5 if body or referent.names else -3.0
    return 0.0


def _speech(pronoun: Phrase, phrase: Phrase) -> float:
    """Whoever "said" it is likely the last speaker, and not what was spoken of."""
    clause, other = pronoun.clause, phrase.clause
    if not clause.speaks(pronoun.head) or clause.quoted(pronoun.head):
        return 0.0
    verb = clause[pronoun.head].head
    if other.quoted(phrase.head) or (
        other is clause and verb == clause.root and _reported(clause, verb, phrase)
    ):
        return -4.0
    if phrase.form == "name" and other.child(phrase.head, "appos") is not None:
        return 1.5  # people are introduced in order to be quoted
    return 1.5 if other.speaks(phrase.head) and clause[verb].lemma != "tell" else 0.0


def _reported(clause: Clause, verb: int, phrase: Phrase) -> bool:
    """ "The inspector was wrong, he said"."""
    return any(
        clause[a].dep == "ccomp" and clause[a].head == verb for a in clause.ancestors(phrase.head)
    )


def _is_open(pronoun: Phrase, winner: Phrase, candidates: Sequence[Phrase]) -> bool:
    """Syntax alone cannot settle "Veldane bought a mill. It employs 200 people"."""
    clause = pronoun.clause
    if clause.words[pronoun.head] != "it":
        return False
    if _may_mean_clause(pronoun, winner):
        return True
    if winner.clause is clause or clause[clause[pronoun.head].head].lemma in _MENTAL:
        return False
    topic = winner.referent is not None and winner.referent.count > 1
    return any(
        rival.clause is winner.clause
        and rival.referent is not winner.referent
        and (rival.clause[rival.head].dep == "dobj" or (rival.form == "description" and not topic))
        for rival in candidates
    )


def _may_mean_clause(pronoun: Phrase, winner: Phrase) -> bool:
    """ "It was a disaster" and "they did it" often point to an event, not to a noun."""
    clause = pronoun.clause
    token = clause[pronoun.head]
    verb = clause[token.head]
    if pronoun.head and clause[pronoun.head - 1].lemma in ("make", "let"):
        return True
    if token.dep not in SUBJECTS:
        parallel = winner.clause is clause and clause[winner.head].dep == "dobj"
        return verb.lemma in ("do", "get", "put") or not parallel
    if clause.child(token.head, "attr", "oprd") is not None and verb.lemma in ("be", "seem"):
        return True
    if winner.clause is clause:
        return False
    return clause.quoted(pronoun.head) or verb.lemma in _OF_CLAUSES
