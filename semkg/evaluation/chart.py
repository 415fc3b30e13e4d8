"""A comparison as a bar chart."""

import math
from pathlib import Path

import pandas as pd
from matplotlib import colormaps
from matplotlib.figure import Figure

from semkg.evaluation.score import Measure

COLUMNS = 4


def draw(table: pd.DataFrame, path: Path, measure: Measure = "recall") -> Figure:
    """A panel for each metric, since their scales differ, and in it a bar for each method."""
    methods, metrics = list(table["method"].unique()), table.groupby("metric", sort=False)
    rows = math.ceil(len(metrics) / COLUMNS)
    figure = Figure((13, 0.4 + rows * (0.8 + 0.3 * len(methods))), dpi=120, layout="constrained")
    panels = list(figure.subplots(rows, COLUMNS, sharey=True, squeeze=False).flat)
    for panel, (metric, scored) in zip(panels, metrics, strict=False):
        places, means = [methods.index(name) for name in scored["method"]], scored[measure]
        low, high = (scored[f"{measure}_{end}"].fillna(means) for end in ("low", "high"))
        colours = [colormaps["tab10"](place % 10) for place in places]
        bars = panel.barh(places, means, xerr=[means - low, high - means], color=colours, capsize=2)
        panel.bar_label(bars, fmt="%.3f", padding=3, fontsize=8)
        panel.set_xlim(0, 1.25 * high.max() or 1)
        panel.locator_params(axis="x", nbins=4)
        panel.set_title(str(metric))
        panel.spines[["top", "right"]].set_visible(False)
        panel.set_yticks(range(len(methods)), methods, parse_math=False)
    for panel in panels[len(metrics) :]:
        panel.remove()
    panels[0].invert_yaxis()
    name = "F" if measure == "f" else measure
    figure.suptitle(f"Mean {name}, with 95% confidence intervals")
    figure.savefig(path)
    return figure
