import json
from pathlib import Path

import pytest

from semkg.similarity import wordnet


def test_lin_similarity_has_the_values_that_nltk_gave():
    lines = Path(__file__).with_name("nltk_lin.jsonl").read_text().splitlines()
    recorded = [json.loads(line) for line in lines]
    assert len(recorded) == 200
    for a, b, pos, expected in recorded:
        assert wordnet.lin(a, b, pos) == pytest.approx(expected, abs=1e-5), (a, b)
        assert wordnet.lin(b, a, pos) == wordnet.lin(a, b, pos)


def test_a_word_outside_wordnet_matches_only_itself():
    assert wordnet.lin("zzveldane", "zzveldane", "n") == 1
    assert wordnet.lin("zzveldane", "company", "n") == 0
    assert wordnet.family("zzveldane", "n") is None


def test_near_synonyms_share_a_family():
    assert wordnet.family("buy", "v") == wordnet.family("purchase", "v")
    assert wordnet.family("hurricane", "n") != wordnet.family("budget", "n")


def test_synonyms_come_from_common_senses():
    assert "purchase" in wordnet.synonyms("buy", "v")
    assert "sell" not in wordnet.synonyms("buy", "v")
