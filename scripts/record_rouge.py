"""Run the original ROUGE-1.5.5.pl, to record its values or to compare semkg's with them.

    record_rouge.py tests/evaluation/rouge_1_5_5.json     write the script's values into the cases
    record_rouge.py --compare SET.jsonl...                the largest difference on real sets

It needs the `rouge-metric` package, which carries the script, and Perl with XML::Parser.
"""

import argparse
import json
import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from rouge_metric import perl_cmd

from semkg.evaluation import sets
from semkg.evaluation.rouge import rouge
from semkg.evaluation.sentences import sentences
from semkg.model import Document
from semkg.summary import Budget

Case = tuple[Sequence[str], Sequence[Sequence[str]]]  # a summary and its references
Values = dict[str, list[float]]

OPTIONS = "-a -d -m -n 4 -w 1.2 -2 4 -u -f A -p 0.5 -r 10 -z SPL".split()
_RESULT = re.compile(r"(ROUGE-\w+)\S* Eval (\d+)\.\S+ R:(\S+) P:(\S+) F:(\S+)")


def original(cases: Sequence[Case], limit: Budget | None) -> list[Values]:
    perl_cmd.create_wordnet_db()  # as the package builds it: without any irregular form
    cut = ["-l" if limit.unit == "words" else "-b", str(limit.limit)] if limit else []
    with tempfile.TemporaryDirectory() as folder:
        lines = []
        for i, (summary, references) in enumerate(cases):
            texts = {f"{i}-{j}": text for j, text in enumerate([summary, *references])}
            for name, text in texts.items():
                Path(folder, name).write_text("\n".join(text), encoding="utf-8")
            lines.append(" ".join(texts))
        Path(folder, "list").write_text("\n".join(lines))
        script = ["perl", "-I", perl_cmd.ROUGE_HOME, perl_cmd.ROUGE_EXEC]
        command = [*script, "-e", perl_cmd.ROUGE_DATA_HOME, *OPTIONS, *cut, "list"]
        printed = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    found: list[Values] = [{} for _ in cases]
    for metric, number, *values in _RESULT.findall(printed.stdout):
        found[int(number) - 1][metric.lower()] = [float(value) for value in values]
    return found


def record(path: Path) -> None:
    data = json.loads(path.read_text(encoding="utf-8"))
    for case in data["cases"]:
        summary, *references = (data["texts"][n] for n in (case["summary"], *case["references"]))
        limit = Budget(*case["limit"]) if case["limit"] else None
        [case["values"]] = original([(summary, references)], limit)
    texts = json.dumps(data["texts"], indent=1, ensure_ascii=False)
    cases = ",\n".join(map(json.dumps, data["cases"]))
    path.write_text(f'{{"texts": {texts},\n"cases": [\n{cases}\n]}}\n', encoding="utf-8")


def compare(path: Path) -> None:
    """The start of each cluster's first document stands in for a summary."""
    cases: list[Case] = [
        (sentences(first.text)[:8], [sentences(text) for text in cluster.references])
        for cluster in sets.read(path)
        if isinstance(first := cluster.documents[0], Document)
    ]
    for limit in (None, Budget(100), Budget(665, "bytes")):
        gaps = [
            abs(ours - theirs)
            for case, values in zip(cases, original(cases, limit), strict=True)
            for metric, score in rouge(*case, limit).items()
            for ours, theirs in zip(score, values[metric], strict=True)
        ]
        print(f"{path.stem}, {limit}: {len(gaps)} values differ by at most {max(gaps):.6f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--compare", action="store_true")
    arguments = parser.parse_args()
    for path in arguments.paths:
        (compare if arguments.compare else record)(path)


if __name__ == "__main__":
    main()
