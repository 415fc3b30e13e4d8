"""Evaluation sets, and the summaries of outside systems, from files and folders."""

import datetime
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

import msgspec

from semkg.errors import InvalidInput
from semkg.evaluation.annotations import Peer, read_peer, read_pyramid
from semkg.evaluation.pyramid import SCU, Pyramid
from semkg.model import Document
from semkg.reading import ReadOptions, folders
from semkg.reading.file import File

_LAYOUTS = (
    "Give a JSON Lines file, a folder of .pyr and .pan files, or a folder in which each cluster "
    "has a folder with documents/ and references/."
)


@dataclass(frozen=True, slots=True)
class Cluster:
    """Documents to summarize together, and what people made of them."""

    id: str
    documents: tuple[Document | Path, ...]
    references: tuple[str, ...]
    query: str | None = None
    pyramid: Pyramid | None = None
    peers: Mapping[str, Peer] = field(default_factory=dict)  # by the system that wrote each


class _Document(msgspec.Struct):
    text: str
    id: str | int | None = None
    date: datetime.date | None = None
    title: str | None = None
    source: str | None = None


class _Line(msgspec.Struct):
    documents: list[_Document | str]
    references: Annotated[list[str], msgspec.Meta(min_length=1)]
    id: str | int | None = None
    query: str | None = None
    scus: tuple[SCU, ...] | None = None


def read(path: Path) -> list[Cluster]:
    """The whole set, so that a fault in its last line shows before any work is done."""
    if not path.exists():
        raise InvalidInput(f"There is no {path}. {_LAYOUTS}")
    files = _files(path)
    if path.is_dir() and (homes := [p for p in (path, *sorted(path.iterdir())) if _is_cluster(p)]):
        clusters = [_from_folder(home) for home in homes]
    elif annotated := [file for file in files if file.suffix.lower() == ".pan"]:
        clusters = _from_annotations(annotated)
    elif pyramids := {f.stem: read_pyramid(f) for f in files if f.suffix.lower() == ".pyr"}:
        clusters = [Cluster(name, (), f.models, pyramid=f.pyramid) for name, f in pyramids.items()]
    else:
        clusters = [] if path.is_dir() else list(_from_lines(path))
    if not clusters:
        raise InvalidInput(f"{path} holds no cluster. {_LAYOUTS}")
    names = Counter(cluster.id for cluster in clusters)
    for cluster in clusters:
        if names[cluster.id] > 1:
            raise InvalidInput(f"Two clusters are called {cluster.id!r}. Give each its own id.")
        if not cluster.references or not all(map(str.strip, cluster.references)):
            raise InvalidInput(
                f"A reference of cluster {cluster.id!r} is missing or empty. Give it some text."
            )
    return clusters


def read_summaries(path: Path) -> dict[str, str]:
    """By cluster: from a JSON object, or from a folder with a file named after each cluster."""
    if path.is_dir():
        return {file.name.removesuffix(".txt"): _text(file) for file in _files(path)}
    try:
        return msgspec.json.decode(_text(path), type=dict[str, str])
    except msgspec.DecodeError as error:
        raise InvalidInput(
            f"Cannot use {path}: {error}. Give a JSON object of summaries by cluster id, or a "
            "folder with a file ID.txt for each cluster."
        ) from None


def _from_lines(path: Path) -> Iterator[Cluster]:
    for number, text in enumerate(_text(path).split("\n"), 1):
        if not text.strip():
            continue
        try:
            line = msgspec.json.decode(text, type=_Line)
        except msgspec.DecodeError as error:
            raise InvalidInput(
                f"Cannot use line {number} of {path}: {error}. Each line must be like "
                '{"id": "a", "documents": [{"text": "...", "date": "2026-03-02"}], '
                '"references": ["..."]}.'
            ) from None
        weights = [scu.weight for scu in line.scus or ()]
        if min(weights, default=1) < 1:
            raise InvalidInput(f"An SCU in line {number} of {path} weighs less than 1. Mend it.")
        models = max([len(line.references), *weights])
        yield Cluster(
            str(number if line.id is None else line.id),
            tuple(_document(i, given) for i, given in enumerate(line.documents, 1)),
            tuple(line.references),
            line.query,
            Pyramid(line.scus, models) if line.scus else None,
        )


def _document(place: int, given: _Document | str) -> Document:
    """Its place is part of its name, since sets may use one id twice."""
    row = _Document(given) if isinstance(given, str) else given
    name = f"document {place}" + ("" if row.id is None else f" ({row.id})")
    return Document(row.text, name, row.date, row.title, row.source)


def _is_cluster(folder: Path) -> bool:
    return (folder / "documents").is_dir() or (folder / "references").is_dir()


def _from_folder(folder: Path) -> Cluster:
    query, pyramid = folder / "query.txt", min(folder.glob("*.pyr"), default=None)
    return Cluster(
        folder.resolve().name,
        tuple(path for path in [folder / "documents"] if path.is_dir()),
        tuple(map(_text, _files(folder / "references"))),
        _text(query).strip() if query.is_file() else None,
        read_pyramid(pyramid).pyramid if pyramid else None,
    )


def _from_annotations(paths: list[Path]) -> list[Cluster]:
    """From files called TOPIC.SYSTEM.pan. A .pyr beside one, named by a part of TOPIC, is its
    pyramid. Without any, the file's own copy is.
    """
    found: dict[str, Cluster] = {}
    for path in paths:
        topic, _, system = path.stem.rpartition(".")
        beside = (p for p in sorted(path.parent.glob("*.pyr")) if f".{p.stem}." in f".{topic}.")
        source = next(beside, path)
        name, file = (topic or system) if source == path else source.stem, read_pyramid(source)
        cluster = found.get(name, Cluster(name, (), file.models, pyramid=file.pyramid))
        if cluster.pyramid != file.pyramid or system in cluster.peers:
            raise InvalidInput(
                f"{path.name} clashes with another annotation of {name!r}. Give one pyramid for "
                "each topic, and one file TOPIC.SYSTEM.pan for each system."
            )
        found[name] = replace(cluster, peers={**cluster.peers, system: read_peer(path, file)})
    return list(found.values())


def _files(path: Path) -> list[Path]:
    return [file for file in folders.walk([path]) if isinstance(file, Path) and file.exists()]


def _text(path: Path) -> str:
    try:
        with path.open("rb") as stream, File(path.name, stream, None, ReadOptions()).open() as text:
            return text.read()
    except (OSError, InvalidInput) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InvalidInput(f"Cannot read {path}: {reason}. Give a file of plain text.") from None
