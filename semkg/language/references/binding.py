"""What grammar forbids a pronoun to stand for, however salient it is."""

from collections.abc import Sequence

from semkg.language.references.discourse import SUBJECTS, Clause, Phrase
from semkg.language.references.lexicon import is_person_noun


def allowed(
    pronoun: Phrase, phrases: Sequence[Phrase], subject: int | None, speaker: Phrase | None
) -> list[Phrase]:
    clause, i = pronoun.clause, pronoun.head
    if clause.words[i].endswith(("self", "selves")):
        here = [p for p in phrases if p.clause is clause]
        named = [p for p in here if p.form == "name" and p.head > (subject or 0)]
        return [p for p in here if p.head == i - 1 or (p.head == subject and not named)]
    owned = clause[clause[i].head]
    if clause[i].dep == "poss" and clause.word(i - 1) == "and" and owned.dep == "conj":
        partner = clause[owned.head]  # "the Orlams and their children"
        if partner.pos == "PROPN":
            return [p for p in phrases if p.clause is clause and p.first <= owned.head < p.stop]
    excluded = [p for p in phrases if p.clause is clause and _excluded(pronoun, p, subject)]
    if any(phrase.referent is None and phrase.head == subject for phrase in excluded):
        return []  # "they told them" rules out someone, but whom is unknown
    barred = [phrase.referent for phrase in excluded if phrase.head == subject]
    quoting = clause.quoted(i) and (
        subject is None or clause.quoted(subject) or clause[i].dep in SUBJECTS
    )
    if quoting and speaker and speaker.referent:  # speakers call themselves "I"
        barred.append(speaker.referent)
        excluded += [p for p in phrases if p.clause is clause and _frames(p)]
    return [p for p in phrases if p not in excluded and p.referent not in barred]


def _frames(phrase: Phrase) -> bool:
    """A subject outside the quotation marks is likely the speaker, whatever its verb."""
    clause = phrase.clause
    return clause[phrase.head].dep in SUBJECTS and not clause.quoted(phrase.head)


def subject_above(clause: Clause, i: int) -> int | None:
    """The subject of the nearest clause around a word, other than the word's own phrase."""
    below = i
    for node in clause.ancestors(i):
        subject = clause.child(node, *SUBJECTS)
        if subject is not None and subject != below:
            if clause[subject].tag in ("WP", "WDT") and clause[node].dep == "relcl":
                return clause[node].head
            return subject
        if subject is None and (controller := _controller(clause, node)) not in (None, i):
            return controller
        below = node
    return None


def _controller(clause: Clause, verb: int) -> int | None:
    """Who acts in "urged them to go", "Ruiz's plan to go" and "those going"."""
    token = clause[verb]
    if token.dep == "xcomp":
        return next((c for c in clause.children(token.head, "dobj") if c < verb), None)
    if token.dep == "prep" and clause[token.head].pos == "NOUN":  # "Ruiz's view of her rivals"
        return clause.child(token.head, "poss")
    if token.dep == "acl":
        person = clause.words[token.head] == "those" or is_person_noun(clause[token.head].lemma)
        return token.head if person and token.tag == "VBG" else clause.child(token.head, "poss")
    return None


def _excluded(pronoun: Phrase, phrase: Phrase, subject: int | None) -> bool:
    """What grammar forbids within a sentence."""
    clause, i = pronoun.clause, pronoun.head
    token = clause.tokens[i]
    if phrase.head == subject and token.dep in ("dobj", "dative", "pobj"):  # "Ruiz thanked her"
        governor = clause[token.head]
        return token.dep != "pobj" or (
            clause[governor.head].pos == "VERB"
            and governor.lemma not in ("with", "behind", "around")
        )
    if phrase.head == subject and token.dep == "poss" and clause[token.head].dep == "attr":
        return clause.word(i + 1) != "own"  # "Ruiz was her lawyer"
    # "a report on its causes": the report does not own the causes
    return token.dep not in SUBJECTS and _within(clause, i, phrase)


def _within(clause: Clause, i: int, phrase: Phrase) -> bool:
    for node in clause.ancestors(i):
        if node == phrase.head:
            return phrase.form == "description"
        if clause[node].pos in ("VERB", "AUX") or clause[node].dep == "conj":
            break
    return False
