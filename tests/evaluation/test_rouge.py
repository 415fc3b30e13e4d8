import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semkg.evaluation.rouge import cut, rouge
from semkg.evaluation.sentences import sentences
from semkg.summary import Budget

RECORDED = json.loads(Path(__file__).with_name("rouge_1_5_5.json").read_text(encoding="utf-8"))

sentence = st.lists(
    st.sampled_from("the dam dams burst rain é 4 -".split()), min_size=1, max_size=8
)
text = st.lists(sentence.map(" ".join), max_size=4)
limit = st.builds(Budget, st.integers(1, 40), st.sampled_from(["words", "bytes"]))


@pytest.mark.parametrize("case", RECORDED["cases"], ids=lambda c: f"{c['summary']}-{c['limit']}")
def test_values_are_the_original_scripts(case):
    summary, *references = (RECORDED["texts"][n] for n in (case["summary"], *case["references"]))
    found = rouge(summary, references, case["limit"] and Budget(*case["limit"]))
    assert found.keys() == case["values"].keys()
    for metric, values in case["values"].items():
        assert list(found[metric]) == pytest.approx(values, abs=2e-5), metric


def test_an_empty_summary_scores_nothing():
    assert set(rouge([], [["The dam burst."]]).values()) == {(0, 0, 0)}


@given(text, st.lists(text, min_size=1, max_size=3), st.none() | limit)
def test_scores_are_shares_whatever_the_order_of_references(summary, references, limit):
    found, turned = rouge(summary, references, limit), rouge(summary, references[::-1], limit)
    for metric, score in found.items():
        assert all(0 <= value <= 1 + 1e-9 for value in score)
        assert score == pytest.approx(turned[metric])


@given(text, text)
def test_recall_one_way_is_precision_the_other(one, other):
    for metric in ("rouge-1", "rouge-3", "rouge-su4"):
        assert rouge(one, [other])[metric].recall == rouge(other, [one])[metric].precision


@given(text, limit)
def test_cutting_keeps_a_start_within_the_limit(given, limit):
    kept = cut(given, limit)
    size = sum(len(s.split() if limit.unit == "words" else s.encode()) for s in kept)
    assert size <= limit.limit
    assert " ".join(given).startswith(" ".join(kept[:-1]))


def test_a_line_break_ends_no_sentence_but_a_blank_line_does():
    found = sentences("Dam bursts\n\nGov. Corrowin spoke\non Monday.  Four died.\n")
    assert found == ["Dam bursts", "Gov. Corrowin spoke on Monday.", "Four died."]
