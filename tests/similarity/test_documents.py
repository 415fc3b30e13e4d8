import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from semkg.similarity import documents

WORDS = "dam river flood mayor bridge quarry tunnel ferry strike wage harbour the of".split()
texts = st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)


@given(st.lists(texts, min_size=1, max_size=8))
def test_scores_are_exact_dot_products(all_texts):
    vectors = [documents.vector([text]) for text in all_texts]
    index = documents.VectorIndex(vectors)
    weights = [dict(np.frombuffer(vector, documents.ENTRY).tolist()) for vector in vectors]
    for vector, ours in zip(vectors, weights, strict=True):
        expected = [sum(w * theirs.get(term, 0) for term, w in ours.items()) for theirs in weights]
        assert index.scores(vector).tolist() == expected


def test_the_same_words_in_another_order_are_no_copy():
    a = documents.shingles(["Arlo Mills bought Brent Foods for two million pounds."])
    b = documents.shingles(["Brent Foods bought Arlo Mills for two million pounds."])
    assert documents.are_copies(a, a)
    assert not documents.are_copies(a, b)


def test_a_respelled_reprint_is_the_only_copy_in_the_flood(flood):
    listed = flood.documents().dropna(subset="copy_of")
    assert listed[["document", "copy_of"]].to_numpy().tolist() == [
        ["2026-03-04-kestmark-ledger.txt", "2026-03-03-harbor-wire.txt"]
    ]
