"""A summary with its citations, as Markdown, and the account of how each sentence was made."""

import re
from collections.abc import Iterable

from semkg.summary import Source, Summary, SummarySentence

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&$]|^[#+-]|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )")
_RELATIONS = {
    "wording": "worded from",
    "name": "named from",
    "agreement": "agrees",
    "update": "updates",
    "contradiction": "contradicted by",
}


def numbered(summary: Summary) -> dict[str, int]:
    """A number for each cited document, in the order of first citation."""
    names = dict.fromkeys(p.document for s in summary.sentences for p in s.sources)
    return {name: number for number, name in enumerate(names, 1)}


def label(source: Source) -> str:
    """What tells a reader which document this is."""
    title = f'"{source.title}"' if source.title else None
    parts = (title, source.source, str(source.date or ""), source.document)
    return " ".join(", ".join(filter(None, parts)).split())


def markdown(summary: Summary) -> str:
    numbers = numbered(summary)

    def cited(sentence: SummarySentence) -> str:
        marks = sorted({numbers[source.document] for source in sentence.sources})
        return f"{_escaped(sentence.text)} \\[{', '.join(map(str, marks))}\\]"

    labels = {p.document: label(p) for s in summary.sentences for p in s.sources}
    sources = "\n".join(f"{n}. {_escaped(labels[name])}" for name, n in numbers.items())
    paragraphs = [" ".join(map(cited, paragraph)) for paragraph in summary.paragraphs]
    notes = [f"*{_escaped(note)}*" for note in summary.notes]
    return "\n\n".join([*paragraphs, *notes, "**Sources**", sources])


def explanation(summary: Summary) -> str:
    """Each sentence with its rank, community and passages. Cuts stand in [-brackets-]."""
    blocks = []
    for number, sentence in enumerate(summary.sentences, 1):
        facts = [f"independent reports: {sentence.reports}"]
        if sentence.rank is not None:
            facts.insert(0, f"rank {sentence.rank:.4f}")
        if sentence.community is not None:
            facts.insert(1, f"community {sentence.community}")
        lines = [f"{number}. {sentence.text}", f"   {', '.join(facts)}"]
        for source in (*sentence.sources, *sentence.differing):
            where = f"{source.document}, {source.date or 'undated'}, {source.start}-{source.end}"
            lines.append(f"   {_RELATIONS[source.relation]}: {where}")
            marked = "".join(f"[-{text}-]" if cut else text for text, cut in pieces(source))
            lines.append(f"      {' '.join(marked.split())}")
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def pieces(source: Source) -> Iterable[tuple[str, bool]]:
    """A passage's text in pieces, and whether each was cut."""
    edges = [source.start, *(edge for cut in source.cuts for edge in cut), source.end]
    for i in range(len(edges) - 1):
        if text := source.text[edges[i] - source.start : edges[i + 1] - source.start]:
            yield text, i % 2 == 1


def _escaped(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)
