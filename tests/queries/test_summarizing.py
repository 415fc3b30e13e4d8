"""The scope of a summary: stories, filters, topics, entities and what is new."""

import datetime
import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import semkg
from semkg.summarizing import scope


def cited(sentences):
    return {p.document for s in sentences for p in s.sources if p.relation == "wording"}


def subjects(summary):
    """For each paragraph, what its sources are about: "2026" is the flood."""
    return [{p.document.split("-")[0] for s in ss for p in s.sources} for ss in summary.paragraphs]


def test_each_main_story_has_a_paragraph_of_its_own(newsroom):
    summary = newsroom.summarize(words=120)
    assert subjects(summary)[0] == {"2026"}
    assert sorted(map(sorted, subjects(summary)[1:])) == [["chess"], ["software"]]
    assert summary.text.count("\n\n") == 2
    assert summary.notes[0].startswith("Left out 1 other story (1 document).")


def test_a_short_summary_keeps_to_the_largest_story(newsroom):
    summary = newsroom.summarize(words=40)
    assert subjects(summary) == [{"2026"}]
    assert "3 other stories (7 documents)" in summary.notes[0]


@settings(max_examples=8)
@given(st.integers(15, 160), st.booleans())
def test_all_paragraphs_together_keep_to_the_budget(newsroom, size, in_bytes):
    if in_bytes:
        assert len(newsroom.summarize(bytes=6 * size).text.encode()) <= 6 * size
    else:
        assert len(newsroom.summarize(words=size).text.split()) <= size


def test_a_story_is_picked_by_its_number(newsroom):
    members = newsroom.stories().set_index("story")["members"]
    summary = newsroom.summarize(story=3)
    assert cited(summary.sentences) <= set(members[3]) and not summary.notes
    with pytest.raises(semkg.NothingFound, match="no story 5"):
        newsroom.summarize(story=5)


def test_unrelated_documents_each_get_a_paragraph_whatever_their_ids_and_order(others, database):
    documents = [others[0], others[3], others[6]]
    summary = semkg.summarize(documents, database=database)
    assert sorted(map(sorted, subjects(summary))) == [["bees"], ["chess"], ["software"]]
    renamed = [replace(document, id=str(i)) for i, document in enumerate(reversed(documents))]
    assert semkg.summarize(renamed, database=database).text == summary.text


def test_source_and_dates(newsroom):
    summary = newsroom.summarize(source="orrow courier", until=datetime.date(2026, 3, 2))
    assert cited(summary.sentences) == {"2026-03-02-orrow-courier.txt"}
    summary = newsroom.summarize(since=datetime.date(2026, 4, 1))
    assert (subjects(summary), summary.notes) == ([{"chess"}], ("Left out 4 undated documents.",))
    with pytest.raises(semkg.NothingFound, match="4 undated"):
        newsroom.summarize(since=datetime.date(2030, 1, 1))


def test_a_large_story_is_sampled_with_its_latest_and_without_its_copies(flood, monkeypatch):
    monkeypatch.setattr(scope, "MOST", 3)
    summary = flood.summarize(words=300)
    used = {p.document for s in summary.sentences for p in s.sources}
    assert len(used) <= 3 and "2026-03-04-kestmark-ledger.txt" not in used
    assert "26" in summary.text and "of a story's 8 documents" in summary.notes[0]


@pytest.fixture(params=[200, 0], ids=["small", "large"])
def either_size(request, monkeypatch):
    monkeypatch.setattr(scope, "SMALL", request.param)


@pytest.mark.usefixtures("either_size")
class TestFocus:
    def test_a_topic_keeps_other_matters_out(self, newsroom):
        assert all("siren" in s.text for s in newsroom.summarize(about="the siren").sentences)
        assert subjects(newsroom.summarize(about="satellite firmware")) == [{"software"}]

    def test_a_brief_need_not_be_met_word_for_word(self, newsroom):
        brief = (
            "Describe the collapse of the dam. Include casualties, the rescue, "
            "and any criminal investigation of its operator."
        )
        assert subjects(newsroom.summarize(about=brief)) == [{"2026"}]

    @pytest.mark.parametrize(
        "topic",
        [
            "volcanoes",
            "earthquake damage",
            "water on Mars",
            "Why are wetlands threatened? What do governments and companies do to preserve them?",
        ],
    )
    def test_a_topic_that_is_not_covered_finds_nothing(self, newsroom, topic):
        with pytest.raises(semkg.NothingFound, match="Nothing found"):
            newsroom.summarize(about=topic)

    def test_a_topic_does_not_bring_back_a_stale_figure(self, newsroom):
        text = newsroom.summarize(about="maintenance records").text
        assert "records" in text and "23" not in text

    def test_a_figure_is_followed_into_other_words(self, newsroom):
        text = newsroom.summarize(about="death toll").text
        assert "26" in text and "Upper Tarn" not in text

    def test_one_item_of_a_list_is_enough(self, newsroom):
        assert "Insurers" in newsroom.summarize(about="insurance and compensation").text

    def test_an_entity(self, newsroom):
        summary = newsroom.summarize(entity="Haldemar")
        assert "resigned" in summary.text and "missing" not in summary.text
        with pytest.raises(semkg.NothingFound):
            newsroom.summarize(entity="Haldemar", about="honey")


