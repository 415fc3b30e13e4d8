"""The "it" that refers to nothing."""

from semkg.language.references.discourse import Clause
from semkg.language.references.lexicon import words

_WEATHER = words("rain snow hail drizzle pour")
_SEEMING = words("seem appear turn happen emerge follow look matter remain")
_LINKING = words("be become seem appear remain prove get feel")
_AMBIENT = words("time dark late early cold hot cloudy sunny night midnight noon morning worth")
# "It is ready to open" says something of a thing, but "it is hard to open a bank" does not.
_PERSONAL = words(
    """able unable ready willing unwilling due set likely unlikely about prepared eager keen
    expected scheduled supposed confident aware committed pleased happy sorry concerned reluctant
    first"""
)
_REPORTED = words("say believe think report expect hope know estimate understand fear allege agree")
_EVALUATING = words("make find think consider deem")
_CLAUSES = ("ccomp", "xcomp", "csubj")


def is_pleonastic(clause: Clause, i: int) -> bool:
    token = clause[i]
    verb = token.head
    lemma = clause[verb].lemma
    if token.dep == "expl" or _announces(clause, i):
        return True
    if clause[i - 1].lemma in _EVALUATING and _evaluates(clause, i):
        return True
    if token.dep == "nsubjpass":  # "it is feared that"
        return lemma in _REPORTED and clause.child(verb, "ccomp") is not None
    if token.dep != "nsubj":
        return False
    if lemma in _WEATHER or (lemma == "come" and clause.word(verb + 1) == "to"):
        return lemma in _WEATHER or clause.word(i - 1) == "when"
    if lemma in ("take", "cost"):  # "it took a week to mend"
        return any(clause.word(c - 1) == "to" for c in clause.children(verb, "xcomp", "advcl"))
    if lemma in _SEEMING and any(c > verb for c in clause.children(verb, "ccomp", "advcl")):
        return True
    return lemma in _LINKING and _extraposes(clause, verb)


def _announces(clause: Clause, i: int) -> bool:
    """ "it was recommended that", "it appears unlikely that", however the parser ties them."""
    if i + 3 >= len(clause) or clause[i + 1].lemma not in _LINKING:
        return False
    said = i + 2 + (clause[i + 2].tag == "RB" and clause.words[i + 2] != "so")
    return (
        clause[said].tag in ("JJ", "VBN", "VBG")
        and clause.word(said + 1) in ("that", "whether")
        and clause[said].lemma not in _PERSONAL - {"likely", "unlikely"} | {"say"}
    )


def _evaluates(clause: Clause, i: int) -> bool:
    """ "made it clear that", "found it hard to", "made it to the shore"."""
    if clause.word(i + 1) in ("to", "through", "out") and clause[i - 1].lemma == "make":
        return True
    return any(word in ("to", "that", "for", "clear") for word in clause.words[i + 2 : i + 5])


def _extraposes(clause: Clause, verb: int) -> bool:
    """ "It is unclear whether", "it was Ruiz who", "it is too late"."""
    later = any(c > verb for c in clause.children(verb, *_CLAUSES))
    for said in clause.children(verb, "acomp", "attr"):
        word = clause.words[said]
        if word in _AMBIENT:
            return True
        if word in _PERSONAL:
            return word.endswith("likely") and clause.word(said + 1) != "to"
        if clause[said].dep == "acomp" and (
            clause.child(said, *_CLAUSES) is not None
            or clause.word(said + 1) in ("to", "that", "whether", "if", "how", "why", "what", "for")
        ):
            return clause.word(said + 1) != "for" or "to" in clause.words[said : said + 8]
        if clause[said].pos == "PROPN" and clause.word(said + 1) in ("who", "that"):
            return True
    return later or clause.words[verb + 1 : verb + 3] == ["up", "to"]
