from semkg.graph import linking
from tests.graphs import article, clean_build, snapshot


def test_many_small_batches_give_the_graph_of_one(collection, database, monkeypatch):
    documents = [article(f"d{n}", n % 8, (n // 2 + 1) % 8, (3 * n + 2) % 8) for n in range(9)]
    whole = clean_build(database, documents)
    for name in ("BATCH", "PAIRS", "KEPT_PROFILES", "OPEN_BYTES"):
        monkeypatch.setattr(linking, name, 2)
    collection.add(documents)
    assert snapshot(database, collection.name) == whole
