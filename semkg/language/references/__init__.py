"""Who and what a document mentions: its names, pronouns and descriptions."""

import dataclasses
from collections import Counter
from collections.abc import Sequence

from semkg.language.references import aliases, wording
from semkg.language.references.discourse import Clause, Phrase
from semkg.language.references.names import find_names
from semkg.language.references.reader import Reader
from semkg.model import Entity, Mention, Sentence


def resolve(sentences: Sequence[Sentence]) -> tuple[tuple[Sentence, ...], tuple[Entity, ...]]:
    """One document's sentences with their mentions, and its entities by first mention."""
    clauses = [Clause(sentence, number) for number, sentence in enumerate(sentences)]
    names = find_names(clauses)
    aliases.join([name for found in names for name in found])
    reader = Reader()
    phrases = [reader.read(clause, found) for clause, found in zip(clauses, names, strict=True)]
    shown = [[phrase for phrase in found if phrase.shown] for found in phrases]
    referents = dict.fromkeys(p.referent for found in shown for p in found if p.referent)
    entities = {
        referent: wording.entity(referent) for referent in referents if not referent.dangles
    }
    named = [entity for entity in entities.values() if entity.kind == "PERSON"]
    holders = Counter(word for entity in named for word in set(entity.key.split()))
    for referent, entity in entities.items():
        if entity.kind == "PERSON" and holders[entity.short.casefold().split()[-1]] > 1:
            entities[referent] = dataclasses.replace(entity, short=entity.name)

    def mention(phrase: Phrase) -> Mention:
        key = entity.key if phrase.referent and (entity := entities.get(phrase.referent)) else None
        return Mention(phrase.first, phrase.stop, phrase.head, phrase.form, key)

    resolved = tuple(
        dataclasses.replace(
            sentence, mentions=tuple(sorted(map(mention, found), key=lambda m: (m.first, -m.stop)))
        )
        for sentence, found in zip(sentences, shown, strict=True)
    )
    return resolved, tuple(entities.values())
