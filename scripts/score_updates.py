"""Score `summarize --new` against a plain summary of everything so far, on update summaries.

    python scripts/score_updates.py SET.jsonl [--words N]

The set's clusters are instalments, named TOPIC-A, TOPIC-B and so on, as in DUC 2007's update task.
Each is added in turn and then marked as read. The references of a later one hold only its news.
"""

import argparse
import uuid
from collections import defaultdict
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from statistics import mean

import semkg
from semkg.evaluation import sets
from semkg.evaluation.rouge import rouge
from semkg.evaluation.sentences import sentences
from semkg.summary import Budget

METRICS = ("rouge-1", "rouge-2")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--words", type=int, default=100)
    args = parser.parse_args()
    recalls = defaultdict(list)
    clusters = sorted(sets.read(args.file), key=lambda cluster: cluster.id)
    for _, instalments in groupby(clusters, lambda cluster: cluster.id.rpartition("-")[0]):
        with semkg.Collection(f"updates-{uuid.uuid4().hex}") as collection:
            try:
                for cluster in instalments:
                    for way, found in score(collection, cluster, args.words).items():
                        recalls[cluster.id.rpartition("-")[2], way].append(found)
            finally:
                collection.drop()
    print("instalment", "summary", *METRICS, sep="\t")
    for label, found in sorted(recalls.items()):
        print(*label, *(f"{100 * mean(each):.1f}" for each in zip(*found, strict=True)), sep="\t")


def score(
    collection: semkg.Collection, cluster: sets.Cluster, words: int
) -> dict[str, list[float]]:
    """The recall of both summaries once the instalment is added."""
    collection.add(
        replace(d, id=f"{cluster.id}/{d.id}") if isinstance(d, semkg.Document) else d
        for d in cluster.documents
    )
    summaries = {
        "plain": collection.summarize(words=words),
        "--new": collection.summarize(words=words, new=True, mark_read=True),
    }
    references = [sentences(reference) for reference in cluster.references]
    scores = {
        way: rouge(sentences(summary.text), references, Budget(words))
        for way, summary in summaries.items()
    }
    return {way: [found[metric].recall for metric in METRICS] for way, found in scores.items()}


if __name__ == "__main__":
    main()
