"""The lemmas that a user's verb stands for, found without loading the parser."""

from collections.abc import Sequence

from semkg.graph.store import Store
from semkg.model import Entry
from semkg.queries import filters
from semkg.similarity import wordnet, words

# WordNet's own rules for regular verbs
_ENDINGS = [("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")]
_LOOKED_AT = 10  # documents


def lemmas(store: Store, entries: Sequence[Entry], verb: str) -> set[str]:
    """Its own and its synonyms'. It may be inflected: "destroyed", "fled", "stepped down"."""
    word, *particles = verb.lower().split()
    regular = [word.removesuffix(end) + base for end, base in _ENDINGS if word.endswith(end)]
    known = [form for form in (word, *regular) if wordnet.senses(form, "v")]
    bases = {*(known[:1] or [word]), *_as_parsed(store, entries, word)}
    own = {" ".join([base, *particles]) for base in bases}
    return own.union(*(wordnet.synonyms(lemma, "v") for lemma in own))


def _as_parsed(store: Store, entries: Sequence[Entry], word: str) -> set[str]:
    """The lemmas that some stored documents give the word. They cover the irregular forms."""
    found = filters.holding(store, words.stems(word))
    reports = store.reports([entry for entry in entries if entry.key in found][:_LOOKED_AT])
    tokens = (token for report in reports for s in report.sentences for token in s.tokens)
    return {t.lemma.lower() for t in tokens if t.tag[:2] == "VB" and t.text.lower() == word}
