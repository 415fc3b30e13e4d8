import csv
import datetime
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import semkg


def test_a_verb_is_found_in_any_form_and_by_its_synonyms(flood):
    found = flood.events(verb="destroy")
    assert len(found) >= 3 and found["object"].str.contains("Tanners Bridge").all()
    for form in ("Destroyed", "destroys", "demolish"):
        assert flood.events(verb=form).equals(found)
    assert set(flood.events(verb="fled")["verb"]) == {"flee"}
    assert "find" in set(flood.events(verb="found")["verb"])


def test_subject_and_object_are_roles_and_not_positions(flood):
    declared = flood.events(subject="Corrowin", verb="declare", object="emergency")
    assert sorted(declared["source"]) == ["Harbor Wire", "Orrow Courier"]  # one is a passive
    assert flood.events(subject="emergency", verb="declare").empty
    assert not flood.events(subject="dams", verb="collapse").empty


def test_a_name_also_finds_its_surname_and_pronouns(flood):
    assert {"Drevnik", "he"} <= set(flood.events(subject="Tomas Drevnik")["subject"])


def test_who_said_what_about_something(flood):
    found = flood.events(speaker="Drevnik", text="missing", verb="remain")
    assert list(found["event"]) == ["five people remained missing"]
    assert list(found["speaker"]) == ["Tomas Drevnik"]


def test_place_and_entity(flood):
    assert flood.events(place="Dunhallow", verb="open")["event"].str.contains("Shelters").all()
    assert not flood.events(place="Dunhallow").empty
    assert set(flood.events(entity="Belmonde")["date"]) == {
        datetime.date(2026, 3, 5),
        datetime.date(2026, 3, 6),
    }


def test_what_is_not_told_as_a_fact_is_marked(flood):
    found = flood.events()
    unsure = found["negated"] | found["modality"].notna() | found["condition"].notna()
    assert list(found["event"].str.startswith("[")) == list(unsure)
    assert flood.events(verb="crack")["event"].str.match(r"\[(denied|negated)").all()
    conditional = flood.events(verb="evacuate", until="2026-03-03")["event"]
    assert conditional.str.match(r"\[.*if the Orrow River rose").all() and len(conditional)


def test_rows_point_into_the_text_and_the_latest_come_first(flood, flood_folder):
    found = flood.events(verb="search")
    assert found["date"].is_monotonic_decreasing
    for row in found.itertuples():
        text = (flood_folder / row.document).read_text(encoding="utf-8")
        assert text[row.start : row.end] == row.sentence
    assert flood.events(verb="search", limit=2)["event"].tolist() == found["event"].tolist()[:2]


def test_source_and_dates(newsroom):
    day = datetime.date(2026, 3, 4)
    found = newsroom.events(source="orrow courier", since=day, until=day)
    assert set(found["document"]) == {"2026-03-04-orrow-courier.txt"}
    assert newsroom.events(since=day).attrs["notes"] == ["Left out 4 undated documents."]
    assert newsroom.events(source="Board News", text="sirens").empty
    with pytest.raises(semkg.NothingFound, match="Harbor Wire"):
        newsroom.events(source="Harbour")
    for wrong in ({"since": "March"}, {"since": day, "until": "2026-01-01"}, {"verb": " "}):
        with pytest.raises(semkg.InvalidInput):
            newsroom.events(**wrong)


@pytest.mark.parametrize("text", ["C++", "and/or"])
def test_symbols_are_text(newsroom, text):
    assert set(newsroom.events(text=text)["document"]) == {"software-0"}


@settings(max_examples=25)
@given(
    st.sampled_from(["subject", "verb", "object", "place", "speaker", "text"]),
    st.text("`'\"\\*(){}$:~^é ", max_size=6),
)
def test_no_text_is_syntax(flood, field, text):
    assert flood.events(**{field: f"{text} zq"}).empty
    assert flood.events(**{field: f"{text}`"}).empty


def test_the_command(flood, run):
    done = run("events", "-c", flood.name, "--verb", "crack", "--limit", 2, "--format", "json")
    assert [row["verb"] for row in json.loads(done.stdout)] == ["crack", "crack"]
    assert done.returncode == 0 and "first 2" in done.stderr
    none = run("events", "-c", flood.name, "--text", "`", "--format", "csv")
    assert none.returncode == 1 and "No event matches" in none.stderr
    assert "negated" in next(csv.reader(none.stdout.splitlines()))
