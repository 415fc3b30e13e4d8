import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semkg.language import analyse, times
from semkg.model import Document

FRIDAY = datetime.date(2026, 3, 6)


def sentence(text):
    (analysis,) = analyse([Document(text)])
    return analysis.sentences[0]


def found(text, today=FRIDAY):
    parsed = sentence(text)
    return [
        (parsed.words(t.first, t.stop), t.date and t.date.isoformat(), t.unit)
        for t in times.find(parsed, today)
    ]


@pytest.mark.parametrize(
    ("text", "words", "date"),
    [
        ("The dam collapsed early Monday.", "Monday", "2026-03-02"),
        ("The council will vote on Monday.", "Monday", "2026-03-09"),
        ("The council voted on Friday.", "Friday", "2026-03-06"),
        ("She said the search would continue through Sunday.", "Sunday", "2026-03-08"),
        ("The ferry was scheduled to sail on Tuesday.", "Tuesday", "2026-03-10"),
        ("The trial begins on Tuesday.", "Tuesday", "2026-03-10"),
        ("The road is closed, and has been since Tuesday.", "Tuesday", "2026-03-03"),
        ("The judge postponed the hearing until Wednesday.", "Wednesday", "2026-03-11"),
        ("Six people died in Wednesday's fire.", "Wednesday", "2026-03-04"),
        ("The council will vote next Tuesday.", "next Tuesday", "2026-03-10"),
        ("The council voted last Friday.", "last Friday", "2026-02-27"),
        ("The council voted Monday of last week.", "Monday of last week", "2026-02-23"),
        ("The council voted yesterday.", "yesterday", "2026-03-05"),
        ("The council voted today.", "today", "2026-03-06"),
        ("The council will vote tomorrow.", "tomorrow", "2026-03-07"),
        ("The council will vote tonight.", "tonight", "2026-03-06"),
        ("The barn burned down last night.", "last night", "2026-03-05"),
        ("The barn burned down two days ago.", "two days ago", "2026-03-04"),
        ("The barn burned down on March 2.", "March 2", "2026-03-02"),
        ("The barn burned down on Dec. 20.", "Dec. 20", "2025-12-20"),
        ("The mill will reopen on Dec. 20.", "Dec. 20", "2026-12-20"),
        ("The barn burned down on Monday, March 2.", "Monday, March 2", "2026-03-02"),
        ("The barn burned down on 2 March 2021.", "2 March 2021", "2021-03-02"),
        ("The barn burned down on June 9, 2021.", "June 9, 2021", "2021-06-09"),
        ("The barn burned down on 2021-06-09.", "2021-06-09", "2021-06-09"),
        ("The barn burned down on February 30, 2021.", "February 30, 2021", None),
        ("He came back the following Monday.", "Monday", None),
        ("The judge moved the trial to April 9.", "April 9", None),
    ],
)
def test_days(text, words, date):
    assert found(text) == [(words, date, "day")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She found the leak in October.", ("October", "2025-10-01", "month")),
        ("His trial begins in October.", ("October", "2026-10-01", "month")),
        ("The mill closed in May 2019.", ("May 2019", "2019-05-01", "month")),
        ("The mill closed last week.", ("last week", "2026-02-23", "week")),
        ("The mill closed last month.", ("last month", "2026-02-01", "month")),
        ("The mill closed earlier this year.", ("earlier this year", "2026-01-01", "year")),
        ("The mill opened in 1952.", ("1952", "1952-01-01", "year")),
        ("The mill closed about two years ago.", ("two years ago", None, "year")),
    ],
)
def test_longer_units(text, expected):
    assert found(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "She writes for the Sunday Times.",
        "She told USA Today about the leak.",
        "The market opens every Monday.",
        "Few people keep horses today.",
        "It worries today's youth.",
        "Theresa May left the meeting.",
        "The rain may stop the march.",
        "The plant employs 2000 people.",
        "Prices doubled over the last year.",
        "The geese usually leave in October.",
    ],
)
def test_what_is_no_time(text):
    assert found(text) == []


def test_only_absolute_times_have_dates_in_an_undated_document():
    parsed = sentence("The mill, which opened on June 9, 1952, closed on Monday.")
    assert [(t.date, t.relative) for t in times.find(parsed, None)] == [
        (datetime.date(1952, 6, 9), False),
        (None, True),
    ]


@given(st.dates())
def test_a_weekday_lies_within_a_week_on_the_side_of_its_tense(today):
    parsed = sentence("The dam failed on Monday, and the council will meet on Thursday.")
    past, future = times.find(parsed, today)
    assert past.date is None or (past.date.weekday() == 0 and 0 <= (today - past.date).days < 7)
    if today.year < datetime.MAXYEAR:
        assert future.date.weekday() == 3
        assert 0 <= (future.date - today).days < 7


def test_on_a_sunday_this_week_could_be_either():
    sunday = datetime.date(2026, 3, 1)
    assert found("The council meets this week.", sunday) == [("this week", None, "week")]


def test_two_months_share_a_year():
    assert [date for _, date, _ in found("It rained in December and January 2019.")] == [
        "2018-12-01",
        "2019-01-01",
    ]


@pytest.mark.parametrize(("dateline", "day"), [("March 5", 5), ("Mar. 6", 6), ("February 5", 6)])
def test_today_is_the_datelines_day_if_that_is_just_before(dateline, day):
    text = f"OSLO, {dateline} (Harbor Wire) -- The council voted today."
    (analysis,) = analyse([Document(text, date=FRIDAY)])
    assert [time.date.day for time in analysis.sentences[0].times] == [day]
