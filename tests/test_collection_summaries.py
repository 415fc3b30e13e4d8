"""Summaries through the facade: the same for the same documents, and sound at the edges."""

import json

import pytest

import semkg
from semkg import briefing, summarizing
from semkg.graph import scratch
from semkg.graph.store import Store
from semkg.rendering import plain
from tests.graphs import SENTENCES, after_statements, article, nodes_of, projections


def test_the_summary_is_the_same_in_any_order_process_and_hash_seed(flood, flood_folder, run):
    files, expected = sorted(flood_folder.iterdir()), json.loads(plain.json(flood.summarize()))
    for seed, order in (("1", files[::-1]), ("2", files[3:] + files[:3])):
        done = run("summarize", *order, "--format", "json", env={"PYTHONHASHSEED": seed})
        assert json.loads(done.stdout) == expected


def test_names_do_not_decide_what_is_said(database):
    texts = [(0, 1), (1, 0), (3, 4), (4, 3)]
    summaries = {
        semkg.summarize(
            [article(name, *text) for name, text in zip(names, texts, strict=True)],
            words=20,
            database=database,
        ).text
        for names in ("abcd", "dcba", "xqzm")
    }
    assert len(summaries) == 1


def test_one_sentence_is_its_own_summary(database):
    (sentence,) = semkg.summarize(SENTENCES[0], database=database).sentences
    assert sentence.text == sentence.sources[0].text == SENTENCES[0]


def test_a_one_off_summary_takes_the_options_for_reading(database, tmp_path):
    (tmp_path / "rows.csv").write_text(f'words,paper\n"{SENTENCES[0]}",A\n"{SENTENCES[3]}",B\n')
    reading = {"text_column": "words", "source_column": "paper", "date": "2026-03-04"}
    (sentence,) = semkg.summarize(tmp_path, database=database, source="A", **reading).sentences
    assert (sentence.sources[0].text, str(sentence.sources[0].date)) == (SENTENCES[0], "2026-03-04")


def test_unrelated_sentences_have_no_edges_and_still_give_a_summary(collection):
    texts = ["A volcano erupted in Iceland.", "Chess players demanded higher prizes."]
    collection.add(texts)
    edges = "MATCH (e:Event)-[:SIMILAR]-() WHERE e.semkg_id STARTS WITH $collection RETURN e"
    assert collection.cypher(edges).empty
    sentences = collection.summarize().sentences
    assert sentences and {s.sources[0].text for s in sentences} <= set(texts)
    assert list(collection.clusters()["events"]) == [1, 1]


@pytest.mark.parametrize(
    ("documents", "options"),
    [
        ([], {}),
        (["", "  \n"], {}),
        ("Bananas, apples and pears.", {"words": 1}),
        (SENTENCES[0], {"words": 1}),
        (SENTENCES[0], {"bytes": 5}),
    ],
)
def test_nothing_to_say_is_an_error_and_not_an_empty_summary(database, documents, options):
    with pytest.raises(semkg.NothingFound):
        semkg.summarize(documents, database=database, **options)


def test_a_collection_that_was_emptied_says_so(collection):
    collection.add(article("a", 0))
    collection.remove("a")
    with pytest.raises(semkg.NothingFound, match="no documents"):
        collection.summarize()


@pytest.mark.parametrize("interrupted", [None, "documents/create", "ranking/page_rank"])
def test_a_one_off_summary_leaves_nothing(database, interrupted):
    def interrupt(name, _):
        if name == interrupted:
            raise KeyboardInterrupt

    with after_statements(interrupt) as seen:
        try:
            semkg.summarize([article("a", 0, 1), article("b", 1, 2)], database=database)
        except KeyboardInterrupt:
            assert interrupted
    (name,) = {p["collection"] for statement, p in seen if statement == "documents/create"}
    assert interrupted in {None, *dict(seen)}
    assert nodes_of(database, name) == 0
    assert not projections(database) & {p.get("graph") for n, p in seen if n != "ranking/drop"}


def test_a_sweep_spares_live_work(database):
    documents = [article("a", 0, 1), article("b", 1, 2)]
    expected = semkg.summarize(documents, database=database)

    def sweep(name, _):
        if name in ("linking/vectors", "ranking/page_rank"):
            with type(database)() as other:
                scratch.sweep(other)

    with after_statements(sweep):
        assert semkg.summarize(documents, database=database) == expected


@pytest.mark.parametrize("write", [semkg.summarize, briefing.brief_once])
def test_a_one_off_summary_whose_documents_were_swept_fails(database, monkeypatch, write):
    real = summarizing.summarize

    def swept(store, options):
        summary = real(store, options)
        Store(database, store.name).drop()
        return summary

    monkeypatch.setattr(summarizing, "summarize", swept)
    with pytest.raises(semkg.Unavailable, match="again"):
        write(SENTENCES[0], database=database)
