import math

import pandas as pd
import pytest

from semkg.evaluation import chart, significance

# Student's sleep data (1908), whose paired test is in every textbook.
FIRST = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0]
SECOND = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]


def compared(**methods):
    rows = [(c, m, "rouge-1", v, v, v, None) for m in methods for c, v in methods[m]]
    columns = ["cluster", "method", "metric", "recall", "precision", "f", "problem"]
    return significance.compare(pd.DataFrame(rows, columns=columns))


def test_clusters_are_paired_by_their_ids():
    table = compared(b=list(enumerate(FIRST)), a=list(enumerate(SECOND))[::-1])
    first, second = table.itertuples()
    assert (first.method, second.recall, second.clusters) == ("b", pytest.approx(2.33), 10)
    assert math.isnan(first.recall_p)
    assert second.recall_p == pytest.approx(0.002833, abs=1e-6)
    assert (second.f_low, second.f_high) == pytest.approx((0.8977, 3.7623), abs=1e-4)


def test_equal_methods_do_not_differ():
    assert compared(a=list(enumerate(SECOND)), b=list(enumerate(SECOND)))["f_p"][1] == 1


def test_one_cluster_has_no_interval_and_no_test():
    table = compared(a=[(0, 0.5)], b=[(0, 0.25)])
    assert table[["recall_low", "recall_high", "recall_p"]].isna().all(axis=None)


def test_the_chart_has_a_bar_for_each_method(tmp_path):
    table = compared(**{"a": [(0, 0.5), (1, 0.4)], r"$\bad$": [(0, 0.0)]})
    [panel] = chart.draw(table, tmp_path / "chart.png").axes
    assert [bar.get_width() for bar in panel.patches] == pytest.approx([0.45, 0])
    assert [label.get_text() for label in panel.get_yticklabels()] == ["a", r"$\bad$"]
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
