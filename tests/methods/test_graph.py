import datetime
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import semkg
from semkg.realise.dates import MONTHS
from semkg.rendering import summaries
from semkg.similarity import words
from tests.stories import dated

TRAPS = [
    json.loads(line) for line in Path(__file__).with_name("meaning.jsonl").read_text().splitlines()
]


@pytest.fixture
def summary(database):
    return lambda *reports, **options: semkg.summarize(
        dated(*reports), database=database, **options
    )


@pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: trap["kind"])
def test_meaning_survives(database, trap):
    documents = [
        semkg.Document(d["text"], date=datetime.date.fromisoformat(d["date"]))
        for d in trap["documents"]
    ]
    text = semkg.summarize(documents, words=trap["words"], database=database).text
    assert all(re.search(pattern, text, re.I) for pattern in trap["must_match"]), text
    assert not any(re.search(pattern, text, re.I) for pattern in trap["must_not_match"]), text


def test_the_flood(flood):
    found = flood.summarize()
    assert re.match(r"The Skellin Dam (collapsed|burst).* March 2, 2026", found.sentences[0].text)
    days = [sentence.sources[0].date for sentence in found.sentences[1:]]
    assert days == sorted(days)
    assert found.text.count("26 ") + found.text.count(" 26.") == 1
    assert not re.search(
        r"\b(four|six|11|seventeen|23) (people|dead)|to 11|day\b", found.text, re.I
    )
    for sentence in found.sentences:
        if re.search("crack|ignored|failed to act", sentence.text):
            assert re.search("den(y|ie)|alleg|claim|accus|rumou?r", sentence.text)


@settings(max_examples=12)
@given(st.integers(20, 500), st.sampled_from(["words", "bytes"]), st.booleans())
def test_every_word_is_cited_and_the_budget_holds(flood, flood_folder, length, unit, verbatim):
    limit = length if unit == "words" else 7 * length
    found = flood.summarize(verbatim=verbatim, **{unit: limit})
    assert 0 < len(found.text.split() if unit == "words" else found.text.encode()) <= limit
    dates = {*words.stems(" ".join(MONTHS)), "2025", "2026", "week", *map(str, range(1, 32))}
    for sentence in found.sentences:
        for source in sentence.sources:
            assert (flood_folder / source.document).read_text()[
                source.start : source.end
            ] == source.text
        cited = " ".join(s.text for s in sentence.sources if s.relation != "agreement")
        assert set(words.content_stems(sentence.text)) <= set(words.stems(cited)) | dates
        assert not verbatim or sentence.text == sentence.sources[0].text


def test_copies_count_once(summary):
    wire = "Dockers ended their strike at Port Ilm. Ships began to unload grain and timber."
    found = summary(wire, wire + " ", wire + "  ", "The strike at Port Ilm was ended by dockers.")
    assert found.sentences[0].reports == 2
    assert "d3" in {source.document for source in found.sentences[0].sources}


def test_an_overtaken_forecast_goes(summary):
    found = summary(
        (2, "A storm hit Port Ilm. The harbour will close on Tuesday because of the storm."),
        (4, "A storm hit Port Ilm on Monday. The harbour stayed open."),
    )
    assert "will close" not in found.text


def test_a_disputed_figure_is_said_to_be(summary):
    found = summary(
        (2, "A rockfall killed four people."), (2, "Nine people were killed by a rockfall.")
    )
    assert (
        found.text
        == "Nine people were killed by a rockfall (disputed: another report says four dead)."
    )
    assert [(s.document, s.relation) for s in found.sentences[0].differing] == [
        ("d0", "contradiction")
    ]


def test_events_follow_in_their_order(summary):
    found = summary(
        (6, "Divers raised two engines from the Lund ferry on Friday."),
        (2, "The Lund ferry sank off Port Ilm on Monday."),
        (4, "Police arrested three officers of the Lund ferry on Wednesday. It sank on Monday."),
    )
    assert re.search("sank.*arrested.*raised", found.text)


def test_a_short_summary_beats_filler(summary):
    found = summary("A barge hit the Lund bridge. That was odd. They left. Who knew?", words=200)
    assert found.text == "A barge hit the Lund bridge."


def test_explain_marks_the_cuts(summary):
    text = "The Lund ferry, which was built in 1971, sank in a storm with forty cars aboard."
    explained = summaries.explanation(summary(text, words=12))
    assert "The Lund ferry[-, which was built in 1971,-] sank" in explained
    assert f"d0, undated, 0-{len(text)}" in explained
    assert re.search(r"rank 0\.\d+, community \d", explained)


def test_markdown_cites_and_keeps_text_as_text(database):
    document = semkg.Document("A barge hit the Lund bridge.", "a_b", title="<b>Crash</b> [x](y)")
    assert summaries.markdown(semkg.summarize(document, database=database)) == (
        "A barge hit the Lund bridge. \\[1\\]\n\n**Sources**\n\n"
        '1. "\\<b\\>Crash\\</b\\> \\[x\\](y)", a\\_b'
    )


def test_a_corrected_toll_replaces_the_larger_one_of_its_day(summary):
    text = summary(
        (3, "The death toll from the landslide in Lund reached 97, officials said."),
        (3, "The landslide's death toll in Lund rose to 97, but police revised it down to 54."),
        (2, "A landslide buried a street in Lund on Monday, killing 40 people."),
    ).text
    assert "54" in text
    assert "reached 97" not in text
    assert "disputed" not in text


def test_of_few_documents_the_opening_is_told_before_what_leans_on_it(summary):
    text = summary(
        "Peter Quist has stood by his cousin Nora Lund since both were convicted of fraud. "
        "The pair lost an appeal in Oslo, and the fraud case goes to the supreme court. "
        "Lawyers expect a ruling in the spring."
    ).text
    assert text.startswith("Peter Quist has stood by")


def test_a_reprint_disputes_nothing_when_its_original_is_out_of_scope(flood):
    day = datetime.date(2026, 3, 4)
    text = flood.summarize(since=day, until=day).text
    assert "Seventeen people" in text
    assert "disputed" not in text
    assert " 11" not in text


def test_a_dispute_is_told_even_if_only_the_smaller_figure_is_in_a_usable_sentence(summary):
    found = summary(
        (2, "A fire destroyed a hostel in Lund, killing 12 people."),
        (2, "It killed 30 people at the hostel in Lund, they said."),
    )
    assert "12 people (disputed: another report says 30 dead)" in found.text
