import pytest
from hypothesis import given
from hypothesis import strategies as st

import semkg
from semkg import language
from semkg.similarity import events


def opened(text):
    (analysis,) = language.analyse([semkg.Document(text)])
    return events.Events(events.profile(analysis))


def weight(a, b):
    return max((link[2] for link in opened(a).links_to(opened(b))), default=0)


def test_voice_and_synonyms_leave_an_event_alike():
    bought = "A Dutch group bought the shipyard."
    assert weight(bought, bought) == 1
    assert weight(bought, "The shipyard was bought by a Dutch group.") > 0.95
    assert weight(bought, "A Dutch group purchased the shipyard.") > 0.8
    assert weight(bought, "Heavy snow closed the mountain pass.") == 0


def test_swapped_roles_are_less_alike():
    bit = "The dog bit the farmer."
    assert weight(bit, "The farmer bit the dog.") < weight(bit, "The farmer was bitten by the dog.")


def test_links_are_the_same_from_either_side(flood_folder):
    a, b = (opened(path.read_text()) for path in sorted(flood_folder.iterdir())[:2])
    there = a.links_to(b)
    assert len(there) > 5
    assert sorted((j, i, weight, lin) for i, j, weight, lin in b.links_to(a)) == there


def test_a_long_document_is_compared_block_by_block(flood_folder, monkeypatch):
    texts = [path.read_text() for path in sorted(flood_folder.iterdir())[:2]]
    whole = opened(texts[0]).links_to(opened(texts[1]))
    monkeypatch.setattr(events, "BLOCK", 7)
    assert opened(texts[0]).links_to(opened(texts[1])) == whole


def test_within_a_document_only_different_sentences_are_linked():
    text = "Crews repaired the pier and repaired the wall. Later, crews repaired the pier again."
    assert {link[:2] for link in opened(text).links_within()} == {(0, 2), (1, 2)}


def test_a_role_that_only_one_event_has_counts_as_unlike():
    assert events.role_similarity(
        ("hit", "storm", "", "", "", ""), ("hit", "storm", "town", "", "", "")
    ) == pytest.approx(2 / 3)


HEADS = st.tuples(
    st.sampled_from(["destroy", "flood", "say"]),
    *[st.sampled_from(["", "river", "storm", "bridge", "mayor"])] * len(events.ROLES),
)


@given(HEADS, HEADS, st.floats(0, 1))
def test_only_a_similarity_below_the_least_is_cut_short(a, b, least):
    full = events.role_similarity(a, b)
    assert events.role_similarity(a, b, least) in ((full,) if full > least + 1e-9 else (full, 0))
