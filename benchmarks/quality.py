"""The four methods beside their papers' figures and sumy's LexRank, as a Markdown table.

DATA holds duc2002.jsonl, duc2003.jsonl and duc2006.jsonl. It needs the `sumy` package.
"""

import argparse
import json
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

import semkg
from semkg.evaluation.sentences import sentences

LEXRANK = "sumy's LexRank"
METHODS = ["graph", "khan", "vanderwende", "lead"]
ABLATIONS = ["vanderwende:no-pronouns", "vanderwende:verbatim"]


@dataclass(frozen=True)
class Column:
    title: str
    set: str
    methods: list[str]
    options: dict[str, Any]
    published: dict[str, str]
    pyramid: bool = False


COLUMNS = [
    Column("duc2002, 100 words", "duc2002", METHODS, {}, {"khan": "40 / 9.9"}),
    Column("duc2003, 100 words", "duc2003", METHODS, {}, {}),
    Column(
        "duc2003, 665 bytes",
        "duc2003",
        METHODS + ABLATIONS,
        {"bytes": 665},
        {
            "vanderwende": "34.15 / 5.85",
            "vanderwende:no-pronouns": "33.05 / 5.22",
            "vanderwende:verbatim": "33.17 / 6.76",
            "lead": "31.75 / 6.87",
        },
    ),
    Column(
        "duc2006, 250 words, estimated Pyramid",
        "duc2006",
        METHODS,
        {"words": 250, "queries": True},
        {"khan": "51.41 / 75.12 / 61.04, on duc2002"},
        pyramid=True,
    ),
]


class Tokenizer:
    """In place of sumy's own, which needs a download."""

    language = "english"

    def to_sentences(self, paragraph: str) -> list[str]:
        return sentences(paragraph)

    def to_words(self, sentence: str) -> list[str]:
        return re.findall(r"[^\W\d_]+(?:['-][^\W\d_]+)*", sentence)


def lexrank(cluster: dict[str, Any]) -> str:
    """Every sentence, the best first. Scoring cuts the text at the length."""
    ranked: list[Any] = []

    def keep(rated: list[Any]) -> list[Any]:
        ranked.extend(rated)
        return rated

    text = "\n\n".join(document["text"] for document in cluster["documents"])
    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    summarizer(PlaintextParser.from_string(text, Tokenizer()).document, keep)
    return "\n\n".join(str(rated.sentence) for rated in ranked[:60])


def measure(column: Column, data: Path, first: int | None) -> pd.DataFrame:
    lines = (data / f"{column.set}.jsonl").read_text(encoding="utf-8").strip().split("\n")
    clusters = [c for c in map(json.loads, lines) if c.get("scus") or not column.pyramid][:first]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "set.jsonl")
        path.write_text("\n".join(map(json.dumps, clusters)), encoding="utf-8")
        systems = {LEXRANK: {cluster["id"]: lexrank(cluster) for cluster in clusters}}
        table: pd.DataFrame = semkg.evaluate(
            path, [*column.methods, "references"], systems=systems, **column.options
        )
    return table


def cells(column: Column, table: pd.DataFrame) -> dict[str, str]:
    found = {}
    for method, rows in table.set_index("metric").groupby("method"):
        if not column.pyramid:
            values = rows.loc[["rouge-1", "rouge-2"], "recall"]
        elif "pyramid-estimate" in rows.index:
            values = rows.loc["pyramid-estimate", ["recall", "precision", "f"]]
        else:
            continue
        paper = f" (paper: {column.published[method]})" if method in column.published else ""
        found[method] = " / ".join(f"{100 * value:.2f}" for value in values) + paper
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--first", type=int, help="only so many clusters of each set")
    parser.add_argument("--csv", type=Path, help="save every metric, interval and test here")
    arguments = parser.parse_args()
    tables = {}
    for column in COLUMNS:
        print(f"{column.title}...", file=sys.stderr)
        tables[column.title] = table = measure(column, arguments.data, arguments.first)
        for problem in table.attrs["problems"]:
            print(problem, file=sys.stderr)
        if arguments.csv:
            pd.concat(tables, names=["set", None]).droplevel(1).to_csv(arguments.csv)
    filled = [cells(column, tables[column.title]) for column in COLUMNS]
    print("| | " + " | ".join(tables) + " |\n" + "|---" * (len(tables) + 1) + "|")
    for name in (*METHODS[:3], *ABLATIONS, "lead", LEXRANK, "references"):
        label = name if name == LEXRANK else f"`{name}`"
        print(f"| {label} | " + " | ".join(column.get(name, "") for column in filled) + " |")
    print("\nROUGE-1 / ROUGE-2 recall, or Pyramid coverage / precision / F, in percent.")


if __name__ == "__main__":
    main()