def test_a_topic_needs_a_word(flood):
    with pytest.raises(semkg.InvalidInput, match="no word"):
        flood.summarize(about=" the ")


def test_following_the_flood_from_day_to_day(collection, flood_folder):
    def read():
        return collection.documents()["read"].sum()

    collection.add(sorted(flood_folder.glob("2026-03-02*")))
    first = collection.summarize(new=True)
    assert (first.text, read()) == (collection.summarize().text, 0)
    assert collection.summarize(new=True, mark_read=True).text == first.text

    collection.add(flood_folder / "2026-03-03-harbor-wire.txt")
    tuesday = collection.summarize(new=True, words=200, mark_read=True)
    assert cited(tuesday.sentences) == {"2026-03-03-harbor-wire.txt"}
    assert "11" in tuesday.text
    assert "Tanners Bridge" not in tuesday.text and "6,000" not in tuesday.text

    collection.add(flood_folder / "2026-03-04-kestmark-ledger.txt")  # a reprint
    for mark, marked in (False, 3), (True, 4), (False, 4):
        with pytest.raises(semkg.NothingFound, match="nothing new"):
            collection.summarize(new=True, mark_read=mark)
        assert read() == marked


@pytest.mark.parametrize(
    ("day", "text", "news"),
    [
        (6, "The Aule mine fire killed 19 miners.", True),
        (4, "The Aule mine fire killed 7 miners.", False),
        (6, "Twelve miners were killed by the Aule mine fire.", False),
        (6, "The Aule mine did not reopen its eastern shaft.", True),
    ],
)
def test_a_later_figure_or_a_reversal_is_news(collection, day, text, news):
    known = "The Aule mine fire killed 12 miners. The Aule mine reopened its eastern shaft."
    collection.add(semkg.Document(known, date=datetime.date(2026, 1, 5)))
    collection.summarize(mark_read=True)
    collection.add(semkg.Document(text, date=datetime.date(2026, 1, day)))
    if news:
        assert collection.summarize(new=True).text == text
    else:
        with pytest.raises(semkg.NothingFound, match="nothing new"):
            collection.summarize(new=True)


def test_only_the_scope_is_marked_and_only_after_a_summary(collection, others):
    collection.add(others)
    with pytest.raises(semkg.NothingFound, match="fits"):
        collection.summarize(words=1, mark_read=True)
    collection.summarize(source="Board News", mark_read=True)
    listed = collection.documents()
    assert list(listed[listed["read"]]["document"]) == ["chess-0", "chess-1", "chess-2"]


def test_a_timeline_has_the_scope_of_a_summary(newsroom, run):
    lines = newsroom.timeline(limit=5)
    assert len(lines) == 5 and "3 other stories" in lines.attrs["notes"][0]
    assert all(name.startswith("2026") for names in lines["sources"] for name in names)
    done = run("timeline", "-c", newsroom.name, "--about", "chess", "--format", "json")
    assert {name[:5] for row in json.loads(done.stdout) for name in row["sources"]} == {"chess"}


def test_no_line_of_a_timeline_disputes_itself(collection):
    def timeline(name, text):
        collection.add(semkg.Document(text, name, datetime.date(2026, 3, 2)))
        return list(collection.timeline().itertuples())

    timeline("a", "A fire destroyed the Eskby market on Monday, killing 12 people.")
    (line,) = timeline("b", "A fire swept through the Eskby market on Monday and killed 30 people.")
    assert not set(line.sources) & set(line.contradicted_by)
    (line,) = timeline("b", "A fire killed 30 people at the Eskby market on Monday.")
    assert "30 people" in line.event and "says 12" in line.event
    assert (line.sources, line.contradicted_by) == (["b"], ["a"])


def test_a_stored_summary_loads_neither_the_parser_nor_scipy(flood):
    code = "import semkg, sys; semkg.Collection(sys.argv[1]).summarize(); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code, flood.name], capture_output=True, text=True)
    loaded = set(done.stdout.split())
    assert "semkg.summarizing" in loaded and not loaded & {"spacy", "scipy", "wordfreq"}
