"""The documents of the speed benchmark, built with a fixed seed.

    python benchmarks/corpus.py DATA OUT

DATA holds bbc.jsonl and sets of clusters, duc2002.jsonl and duc2006.jsonl among them. OUT gets:

    raw-10/, raw-100/, raw-500/  the first DUC 2002 clusters as files, each folder within the next
    mixed.jsonl    10,000 documents: every distinct text, story.jsonl, and other recombinations.
                   Any run of its lines is a fair sample
    story.jsonl    1,000 recombinations of the paragraphs of one cluster, on an air crash
    one.txt        a recombination that is in no other file, to add and remove
"""

import argparse
import itertools
import json
import random
from collections.abc import Iterable, Iterator
from pathlib import Path

Row = dict[str, str]

SEED = 1
RAW_SIZES = (10, 100, 500)
MIXED_SIZE = 10_000
STORY_SIZE = 1_000
STORY_CLUSTER = "D0617H"


def clusters(path: Path) -> dict[str, list[Row]]:
    """The documents of each cluster. A line that is a document counts as a cluster of one."""
    found = {}
    with path.open(encoding="utf-8") as lines:
        for cluster in map(json.loads, lines):
            found[cluster["id"]] = [
                {"id": f"{path.stem}-{cluster['id']}-{number}"}
                | {key: document[key] for key in ("date", "title", "text") if document.get(key)}
                for number, document in enumerate(cluster.get("documents", [cluster]))
            ]
    return found


def distinct(groups: Iterable[list[Row]]) -> list[Row]:
    return list({row["text"]: row for group in groups for row in group}.values())


def recombinations(name: str, groups: list[list[Row]], dice: random.Random) -> Iterator[Row]:
    """Each has the date, lead and length of one article, and other paragraphs of its cluster."""
    groups = [group for group in groups if all("\n\n" in row["text"] for row in group)]
    for number in itertools.count():
        group = dice.choice(groups)
        model = dice.choice(group)
        pool = [paragraph for row in group for paragraph in row["text"].split("\n\n")[1:]]
        dice.shuffle(pool)
        text = model["text"].split("\n\n")[0] + "\n\n" + pool.pop()
        while pool and len(text) < len(model["text"]):
            text += "\n\n" + pool.pop()
        yield {"id": f"{name}-{number}", "date": model["date"], "text": text}


def fresh(rows: Iterator[Row], count: int, taken: list[Row]) -> list[Row]:
    """The first rows whose texts are neither taken nor alike."""
    seen = {row["text"] for row in taken}
    found: list[Row] = []
    while len(found) < count:
        if (row := next(rows))["text"] not in seen:
            seen.add(row["text"])
            found.append(row)
    return found


def interleave(parts: list[list[Row]], dice: random.Random) -> list[Row]:
    """Shuffle each part and spread it evenly, so that a sample holds its share of each."""
    placed = [
        ((place + dice.random()) / len(part), row)
        for part in parts
        for place, row in enumerate(dice.sample(part, len(part)))
    ]
    return [row for _, row in sorted(placed, key=lambda pair: pair[0])]


def typical_first(groups: list[list[Row]]) -> list[list[Row]]:
    """The clusters, led by the one of ten documents whose length is nearest the set's mean."""
    rows = distinct(groups)
    mean = sum(len(row["text"]) for row in rows) / len(rows)
    tens = [group for group in groups if len(distinct([group])) == len(group) == 10]
    first = min(tens, key=lambda group: abs(sum(len(row["text"]) for row in group) - 10 * mean))
    return [first, *(group for group in groups if group is not first)]


def write_files(folder: Path, rows: list[Row]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for row in rows:
        (folder / f"{row['date']}-{row['id']}.txt").write_text(row["text"], encoding="utf-8")


def write_lines(path: Path, rows: list[Row]) -> None:
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def build(data: Path, out: Path) -> None:
    dice = random.Random(SEED)
    sets = {path.stem: clusters(path) for path in sorted(data.glob("*.jsonl"))}
    news = distinct(typical_first(list(sets["duc2002"].values())))
    for size in RAW_SIZES:
        write_files(out / f"raw-{size}", news[:size])

    real = distinct(group for found in sets.values() for group in found.values())
    on_story = recombinations("story", [sets["duc2006"].pop(STORY_CLUSTER)], dice)
    story = fresh(on_story, STORY_SIZE, real)
    others = [*sets["duc2002"].values(), *sets["duc2006"].values()]
    missing = MIXED_SIZE - len(real) - len(story)
    one, *filler = fresh(recombinations("other", others, dice), 1 + missing, real)
    write_lines(out / "story.jsonl", story)
    write_lines(out / "mixed.jsonl", interleave([real, story, filler], dice))
    (out / "one.txt").write_text(one["text"], encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("out", type=Path, metavar="OUT")
    given = parser.parse_args()
    build(given.data, given.out)


if __name__ == "__main__":
    main()
