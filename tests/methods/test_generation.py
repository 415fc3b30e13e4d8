"""What `khan` and `vanderwende` have in common: their realisation, and what both promise."""

import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semkg import Document
from semkg.realise.clauses.forms import clauses
from semkg.realise.clauses.naming import cast_of
from semkg.realise.clauses.paragraph import Writer
from semkg.summary import Budget

both = pytest.mark.parametrize("method", ["khan", "vanderwende"])

# Each must come out whole, whichever of its events is chosen.
GUARDED = [
    "The fire did not contaminate the water.",
    "A faulty valve may have caused the explosion.",
    "The valve reportedly caused the explosion.",
    "Corvane Bank denied that it had run out of cash.",
    "Corvane Bank rejected rumours that staff had stolen the cash.",
    "Prosecutors said the treasurer stole the money.",
    "According to prosecutors, the treasurer stole the money.",
    "The treasurer stole the money, according to prosecutors.",
    "The treasurer is accused of stealing the money and burning the books.",
    "Lorrick Steel will close the mill if the government ends the subsidy.",
    "If the government ends the subsidy, Lorrick Steel will close the mill.",
    "Lorrick Steel will close the mill, unless the subsidy continues.",
    "The council failed to repair the dam.",
    "Residents fear that the river will flood the town.",
    "The ministry banned smoking in cars that carry children.",
    "The mayor did not resign because the dam failed.",
    "Police said the driver ran a red light, but witnesses blamed the fog.",
]


@pytest.fixture(scope="module")
def stated(reports):
    """Each wording of an event of the last sentence, on its own."""

    def of(text):
        (report,) = reports(text)
        writer, sentence = Writer(cast_of([report]), Budget(100)), report.sentences[-1]
        found = (c for e in sentence.events for c in clauses(report, sentence, [e.predicate.token]))
        return {writer.sentences([c])[0].text for c in found if writer.admits(c)}

    return of


@pytest.fixture(scope="module")
def story(reports, flood_folder):
    return reports(*(path.read_text("utf-8") for path in sorted(flood_folder.iterdir())[:3]))


@pytest.mark.parametrize("text", GUARDED)
def test_no_event_loses_the_words_that_keep_it_from_being_a_fact(stated, text):
    assert stated(text) == {text}


@both
def test_neither_method_states_a_guarded_event_alone(reports, written, method):
    found = written(reports(*GUARDED[:10]), method=method, compression=1, words=200)
    assert len(found) >= 5
    sources = [source for sentence in found for source in sentence.sources]
    assert {s.text[start:end] for s in sources for start, end in s.cuts} <= {","}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The old hall was destroyed by a fire.", {"A fire destroyed the old hall."}),
        ("The town has been cut off by floods.", {"The town has been cut off by floods."}),
        ("The bridge has been closed by engineers.", {"Engineers have closed the bridge."}),
        ("The dam failed, police said on Monday.", {"Police said the dam failed."}),
        ("In 1964, the state built the dam.", {"The state built the dam in 1964."}),
        ("However, Ana Ruiz, 54, won the vote.", {"Ana Ruiz won the vote."}),
        (
            "Ana Ruiz won the vote and thanked the town.",
            {"Ana Ruiz won the vote.", "Ana Ruiz thanked the town."},
        ),
        ("Mayor Ana Ruiz spoke. She vetoed the budget.", {"Ana Ruiz vetoed the budget."}),
        ("Winds of up to 35 m.p.h. were expected.", {"Winds of up to 35 m.p.h. were expected."}),
        ("Ana Ruiz spoke. Her plan failed.", {"Ana Ruiz's plan failed."}),
        ("Ana Ruiz wrote a long memo on leaks. Staff burned the memo.", {"Staff burned the memo."}),
        ("She vetoed the budget.", set()),
        ('"The managers are thieves," Halloway said.', set()),
        ("Did the mayor steal the money?", set()),
        (
            Document("The dam failed on Monday.", date=datetime.date(2026, 3, 6)),
            {"The dam failed on March 2, 2026."},
        ),
    ],
)
def test_clauses_are_made_from_roles(stated, text, expected):
    assert stated(text) == expected


@both
@settings(max_examples=8)
@given(limit=st.integers(4, 120), unit=st.sampled_from(["words", "bytes"]), verbatim=st.booleans())
def test_a_summary_keeps_its_budget_and_cites(story, written, method, limit, unit, verbatim):
    limit *= 8 if unit == "bytes" else 1
    found = written(story, method=method, verbatim=verbatim, **{unit: limit})
    text = " ".join(sentence.text for sentence in found)
    assert len(text.split() if unit == "words" else text.encode()) <= limit
    assert text or limit < 50
    texts = {report.entry.name: report.text for report in story}
    for sentence in found:
        assert sentence.sources[0].relation == "wording"
        assert all(texts[s.document][s.start : s.end] == s.text for s in sentence.sources)
        assert not (verbatim and sentence.sources[0].cuts)


@both
def test_headings_and_sentences_of_no_interest_stay_out(reports, written, method):
    story = reports("Fire guts the hall\n\nFire destroyed the hall. Traders lost forty stalls.")
    found = written(story, {story[0].entry.key: [1, 0, 1]}, method=method)
    assert [sentence.text for sentence in found] == ["Traders lost forty stalls."]


@both
def test_whole_sentences_stand_in_where_no_clause_can_be_made(reports, written, method):
    assert [s.text for s in written(reports("What a day it was!"), method=method)] == [
        "What a day it was!"
    ]
    assert written(reports("Fire destroyed the hall."), method=method, words=3) == []


@both
def test_a_stored_collection_is_summarized_the_same_each_time(flood, method):
    first, second = (flood.summarize(method=method) for _ in range(2))
    assert first == second and 60 < len(first.text.split()) <= 100
