import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster.hierarchy import fcluster, linkage

import semkg
from semkg.similarity import documents, stories


def vectors(seed, size):
    chance = random.Random(seed)
    return [
        np.array(
            [(term, chance.randint(100, 400)) for term in chance.sample(range(40), 6)],
            documents.ENTRY,
        ).tobytes()
        for _ in range(size)
    ]


@given(st.integers(0, 10**6), st.integers(2, 40), st.sampled_from([0.03, 0.06, 0.1]), st.booleans())
def test_groups_are_those_of_scipys_average_linkage(seed, size, least, forgetful):
    given_vectors = vectors(seed, size)
    index = documents.VectorIndex(given_vectors)
    cosines = np.array([index.scores(vector) for vector in given_vectors]) / documents.UNIT
    tree = linkage(1 - cosines[np.triu_indices(size, 1)], "average")
    labels = fcluster(tree, 1 - least, "distance")
    expected = sorted(np.flatnonzero(labels == label).tolist() for label in set(labels))
    with pytest.MonkeyPatch.context() as patch:
        if forgetful:
            patch.setattr(stories, "KEPT_SCORES", 2 * size)
        assert stories.group(given_vectors, least) == expected


def test_equal_vectors_are_one_story_and_empty_ones_stand_alone():
    assert stories.stories(vectors(1, 1) * 5 + [b"", b""]) == [[0, 1, 2, 3, 4], [5], [6]]


def test_the_flood_is_one_story_among_others(newsroom):
    found = newsroom.stories()
    assert list(found["story"]) == [1, 2, 3, 4]
    assert list(found["documents"]) == [8, 3, 3, 1]
    flood = found.iloc[0]
    assert (flood["independent"], str(flood["first"]), str(flood["last"])) == (
        7,
        "2026-03-02",
        "2026-03-06",
    )
    titles = newsroom.documents().set_index("document")["title"]
    assert flood["headline"] == titles[flood["members"][0]]
    assert found.iloc[3]["headline"].startswith("Beekeepers")
    assert len(newsroom.stories(limit=2)) == 2
    with pytest.raises(semkg.InvalidInput, match="limit"):
        newsroom.stories(limit=-1)
