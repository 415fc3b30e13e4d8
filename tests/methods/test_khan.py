import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semkg import LimitExceeded
from semkg.methods import khan
from semkg.methods.khan.similarity import similarities
from semkg.methods.khan.structures import structure, terms
from semkg.similarity.wordnet import lin, lin_matrix

WORDS = "house home cyclone hurricane attack hit dam water run bank be zorblat".split()


@pytest.fixture(scope="module")
def structures(reports):
    def of(text):
        (report,) = reports(text)
        return [structure(report, sentence) for sentence in report.sentences]

    return of


def test_only_predicates_with_two_arguments_count(structures):
    bare, composite = structures("Everybody laughed. Crews closed the road and opened a shelter.")
    assert bare is None
    assert [event.predicate.lemma for event in composite.events] == ["close", "open"]


def test_core_roles_keep_their_nouns_and_times_their_content_words(structures):
    (found,) = structures("A huge cyclone hit the entrance of the houses on Monday.")
    roles = {r: terms(found.sentence, found.events[0], r) for r in ("V", "A0", "A1", "TMP", "LOC")}
    assert roles == {
        "V": ["hit"],
        "A0": ["cyclone"],
        "A1": ["entrance", "house"],
        "TMP": ["monday"],
        "LOC": [],
    }


@given(st.lists(st.sampled_from(WORDS), unique=True), st.sampled_from("nv"))
def test_the_matrix_of_words_holds_lins_measure(words, pos):
    expected = [lin(a, b, pos) for a in words for b in words]
    assert lin_matrix(words, pos).ravel().tolist() == pytest.approx(expected, abs=1e-6)


def test_similarity_is_the_sum_over_roles(structures):
    matrix = similarities(
        structures(
            "A cyclone hit the house on Monday. A hurricane attacked the home on Sunday. "
            "The singer wrote a ballad."
        )
    )
    words = lin("hit", "attack", "v") + lin("cyclone", "hurricane", "n") + lin("house", "home", "n")
    assert matrix[0, 1] == pytest.approx(words + 4 / 6, abs=1e-4)  # two edits in six letters
    assert matrix[0, 1] > 2 * matrix[0, 2]
    assert (matrix == matrix.T).all() and not matrix.diagonal().any()


def test_clustering_links_by_the_average():
    matrix = np.array([[0, 5, 4, 0], [5, 0, 0, 0], [4, 0, 0, 3], [0, 0, 3, 0]], dtype=float)
    assert khan.cluster(matrix, 0.5) == [1, 1, 2, 2]  # single linkage would add the third to 1
    assert khan.cluster(matrix, 0.01) == [1, 1, 1, 1]


def test_ranks_are_those_of_the_papers_matrix_form(reports, written, structures):
    text = (
        "A cyclone hit the house. A hurricane attacked the home. A storm wrecked the barn. "
        "A gale damaged the school."
    )
    matrix = similarities(structures(text))
    matrix[matrix <= 0.5] = 0
    walk = (matrix / matrix.sum(axis=1, keepdims=True)).T
    expected = np.linalg.solve(np.eye(4) - 0.85 * walk, np.full(4, 0.15 / 4))
    found = written(reports(text), method="khan", compression=1)
    assert [s.rank for s in found] == pytest.approx(sorted(expected, reverse=True), abs=1e-4)
    apart = written(reports(text), method="khan", compression=1, threshold=6)
    assert [s.rank for s in apart] == pytest.approx([0.25] * 4)


def test_a_cluster_has_one_representative(reports, written):
    texts = ("Fire destroyed the hall.", "A blaze destroyed the hall.", "Voters chose a mayor.")
    found = written(reports(*texts), method="khan", compression=0.67)
    assert sorted("hall" in s.text for s in found) == [False, True]


def test_three_sentences_on_one_subject_become_one(reports, written):
    text = (
        "Hurricane Gilbert killed 45 people. Hurricane Gilbert destroyed many homes. "
        "Hurricane Gilbert flooded the coast."
    )
    (found,) = written(reports(text), method="khan", compression=1)
    first, second, third = (
        found.text.removeprefix("Hurricane Gilbert ").replace(" and", ",").split(", ")
    )
    assert {first, second, third[:-1]} == {
        "killed 45 people",
        "destroyed many homes",
        "flooded the coast",
    }
    assert found.text.count(" and ") == 1 and len(found.sources) == 3


def test_a_modal_or_a_negation_never_spreads_over_a_merged_clause(reports, written):
    text = "Castrel Air will open a base in Norhaven. Castrel Air cut 300 jobs."
    (found,) = written(reports(text), method="khan", compression=1)
    assert found.text == "Castrel Air cut 300 jobs and will open a base in Norhaven."


@pytest.mark.parametrize("limit", ["MOST_EVENTS", "MOST_STRUCTURES"])
def test_it_refuses_past_its_limit_with_advice(reports, written, monkeypatch, limit):
    monkeypatch.setattr(khan, limit, 1)
    with pytest.raises(LimitExceeded, match=r"here are 2 in 2.*--method graph"):
        written(reports("Fire destroyed the hall. Voters chose a mayor."), method="khan")
