"""Which stored entities are one: a bare name with its only full form, and the user's merges.

They are joined when a question is asked, so the stored graph depends on the documents alone.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from semkg.errors import InvalidInput, NothingFound
from semkg.graph.store import Run, Store
from semkg.queries import filters
from semkg.similarity import words

Pair = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Named:
    """One entity, or several that are joined."""

    key: str  # of the fullest name, or of the one that the user merged into
    name: str
    kind: str
    keys: frozenset[str]
    names: frozenset[str]  # the fullest one of each key
    aliases: frozenset[str]  # every spelling
    mentions: Counter[str]  # by the document's key

    @property
    def rank(self) -> tuple[int, int, str]:
        return -len(self.mentions), -self.mentions.total(), self.key


def directory(store: Store, keys: Iterable[str]) -> list[Named]:
    """The entities with the `keys`, and the merged ones. The most widely mentioned come first."""
    merges = rules(store.run)
    wanted = {*keys, *(key for pair in merges for key in pair)}
    return [named for named in _near(store, merges, wanted) if not wanted.isdisjoint(named.keys)]


def commonest(store: Store, limit: int | None, wanted: Callable[[Named], bool]) -> list[Named]:
    """The most widely mentioned of those that are `wanted`, without fetching the rare ones."""
    if limit is None:
        return list(filter(wanted, _near(store, rules(store.run), pieces=[""])))
    most = 6 * limit
    while True:
        (row,) = store.run("queries/commonest", limit=most)
        counts = dict(row["entities"])
        found = list(filter(wanted, directory(store, counts)))[:limit]
        if len(counts) < most:
            return found
        # Any other is one name, or a bare name with its full form.
        if len(found) == limit and len(found[-1].mentions) > 2 * min(counts.values()):
            return found
        most *= 6


def matches(store: Store, name: str) -> list[Named]:
    """The entities that go by a name, whatever its case, title or legal form."""
    wanted = words.split(name)
    if not wanted:
        return []
    near = _near(store, rules(store.run), wanted, _pieces(wanted))
    exact = [n for n in near if any(words.split(s) == wanted for s in n.keys | n.names)]
    if exact and (len(wanted) > 1 or exact[0].kind != "PERSON" or len(exact[0].keys) > 1):
        return exact
    others = [n for n in near if n not in exact and _goes_by(n, wanted)]
    return sorted(exact + others, key=lambda n: n.rank) or _by_alias(store, name)


def find(store: Store, name: str) -> Named:
    found = matches(store, name)
    if len(found) > 1:
        listed = ", ".join(named.name for named in found[:10])
        raise InvalidInput(
            f"{name!r} could mean {listed}. Give a full name, or join them with "
            "`semkg entities merge`."
        )
    if not found:
        raise NothingFound(f"No document names {name!r}. `semkg entities` lists the names.")
    return found[0]


def rules(run: Run) -> list[Pair]:
    """The user's merges: each is a key, and the key that it was merged into."""
    parts = (rule.partition("\t") for row in run("queries/merges") for rule in row["merges"])
    return [(key, into) for key, _, into in parts]


def merge(store: Store, name: str, into: str) -> None:
    pair = _key(store, name), _key(store, into)
    if pair[0] == pair[1]:
        raise InvalidInput(f"{name!r} and {into!r} are one entity already.")

    def work(run: Run) -> None:
        _save(run, [rule for rule in rules(run) if set(rule) != set(pair)] + [pair])

    store.write(work)


def unmerge(store: Store, name: str, into: str) -> None:
    """It works in either order, and after the documents with those names have gone."""

    def means(given: str, key: str) -> bool:
        spellings = {key}.union(
            *(n.aliases for n in _stored(store, [key]).values() if n.key == key)
        )
        return any(words.split(spelling) == words.split(given) for spelling in spellings)

    def work(run: Run) -> None:
        _save(run, [rule for rule in rules(run) if rule not in undone])

    undone = [
        (a, b)
        for a, b in rules(store.run)
        if (means(name, a) and means(into, b)) or (means(name, b) and means(into, a))
    ]
    if not undone:
        raise NothingFound(
            f"No rule joins {name!r} and {into!r}. `semkg entities merge` lists the rules."
        )
    store.write(work)


def _save(run: Run, merges: Iterable[Pair]) -> None:
    run("queries/set_merges", merges=sorted(map("\t".join, merges)))


