from itertools import combinations

import pytest

from semkg import updating
from semkg.workers import pool
from tests.graphs import article, clean_build


@pytest.fixture(scope="package")
def documents():
    """Forty, of which one cannot be used."""
    triples = list(combinations(range(8), 3))[:39]
    return [article("empty"), *(article(f"d{i}", *triple) for i, triple in enumerate(triples))]


@pytest.fixture(scope="package")
def expected(database, documents):
    """Their graph when this process parses them."""
    return clean_build(database, documents)


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    """So that work is still waiting when the first documents are stored."""
    monkeypatch.setattr(pool, "TASK", (2, 10_000))
    monkeypatch.setattr(pool, "AHEAD", 2)
    monkeypatch.setattr(updating, "STORE", (5, 10_000))
