"""The events and their SIMILAR edges as GraphML, with ranks and communities."""

import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from semkg.errors import Unavailable
from semkg.graph import ranking
from semkg.graph.store import Store, batches
from semkg.model import Entry, Event, Sentence

START = b'<?xml version="1.0" encoding="UTF-8"?>\n<!-- semkg export -->'

_KEYS = {
    "node": {
        "label": "string",
        "rank": "double",
        "community": "int",
        "verb": "string",
        "negated": "boolean",
        "modality": "string",
        "speaker": "string",
        "date": "string",
        "sentence": "string",
        "document": "string",
        "source": "string",
    },
    "edge": {"weight": "double"},
}
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def write(store: Store) -> tuple[int, Iterator[str]]:
    """The number of documents, and the file's lines."""
    entries = store.catalogue()
    nodes = _nodes(store, entries, ranking.rank_events(store, entries))
    return len(entries), _lines(nodes, ranking.stream_edges(store, entries))


def _events(store: Store, entries: Sequence[Entry]) -> Iterator[tuple[Entry, Sentence, Event]]:
    for some in batches(entries):
        if len(reports := store.reports(some)) < len(some):
            raise Unavailable("The collection changed meanwhile. Run the command again.")
        yield from ((r.entry, s, event) for r in reports for s in r.sentences for event in s.events)


def _nodes(
    store: Store, entries: Sequence[Entry], found: ranking.Ranking
) -> Iterator[Mapping[str, object]]:
    return (
        {
            "label": sentence.clause(event),
            "rank": found.ranks[number],
            "community": found.communities[number],
            "verb": event.predicate.lemma,
            "negated": str(event.negated).lower(),
            "modality": event.modality,
            "speaker": event.speaker,
            "date": event.date,
            "sentence": sentence.text,
            "document": entry.name,
            "source": entry.source,
        }
        for number, (entry, sentence, event) in enumerate(_events(store, entries))
    )


def _lines(nodes: Iterator[Mapping[str, object]], edges: Iterator[ranking.Edge]) -> Iterator[str]:
    yield START.decode() + '\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    for owner, keys in _KEYS.items():
        for name, kind in keys.items():
            yield f'<key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>\n'
    yield '<graph edgedefault="undirected">\n'
    for number, node in enumerate(nodes):
        yield f'<node id="e{number}">{_data(node)}</node>\n'
    for a, b, weight in edges:
        yield f'<edge source="e{a}" target="e{b}">{_data({"weight": weight})}</edge>\n'
    yield "</graph>\n</graphml>\n"


def _data(values: Mapping[str, object]) -> str:
    text = "".join(
        f'<data key="{key}">{escape(str(value), quote=False)}</data>'
        for key, value in values.items()
        if value is not None
    )
    return _NOT_XML.sub("\ufffd", text).encode("ascii", "xmlcharrefreplace").decode()
