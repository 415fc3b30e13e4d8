"""Score pronoun resolution against coreference in CoNLL-U files, such as OntoGUM's.

    python scripts/score_pronouns.py FOLDER [--errors]

The documents are analysed from their raw text. A link is right if the pronoun's gold chain holds
a phrase whose head lies in a name of the entity or, for a thing, in its first mention. A link from
a pronoun that is in no chain is wrong.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from semkg.language import analyse
from semkg.language.references.phrases import PRONOUNS
from semkg.model import Analysis, Document

SORTS = {"m": "he, she", "f": "he, she", "it": "it", "they": "they"}


@dataclass
class Gold:
    """A text and its chains. A word is named by its offset in the text."""

    text: str = ""
    heads: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    pronouns: dict[int, tuple[str, str]] = field(default_factory=dict)  # its chain and sort


def read(path: Path) -> Gold:
    gold = Gold()
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        lines = block.splitlines()
        if "# newpar" in lines and gold.text:
            gold.text += "\n\n"
        text = next(line for line in lines if line.startswith("# text = "))[9:]
        rows = [row for line in lines if (row := line.split("\t"))[0].isdigit()]
        starts, at = [], 0
        for row in rows:
            at = max(at, text.find(row[1], at))
            starts.append(len(gold.text) + at)
            at += len(row[1])
        for chain, first, last in spans(rows):
            head = next(
                i for i in range(first, last + 1) if not first < int(rows[i][6]) <= last + 1
            )
            gold.heads[chain].add(starts[head])
            if first == last and (sort := PRONOUNS.get(rows[head][1].lower())):
                gold.pronouns[starts[head]] = chain, SORTS[sort]
        gold.text += text + " "
    return gold


def spans(rows: list[list[str]]) -> Iterator[tuple[str, int, int]]:
    """Each mention's chain, first row and last row, from brackets such as `Entity=(1(2)`."""
    opened: dict[str, list[int]] = defaultdict(list)
    for i, row in enumerate(rows):
        brackets = re.search(r"(?:^|\|)Entity=([^|]*)", row[9])
        for opens, chain, closes in re.findall(r"(\(?)(\d+)(\)?)", brackets[1] if brackets else ""):
            if opens:
                opened[chain].append(i)
            if closes:
                yield chain, opened[chain].pop(), i


def links(analysis: Analysis, gold: Gold) -> Iterator[tuple[str, int, bool, str]]:
    """Each resolved pronoun's sort and offset, whether it is right, and what it was linked to."""
    entities = {entity.key: entity for entity in analysis.entities}
    anchors: dict[str, set[int]] = defaultdict(set)
    resolved = []
    for sentence in analysis.sentences:
        for mention in sentence.mentions:
            if mention.entity is None:
                continue
            first, last = sentence.tokens[mention.first], sentence.tokens[mention.stop - 1]
            if mention.form == "pronoun":
                resolved.append((first, entities[mention.entity]))
            elif mention.form == "name" or first.start == entities[mention.entity].start:
                anchors[mention.entity].update(range(first.start, last.end))
    for token, entity in resolved:
        chain, _ = gold.pronouns.get(token.start, ("", ""))
        right = not anchors[entity.key].isdisjoint(gold.heads[chain])
        yield SORTS[PRONOUNS[token.text.lower()]], token.start, right, entity.introduction


def main() -> None:
    parser = argparse.ArgumentParser(description="Score pronoun resolution on CoNLL-U files.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--errors", action="store_true", help="print each wrong link")
    options = parser.parse_args()
    golds = [read(path) for path in sorted(options.folder.rglob("*.conllu"))]
    if not golds:
        parser.error(f"{options.folder} holds no .conllu file")
    counts: Counter[tuple[str, str]] = Counter()
    for gold, analysis in zip(golds, analyse(Document(gold.text) for gold in golds), strict=True):
        counts.update((sort, "gold") for _, sort in gold.pronouns.values())
        if not isinstance(analysis, Analysis):
            continue
        for sort, at, right, name in links(analysis, gold):
            counts.update({(sort, "linked"): 1, (sort, "right"): right})
            counts[sort, "covered"] += at in gold.pronouns
            if options.errors and not right:
                context = f"{gold.text[max(at - 150, 0) : at]}>>{gold.text[at : at + 50]}"
                print(f"{name}: {' '.join(context.split())}")
    for (_, column), count in list(counts.items()):
        counts["all", column] += count
    print(f"{'':8} {'gold':>5} {'linked':>6} {'right':>5} {'precision':>9} {'coverage':>8}")
    for sort in ("he, she", "it", "they", "all"):
        total, linked, correct = (counts[sort, column] for column in ("gold", "linked", "right"))
        precision, coverage = correct / max(linked, 1), counts[sort, "covered"] / max(total, 1)
        print(f"{sort:8} {total:5} {linked:6} {correct:5} {precision:9.1%} {coverage:8.1%}")


if __name__ == "__main__":
    main()
