"""How far the estimated Pyramid score agrees with people's, on a folder of .pyr and .pan files.

The threshold is the one whose SCUs agree best with the annotators' (F). For the figures, each topic
is scored with the threshold chosen on the other topics.
"""

import argparse
from pathlib import Path

import pandas as pd

from semkg.evaluation import sets
from semkg.evaluation.pyramid import estimate, pyramid_score
from semkg.evaluation.rouge import rouge
from semkg.evaluation.score import Score
from semkg.evaluation.sentences import sentences

THRESHOLDS = [n / 20 for n in range(8, 17)]


def trials(folder: Path) -> pd.DataFrame:
    rows = []
    for cluster in sets.read(folder):
        assert cluster.pyramid
        for system, peer in cluster.peers.items():
            text, marked = sentences(peer.text), peer.annotation.expressed
            bigrams = rouge(text, [sentences(model) for model in cluster.references])["rouge-2"]
            for threshold in THRESHOLDS:
                guess = estimate(cluster.pyramid, text, threshold)
                row = {"topic": cluster.id, "system": system, "threshold": threshold}
                row |= {"both": len(guess.expressed & marked), "marked": len(marked)}
                row |= {"guessed": len(guess.expressed)}
                scores = {
                    "human": pyramid_score(cluster.pyramid, peer.annotation),
                    "estimate": pyramid_score(cluster.pyramid, guess),
                    "rouge-2": bigrams,
                }
                named = {f"{n} {m}": v for n, s in scores.items() for m, v in s._asdict().items()}
                rows.append(row | named)
    return pd.DataFrame(rows)


def best(rows: pd.DataFrame) -> float:
    sums = rows.groupby("threshold")[["both", "marked", "guessed"]].sum()
    return float((sums["both"] / (sums["marked"] + sums["guessed"])).idxmax())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    rows = trials(parser.parse_args().folder)
    chosen = {topic: best(rows[rows["topic"] != topic]) for topic in rows["topic"].unique()}
    held = rows[rows["threshold"] == rows["topic"].map(chosen)]
    print(f"Best threshold: {best(rows)}. Without each topic: {chosen}. {len(held)} summaries.")
    both, marked, guessed = held[["both", "marked", "guessed"]].sum()
    print(f"SCUs: precision {both / guessed:.2f}, recall {both / marked:.2f}")
    systems = held.groupby("system").mean(numeric_only=True)
    for ours in (*(f"estimate {measure}" for measure in Score._fields), "rouge-2 recall"):
        human = f"human {ours.split()[1]}"
        within = [rows[ours].corr(rows[human]) for _, rows in held.groupby("topic")]
        print(
            f"{ours}: mean {held[ours].mean():.3f} (human {held[human].mean():.3f}); "
            f"Pearson {held[ours].corr(held[human]):.2f} over summaries, "
            f"{sum(within) / len(within):.2f} within a topic, "
            f"{systems[ours].corr(systems[human]):.2f} over systems; "
            f"Spearman {systems[ours].corr(systems[human], method='spearman'):.2f} over systems"
        )


if __name__ == "__main__":
    main()
