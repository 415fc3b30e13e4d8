"""Choosing a pronoun's antecedent by weighted preferences.

The preferences are those that Vanderwende, Banko and Menezes (2004) list: order, distance,
agreement, grammatical function, parallelism and earlier mentions. The weights are set by hand.
"""

from collections.abc import Sequence

from semkg.language.references import lexicon
from semkg.language.references.discourse import MODIFIERS, SUBJECTS, Clause, Phrase, Referent
from semkg.language.references.phrases import PRONOUNS

REACH = 3  # sentences back
_DISTANCE = (3.0, 1.0, -1.0, -2.5)
_FUNCTION = {"nsubj": 3.0, "nsubjpass": 2.7, "dobj": 1.2, "poss": 1.0, "dative": 1.0, "attr": -1.0}
# The least score that wins, and the lead that it needs over the next referent.
_NEEDED = {"m": (0.0, 1.5), "f": (0.0, 1.5), "they": (3.5, 2.0), "it": (4.5, 2.0)}
_COLLECTIVES = lexicon.words("police people couple family pair crew staff team jury band")
# "It means that...", "it happened on Monday": the subject is likely a whole clause.
_OF_CLAUSES = lexicon.words("be mean happen come follow seem show help make take look go matter")


def antecedent(pronoun: Phrase, earlier: Sequence[Phrase]) -> Phrase | None:
    """The phrase that the pronoun stands for, if one is well ahead of all others."""
    sort = PRONOUNS[pronoun.clause.words[pronoun.head]]
    best: dict[Referent | Phrase, tuple[float, Phrase]] = {}
    for phrase in earlier:
        fit = _agreement(sort, phrase)
        if fit is None or (phrase.clause is pronoun.clause and _excluded(pronoun, phrase)):
            continue
        score = fit + _salience(phrase) + _relation(pronoun, phrase, sort)
        key = phrase.referent or phrase
        if key not in best or score > best[key][0]:
            best[key] = score, phrase
    if not best:
        return None
    ranked = sorted(best.values(), key=lambda pair: -pair[0])
    least, margin = _NEEDED[sort]
    score, winner = ranked[0]
    if score < least or (len(ranked) > 1 and score - ranked[1][0] < margin):
        return None
    return None if sort == "it" and _may_mean_clause(pronoun, winner) else winner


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
        return -2.5 if group else None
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
    if phrase.form == "name":
        return -2.5 if phrase.clause.words[phrase.first] != "the" and token.label != "GPE" else None
    return -2.5 if token.text.endswith(("er", "or", "ant", "ent", "ian", "ee", "old")) else None


def _salience(phrase: Phrase) -> float:
    """Grammatical function and earlier mentions."""
    clause = phrase.clause
    token = clause.tokens[phrase.head]
    if token.dep in ("appos", "conj"):
        token = clause.tokens[token.head]
    score = _FUNCTION.get(token.dep, 0.0)
    if token.dep in SUBJECTS and token.head != clause.root:
        score -= 0.5
    if phrase.referent:
        score += 0.3 * min(phrase.referent.count - 1, 3)
    return score


def _relation(pronoun: Phrase, phrase: Phrase, sort: str) -> float:
    """Distance, order, parallelism and who is speaking."""
    clause, other = pronoun.clause, phrase.clause
    token, candidate = clause.tokens[pronoun.head], other.tokens[phrase.head]
    score = _DISTANCE[clause.number - other.number]
    if other is clause:
        score -= min(0.04 * (pronoun.head - phrase.head), 1.0)
        if candidate.dep in SUBJECTS and _governs(clause, candidate.head, pronoun.head):
            nearest = _subject_above(clause, pronoun.head) == phrase.head
            score += 2.0 if nearest else 0.5
    elif token.dep in SUBJECTS and candidate.dep in SUBJECTS:
        score += 0.5
    inside, was_inside = clause.quoted(pronoun.head), other.quoted(phrase.head)
    if sort != "it" and inside and not was_inside and _speaks(other, phrase.head):
        score -= 5.0  # speakers call themselves "I"
    if not inside and _speaks(clause, pronoun.head):
        score += -4.0 if was_inside else 1.5 if _speaks(other, phrase.head) else 0.0
        if other is clause and token.head == clause.root:
            score -= 4.0  # "The inspector was wrong, he said."
    return score


def _speaks(clause: Clause, i: int) -> bool:
    token = clause.tokens[i]
    return token.dep == "nsubj" and clause.tokens[token.head].lemma in lexicon.SPEECH


def _governs(clause: Clause, verb: int, i: int) -> bool:
    return verb in clause.ancestors(i)


def _subject_above(clause: Clause, i: int) -> int | None:
    """The subject of the nearest clause around a word, other than the word's own phrase."""
    below = i
    for node in clause.ancestors(i):
        subject = clause.child(node, *SUBJECTS)
        if subject is not None and subject != below:
            if clause[subject].tag in ("WP", "WDT") and clause[node].dep == "relcl":
                return clause[node].head
            return subject
        if clause[node].dep == "acl" and subject is None and clause[node].tag == "VBG":
            return clause[node].head
        below = node
    return None


def _excluded(pronoun: Phrase, phrase: Phrase) -> bool:
    """What grammar forbids within a sentence."""
    clause, i = pronoun.clause, pronoun.head
    token, word = clause.tokens[i], clause.words[i]
    if word.endswith(("self", "selves")):
        return phrase.head not in (_subject_above(clause, i), i - 1)
    if token.dep in ("dobj", "dative") or (
        token.dep == "pobj" and clause.words[token.head] not in ("with", "behind", "around")
    ):
        subject = _subject_above(clause, i)  # "Ruiz thanked her"
        if subject is not None and phrase.head in (subject, *clause.children(subject, "appos")):
            return True
    # "a report on its causes": the report does not own the causes
    return token.dep not in SUBJECTS and _within(clause, i, phrase)


def _within(clause: Clause, i: int, phrase: Phrase) -> bool:
    for node in clause.ancestors(i):
        if node == phrase.head:
            return phrase.form == "description"
        if clause[node].pos in ("VERB", "AUX") or clause[node].dep == "conj":
            break
    return False


def _may_mean_clause(pronoun: Phrase, winner: Phrase) -> bool:
    """ "It was a disaster" and "they did it" often point to an event, not to a noun."""
    clause = pronoun.clause
    token = clause[pronoun.head]
    verb = clause[token.head]
    if clause.words[pronoun.head] != "it":
        return False
    if token.dep not in SUBJECTS:
        return verb.lemma in ("do", "make", "get", "put") or winner.clause is not clause
    if winner.clause is clause:
        vague = verb.lemma == "be" and clause.child(token.head, "attr") is not None
        return vague and clause.quoted(pronoun.head)
    return clause.quoted(pronoun.head) or verb.lemma in _OF_CLAUSES