def _key(store: Store, name: str) -> str:
    """Of the stored entity with just that name, even if it is joined to another now."""
    wanted = words.split(name)
    for named in sorted(_stored(store, wanted, _pieces(wanted)).values(), key=lambda n: n.rank):
        if wanted in (words.split(named.key), words.split(named.name)):
            return named.key
    return find(store, name).key


def _pieces(name: Sequence[str]) -> list[str]:
    """What the key of an entity of that name may hold. Most keys hold the "s" of "U.S."."""
    return [f"/{word}" for word in name[:1]] + [word for word in name if len(word) > 2]


def _near(
    store: Store, merges: list[Pair], keys: Iterable[str] = (), pieces: Sequence[str] = ()
) -> list[Named]:
    stored = _stored(store, [*keys, *(key for pair in merges for key in pair)], pieces)
    joined = _joined(stored, merges + _bare_names(store, stored, merges))
    return sorted(joined, key=lambda named: named.rank)


def _stored(store: Store, keys: Iterable[str], pieces: Sequence[str] = ()) -> dict[str, Named]:
    """A key's first and last words lead to every name that could join or rival it."""
    ends = {word: True for key in keys for word in key.split()[:1] + key.split()[-1:]}
    (row,) = store.run("queries/entities", ends=ends, pieces=pieces)
    return {
        key: Named(
            key,
            name,
            kind,
            frozenset([key]),
            frozenset([name]),
            frozenset([name, *(alias for _, _, aliases in mentions for alias in aliases)]),
            Counter({document: count for document, count, _ in mentions}),
        )
        for key, name, kind, mentions in row["entities"]
    }


def _bare_names(store: Store, stored: dict[str, Named], merges: Sequence[Pair]) -> list[Pair]:
    """Pairs like "Ruiz" and "Ana Ruiz", or "Veldane" and "Veldane Hydro", that have no rival.

    A "Ruiz" that was not taken for a person joins only if its documents are close to hers.
    """
    fuller = defaultdict(list)
    for named in stored.values():
        if len(parts := named.key.split()) > 1:
            fuller[parts[-1] if named.kind == "PERSON" else parts[0]].append(named)
    sure, doubtful, decided = [], [], {key for key, _ in merges}
    for key in sorted(fuller.keys() & stored.keys() - decided):
        full, *rivals = fuller[key]
        if rivals or full.mentions.keys() & stored[key].mentions.keys():
            continue  # a document that has both has told them apart
        if full.kind != "PERSON" and key not in {alias.lower() for alias in full.aliases}:
            continue  # no document calls "Texas Instruments" just "Texas"
        if stored[key].kind == full.kind:
            sure.append((key, full.key))
        else:
            doubtful.append((key, full.key))
    close = store.run("queries/same_story", pairs=doubtful) if doubtful else []
    return sure + [tuple(row["pair"]) for row in close]


def _joined(stored: dict[str, Named], pairs: Iterable[Pair]) -> list[Named]:
    groups = {key: [key] for key in stored}  # the first of a group gives its name
    for key, into in pairs:
        ours, theirs = groups.get(key, [key]), groups.get(into, [into])
        if ours is not theirs:
            groups.update(dict.fromkeys(theirs + ours, theirs + ours))
    members = (
        [stored[k] for k in group if k in stored]
        for key, group in groups.items()
        if key == group[0]
    )
    return [_as_one(group) for group in members if group]


def _as_one(group: Sequence[Named]) -> Named:
    if len(group) == 1:
        return group[0]
    mentions = Counter[str]()
    for named in group:
        mentions.update(named.mentions)
    return Named(
        group[0].key,
        group[0].name,
        group[0].kind,
        frozenset(named.key for named in group),
        frozenset(named.name for named in group),
        frozenset(alias for named in group for alias in named.aliases),
        mentions,
    )


def _goes_by(named: Named, wanted: list[str]) -> bool:
    surname = named.kind == "PERSON" and any(words.split(k)[-1:] == wanted for k in named.keys)
    return surname or any(
        words.split(alias) in (wanted, ["the", *wanted]) for alias in named.aliases
    )


def _by_alias(store: Store, name: str) -> list[Named]:
    """For a name that shares no word with its key, such as "WHO"."""
    stems = set(words.stems(name))
    documents = [key for key, held in filters.holding(store, stems).items() if held == stems]
    rows = store.run("queries/entities_by_alias", keys=documents, name=name.strip().lower())
    keys = {row["key"] for row in rows}
    return [named for named in directory(store, keys) if named.keys & keys] if keys else []
