"""The XML of the annotation tool DUCView: `.pyr` pyramids and `.pan` annotated summaries."""

import re
from bisect import bisect
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from semkg.errors import InvalidInput
from semkg.evaluation.pyramid import SCU, Annotation, Pyramid

UNMATCHED = "0"  # the uid under which units that are no SCU are filed


@dataclass(frozen=True, slots=True)
class PyramidFile:
    pyramid: Pyramid
    models: tuple[str, ...]
    uids: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Peer:
    """A summary that someone has compared with a pyramid."""

    text: str
    annotation: Annotation


def read_pyramid(path: Path) -> PyramidFile:
    """From a `.pyr` file, or the copy in a `.pan` file."""
    root = _element(path, "pyramid")
    text = _text(root)
    try:
        headers = list(re.finditer(root.findtext("startDocumentRegEx") or r"\A", text))
    except re.error as error:
        raise _broken(path, f"its startDocumentRegEx is no pattern ({error})") from None
    starts, found = [header.start() for header in headers], root.findall("scu")
    if not headers or not found:
        raise _broken(path, "it has no SCU" if headers else "its startDocumentRegEx finds no model")
    if len(headers) == 1 and any(len(scu) > 1 for scu in found):
        raise _broken(path, "its startDocumentRegEx does not tell the model summaries apart")
    scus = tuple(
        SCU(
            scu.get("label", ""),
            len({bisect(starts, start) for start, _ in _spans(path, scu)}),
            tuple(contributor.get("label", "") for contributor in scu.findall("contributor")),
        )
        for scu in found
    )
    models = (text[h.end() : end] for h, end in zip(headers, [*starts[1:], None], strict=True))
    uids = tuple(scu.get("uid", "") for scu in found)
    return PyramidFile(Pyramid(scus, len(headers)), tuple(map(str.strip, models)), uids)


def read_peer(path: Path, pyramid: PyramidFile) -> Peer:
    """Annotators often file nothing as unmatched, so a line with no mark counts as one unit."""
    root = _element(path, "annotation")
    text, spans = _text(root), _spans(path, root)
    marks = {scu.get("uid", ""): len(scu.findall("contributor")) for scu in root.iter("peerscu")}
    others = marks.pop(UNMATCHED, 0) + sum(
        not any(start < line.end() and line.start() < end for start, end in spans)
        for line in re.finditer(r"\S.*", text)
    )
    expressed = [uid for uid, count in marks.items() if count]
    if unknown := [uid for uid in expressed if uid not in pyramid.uids]:
        raise _broken(path, f"its SCU {unknown[0]!r} is not in the pyramid")
    return Peer(text, Annotation(frozenset(map(pyramid.uids.index, expressed)), others))


def _element(path: Path, tag: str) -> Element:
    try:
        found = next(ElementTree.parse(path).iter(tag), None)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise _broken(path, f"it is not well-formed XML ({error})") from None
    if found is None:
        raise _broken(path, f"it has no <{tag}>")
    return found


def _text(element: Element) -> str:
    return "\n".join(line.text or "" for line in element.findall("text/line"))


def _spans(path: Path, element: Element) -> list[tuple[int, int]]:
    try:
        return [(int(p.attrib["start"]), int(p.attrib["end"])) for p in element.iter("part")]
    except KeyError, ValueError:
        raise _broken(path, "a <part> lacks its start or end") from None


def _broken(path: Path, why: str) -> InvalidInput:
    return InvalidInput(f"Cannot use {path.name}: {why}. Give the file as DUCView saved it.")
