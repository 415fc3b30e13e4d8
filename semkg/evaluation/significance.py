"""From the scores of clusters to means, with confidence intervals and paired t-tests."""

import math
from typing import Any

import pandas as pd
from scipy import stats

from semkg.evaluation.score import Score

CONFIDENCE = 0.95


def compare(scores: pd.DataFrame) -> pd.DataFrame:
    """A row for each metric and method. Tests are against the first method that has the metric."""
    rows = []
    for metric, scored in scores.groupby("metric", sort=False):
        methods = dict(iter(scored.set_index("cluster").groupby("method", sort=False)))
        names = [name for name in scores["method"].unique() if name in methods]
        for name in names:
            ours, baseline = methods[name], methods[names[0]]
            row: dict[str, Any] = {"metric": metric, "method": name}
            row |= {measure: ours[measure].mean() for measure in Score._fields}
            for measure in Score._fields:
                row[f"{measure}_low"], row[f"{measure}_high"] = interval(ours[measure])
                tested = name != names[0]
                row[f"{measure}_p"] = (
                    paired(ours[measure], baseline[measure]) if tested else math.nan
                )
            rows.append(row | {"clusters": len(ours), "failed": ours["problem"].count()})
    return pd.DataFrame(rows)


def interval(values: pd.Series[float]) -> tuple[float, float]:
    """Student's interval for the mean, never below 0. One value has none."""
    if len(values) < 2:
        return math.nan, math.nan
    reach = stats.t.ppf((1 + CONFIDENCE) / 2, len(values) - 1) * values.sem()
    return max(values.mean() - reach, 0.0), values.mean() + reach


def paired(ours: pd.Series[float], theirs: pd.Series[float]) -> float:
    """The two-sided p-value, over the clusters that both have."""
    gaps = (ours - theirs).dropna().to_numpy()
    if len(gaps) < 2:
        return math.nan
    if not (error := gaps.std(ddof=1) / math.sqrt(len(gaps))):
        return 0.0 if gaps.any() else 1.0
    return float(2 * stats.t.sf(abs(gaps.mean()) / error, len(gaps) - 1))
