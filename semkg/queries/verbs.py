"""The lemmas that a user's verb stands for, found without loading the parser."""

from semkg.graph.store import Store
from semkg.queries import filters
from semkg.similarity import wordnet, words

# WordNet's own rules for regular verbs
_ENDINGS = [("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")]
_ALSO_PAST = frozenset("bore bound fell felt found ground lay saw wound".split())  # of other verbs
_LOOKED_AT = 10  # documents


def lemmas(store: Store, verb: str) -> set[str]:
    """Its own and its synonyms'. It may be inflected: "destroyed", "fled", "stepped down"."""
    word, *particles = verb.lower().split()
    regular = [word.removesuffix(end) + base for end, base in _ENDINGS if word.endswith(end)]
    known = [form for form in (word, *regular) if wordnet.senses(form, "v")]
    bases = set(known[:1]) or {word}
    if not known or word in _ALSO_PAST:
        bases |= _as_parsed(store, word)
    own = {" ".join([base, *particles]) for base in bases}
    return own.union(*(wordnet.synonyms(lemma, "v") for lemma in own))


def _as_parsed(store: Store, word: str) -> set[str]:
    """The lemmas that some stored documents give the word. They cover the irregular forms."""
    found = filters.dated(store, filters.holding(store, words.stems(word)))
    reports = store.reports(filters.listed(store, {each.key for each in found[:_LOOKED_AT]}))
    tokens = (token for report in reports for s in report.sentences for token in s.tokens)
    return {t.lemma.lower() for t in tokens if t.tag[:2] == "VB" and t.text.lower() == word}
