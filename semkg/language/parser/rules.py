"""Parts of speech and lemmas from the pipeline's own rules, each asked once and remembered."""

import re
from typing import Any

from spacy.tokens import Doc, Token

from semkg.similarity.words import zipf

_TWO_WORD_RULES = frozenset(["ai", "gon", "ta", "let", "c'm", "y", "y'"])  # "ai n't", "let 's"
_MOST_REMEMBERED = 40_000


class Rules:
    """Stands in for the attribute ruler and the lemmatizer, a fifth of the time as shipped."""

    def __init__(self, ruler: Any, lemmatizer: Any) -> None:
        self._ruler, self._lemmatizer = ruler, lemmatizer
        index = lemmatizer.lookups.get_table("lemma_index")
        for pos, lemmas in list(index.items()):
            index[pos] = frozenset(lemmas)  # it is only searched, yet ships as a list
        self._verbs = index["verb"]
        self._named = frozenset(re.findall("[a-z]+", str(ruler.patterns)))
        self._attributes: dict[tuple[str, int, int], tuple[int, Any, int]] = {}
        self._known: dict[tuple[int, ...], tuple[str, str]] = {}

    def apply(self, doc: Doc) -> list[tuple[str, str]]:
        """Each token's lemma and universal part of speech."""
        keys = list(map(tuple, doc.to_array(["ORTH", "TAG", "DEP"]).tolist()))
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
            self._lemmatizer.cache.clear()
        found = []
        for i, key in enumerate(keys):
            if (answer := self._known.get(key)) is None:
                if doc[i].lower_ in _TWO_WORD_RULES:
                    return [self._read(token) for token in self._ruler(doc)]
                answer = self._known[key] = self._read(self._ruled(doc[i]))
            found.append(answer)
        return found

    def _ruled(self, token: Token) -> Token:
        """The rules name few words, so all others with one tag and relation share an answer."""
        word = token.lower_
        key = (word if word in self._named or "'" in word else "x", token.tag, token.dep)
        if key not in self._attributes:
            alone = Doc(token.vocab, [key[0]], tags=[token.tag_], deps=[token.dep_], heads=[0])
            ruled = self._ruler(alone)[0]
            self._attributes[key] = (ruled.pos, ruled.morph, ruled.lemma)
        token.pos, token.morph, token.lemma = self._attributes[key]
        return token

    def _read(self, token: Token) -> tuple[str, str]:
        forms = [token.lemma_] if token.lemma else self._lemmatizer.lemmatize(token)
        if len(forms) > 1 and token.pos_ == "VERB" and forms[0] not in self._verbs:
            return max(forms, key=zipf), token.pos_  # "reconnect", where spaCy says "reconnecte"
        return forms[0], token.pos_
