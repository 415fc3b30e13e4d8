import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semkg.errors import InvalidInput
from semkg.reading import ReadOptions, dates

DAY = datetime.date(2026, 3, 2)
BODY = "Crews closed the port on Monday and left the passengers on the quay."


@given(
    st.dates(datetime.date(1971, 1, 1), datetime.date(2068, 1, 1)),
    st.sampled_from(
        "%F|%Y/%m/%d|%Y.%m.%d|%Y%m%d|%FT23:59:59-08:00|%Y%m%dT101500Z|%Y%m%d101500|%B %d, %Y"
        "|%d %B %Y|%d-%b-%y|%d%b%Y|%b. %d %Y 4:20 PM|%A, %d %b %Y 00:10:00 +0900|%Y-%b-%d"
        "|%a %b %d 10:15:00 +0000 %Y|10:15 %B %d, %Y|%d/%m/%Y|%d.%m.%y 10:15|%d. %m. %Y".split("|")
    ),
)
def test_spellings(date, spelling):
    assert dates.parse(date.strftime(spelling), "dmy") == date


@pytest.mark.parametrize(
    "value",
    ["2nd of March 2026", "MARCH 2ND, 2026", "46083", "46083.5", "1772409600", "1772409600000"],
)
def test_ordinals_and_counts(value):
    assert dates.parse(value, None) == DAY


@pytest.mark.parametrize(
    "value", ["", "n/a", "10:15", "2026", "2026-03", "March 2026", "2 days ago"]
)
def test_what_names_no_day_gives_no_date(value):
    assert dates.parse(value, None) is None


@pytest.mark.parametrize("value", ["2026-02-30", "31/31/2026", "123"])
def test_a_wrong_date_is_named(value):
    with pytest.raises(InvalidInput, match=value):
        dates.parse(value, None)


def test_an_ambiguous_date_needs_an_order(one, reason):
    for name, content in [
        ("a.csv", f"date,text\n03/02/2026,{BODY}"),
        ("03-02-2026.txt", BODY),
        ("a.txt", f"Port shut\n\nPublished 03/02/2026\n\n{BODY}"),
    ]:
        assert "--date-order" in reason(name, content)
        assert one(name, content, date_order="mdy").date == DAY
        assert one(name, content, date_order="dmy").date == datetime.date(2026, 2, 3)
        assert one(name, content, date=DAY).date == DAY
    with pytest.raises(InvalidInput, match="ymd"):
        ReadOptions(date_order="ymd")


def test_other_rows_settle_the_order_unless_they_disagree(load):
    table = "date,text\n02/03/2026,One.\n25/03/2026,Two.\n"
    assert load("a.csv", table)[0].date == DAY
    assert "'02/03/2026'" in load("a.csv", table + "03/25/2026,Three.")[0].reason


@pytest.mark.parametrize(
    ("name", "date"),
    [
        ("2026-03-02-port.txt", DAY),
        ("port_20260302.txt", DAY),
        ("port 2 March 2026.txt", DAY),
        ("notes-1.2.10.txt", None),
        ("12345678.txt", None),
        ("2026-13-45.txt", None),
    ],
)
def test_a_date_in_the_name(one, name, date):
    assert one(name, BODY).date == date


def test_a_row_keeps_its_own_date(load):
    rows = load("export-2026-04-01.csv", "date,text\n2026-03-02,One.")
    assert rows[0].date == DAY


@pytest.mark.parametrize(
    ("start", "title", "date", "source"),
    [
        ("", None, None, None),
        ("Port shut\n\n", "Port shut", None, None),
        ("Port shut\n", "Port shut", None, None),
        ("Port shut\n=========\n", "Port shut", None, None),
        ("Strike shuts a port\nin the U.S.\n\n", "Strike shuts a port in the U.S.", None, None),
        ("By " + "A" * 300 + " x.\n\n", None, None, None),
        ("It rained.\n\n", None, None, None),
        ("It was a cold and windy day when the ferry company's\n", None, None, None),
        ("SELLE, March 2, 2026 (Coast Wire) - ", None, DAY, "Coast Wire"),
        ("Port shut\nSelle (AFP) — ", "Port shut", None, "AFP"),
        ("Port shut\n\nSELLE — March 2, 2026 — ", "Port shut", DAY, None),
        ("Port shut\n\n(Coast Wire) -- ", "Port shut", None, "Coast Wire"),
        (
            "Port shut\nBy Ada Lunn, Selle Post\nMonday, 2 March 2026\n\n",
            "Port shut",
            DAY,
            "Selle Post",
        ),
        ("Port shut\n\nBy Ada Lunn, Staff Writer\n\n", "Port shut", None, None),
        ("Title: Port shut\nDate: 2026-03-02\nSource: Bay FM\n\n", "Port shut", DAY, "Bay FM"),
        ("Port shut\n\nThe pact of March 2, 2026 (Annex) - a failure. ", "Port shut", None, None),
        (
            "NASA halts launch (Update) - again\n\n",
            "NASA halts launch (Update) - again",
            None,
            None,
        ),
    ],
)
def test_what_the_first_lines_say(one, start, title, date, source):
    document = one("a.txt", start + BODY)
    assert (document.title, document.date, document.source) == (title, date, source)


def test_the_source_in_a_name_and_the_overrides(one):
    assert one("2026-03-02-selle-gazette.txt", BODY).source == "Selle Gazette"
    assert one("2026-03-02-strike-news.txt", BODY).source is None
    document = one("2020-01-01.txt", f"SELLE (AFP) - {BODY}", date=DAY, source="Mine")
    assert (document.date, document.source) == (DAY, "Mine")
