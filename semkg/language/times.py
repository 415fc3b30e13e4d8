"""Words that name a time, and the dates that they mean.

A reader takes the place where a time might begin and returns it, or None. A date that the sentence
leaves open is None: a wrong date would be printed as a fact.
"""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Literal

from semkg.language.references.lexicon import MONTHS, WEEKDAYS
from semkg.language.references.tense import FUTURE, PAST, direction, is_perfect, means_nowadays
from semkg.model import Sentence, Time
from semkg.syntax import Tree

Unit = Literal["day", "week", "month", "year"]

_SHORT_MONTHS = {name[:3]: n for name, n in MONTHS.items()} | {"sept": 9}
_ANY_MONTH = MONTHS | _SHORT_MONTHS | {f"{name}.": n for name, n in _SHORT_MONTHS.items()}
_UNITS: dict[str, Unit] = {"day": "day", "week": "week", "month": "month", "year": "year"}
_STEPS = {"last": PAST, "this": 0, "next": FUTURE}
_NEAR_DAYS = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_COUNTS = {"a": 1} | {
    word: n for n, word in enumerate("one two three four five six seven eight nine ten".split(), 1)
}
_HABITS = frozenset("every each any".split())
_ELSEWHERE = frozenset("a one that following previous preceding same recent first second".split())
_ARTICLES = frozenset("the his her its their our my your 's".split())
_ROUGHLY = frozenset(
    """about around almost nearly than over some least to or and half - only just exactly
    until""".split()
)
_DATELINE = 60  # characters before the prose
_DATELINE_DAY = re.compile(r", ([A-Z][a-z]+)\.? (\d{1,2})\b")
_ROUND = 10  # from this count, "years ago" is seldom exact
_BEFORE_TIME = frozenset(
    "in since until till by from of during before after between through early late mid".split()
)
_PROMISES = frozenset("will 'll would shall until due expected planned scheduled set".split())
_USUALLY = frozenset("usually typically normally annually average traditionally".split())
_DAY_PARTS = frozenset("morning afternoon evening night".split())
_STARTS = frozenset([*WEEKDAYS, *_ANY_MONTH, *_STEPS, *_NEAR_DAYS, *_COUNTS])
_DAY = re.compile(r"(0?[1-9]|[12][0-9]|3[01])(?:st|nd|rd|th)?")
_YEAR = re.compile(r"1[5-9][0-9][0-9]|20[0-9][0-9]")
_ISO = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def find(sentence: Sentence, today: datetime.date | None) -> tuple[Time, ...]:
    """The sentence's times in order. `today` is the document's date, if it has one."""
    words = [token.text.lower() for token in sentence.tokens]
    starts = [i for i, word in enumerate(words) if word in _STARTS or word[:1].isdigit()]
    found: list[Time] = []
    reader = _Reader(sentence, words, today)
    for i in starts:
        if not found or i >= found[-1].stop:
            found += filter(None, [reader.read(i)])
    return tuple(found)


def _shift(today: datetime.date, unit: Unit, count: int) -> datetime.date:
    """The first day of the day, week, month or year that lies `count` of them from today."""
    if unit == "day":
        return today + datetime.timedelta(count)
    if unit == "week":
        return today + datetime.timedelta(7 * count - today.weekday())
    if unit == "year":
        return datetime.date(today.year + count, 1, 1)
    year, month = divmod(today.year * 12 + today.month - 1 + count, 12)
    return datetime.date(year, month + 1, 1)


def _date(year: int, month: int, day: int) -> datetime.date | None:
    with suppress(ValueError):
        return datetime.date(year, month, day)
    return None


def written_on(opening: str, published: datetime.date) -> datetime.date:
    """A report from "OSLO, March 2" may be published a day or two later. Its "today" is March 2."""
    for month, day in _DATELINE_DAY.findall(opening[-_DATELINE:]):
        named = _ANY_MONTH.get(month.lower()), int(day)
        for days in (0, 1, 2) if published.toordinal() > 2 else ():
            date = published - datetime.timedelta(days)
            if (date.month, date.day) == named:
                return date
    return published


class _Reader:
    def __init__(self, sentence: Sentence, words: list[str], today: datetime.date | None) -> None:
        self.sentence = sentence
        self.tokens = sentence.tokens
        self.words = words
        self.today = today

    def word(self, i: int) -> str:
        return self.words[i] if 0 <= i < len(self.words) else ""

    def read(self, i: int) -> Time | None:
        word = self.words[i]
        if word in _COUNTS:
            return self.ago(i)
        if word in _NEAR_DAYS:
            return self.near_day(i)
        if word in _STEPS:
            return self.stepped(i)
        if word in WEEKDAYS:
            return self.weekday(i, i, None)
        if word in _ANY_MONTH:
            return self.month(i, i, None)
        return self.iso(i) or self.day_first(i) or self.ago(i) or self.year(i)

    def relative(
        self,
        first: int,
        stop: int,
        unit: Unit,
        resolve: Callable[[datetime.date], datetime.date | None],
    ) -> Time:
        with suppress(ValueError, OverflowError):  # beyond the calendar's ends
            return Time(first, stop, self.today and resolve(self.today), unit, True)
        return Time(first, stop, None, unit, True)

    @cached_property
    def tree(self) -> Tree:
        return Tree(self.tokens)

    def in_name(self, i: int) -> bool:
        """ "Sunday Times", "Good Friday", "USA Today", "Theresa May", but not "in Rome Monday"."""
        token = self.tokens[i]
        if not token.text[0].isupper():
            return False
        if self.word(i - 1) in ("good", "black", "bloody", "super", "easter", "palm", "ash", "usa"):
            return self.tokens[i - 1].text[0].isupper()
        if token.label in ("DATE", "TIME"):
            return self.word(i + 1) in ("times", "telegraph", "mirror", "herald", "express")
        return (token.label != "" and self.words[i] not in WEEKDAYS) or (
            token.head > i and token.dep == "compound" and self.tokens[i + 1].text[0].isupper()
        )

    def near_day(self, i: int) -> Time | None:
        """ "yesterday", "tomorrow"."""
        word = self.words[i]
        if self.in_name(i) or (word != "tonight" and means_nowadays(self.tree, i)):
            return None
        first, count = i, _NEAR_DAYS[word]
        if self.word(i - 2) == "day" and self.word(i - 1) in ("before", "after") and count:
            first, count = i - 2 - (self.word(i - 3) == "the"), 2 * count
        elif self.word(i - 1) in ("ago", "week"):  # "a year ago today" is a different day
            return Time(i, i + 1, None, "day", True)
        return self.relative(first, i + 1, "day", lambda today: _shift(today, "day", count))

    def stepped(self, i: int) -> Time | None:
        """ "last week", "next Tuesday", "this morning", "last March"."""
        step, word = _STEPS[self.words[i]], self.word(i + 1)
        if self.word(i - 1) in _ARTICLES or self.word(i + 2) == "of":
            return None  # "the last week of June", "her next year"
        if word in WEEKDAYS:
            return self.weekday(i, i + 1, step)
        if word in _ANY_MONTH:
            return self.month(i, i + 1, step)
        if (step, word) == (PAST, "night") or (
            step == 0 and word in ("morning", "afternoon", "evening")
        ):
            word = "day"
        elif word == "day" or word not in _UNITS:
            return None
        unit = _UNITS[word]
        first = i - (self.word(i - 1) in ("earlier", "later"))
        if unit == "week" and self.today and self.today.weekday() == 6:
            return Time(first, i + 2, None, unit, True)  # a Sunday may end a week or begin it
        return self.relative(first, i + 2, unit, lambda today: _shift(today, unit, step))

    def ago(self, i: int) -> Time | None:
        """ "two days ago". With "about" or "more than", no date would say the same."""
        if self.word(i + 2) != "ago" or not (unit := _UNITS.get(self.word(i + 1).rstrip("s"))):
            return None
        word = self.words[i]
        count = int(word) if re.fullmatch("[0-9]{1,2}", word) else _COUNTS.get(word)
        if count is None or count >= _ROUND or self.word(i - 1) in _ROUGHLY:
            return Time(i, i + 3, None, unit, True)
        return self.relative(i, i + 3, unit, lambda today: _shift(today, unit, -count))

    def weekday(self, first: int, i: int, step: int | None) -> Time | None:
        """ "Monday", "last Monday", "Monday, March 2", "Monday of last week"."""
        if self.word(i - 1) in _HABITS or self.word(i - 2) == "every" or self.in_name(i):
            return None
        after = i + 1 + (self.word(i + 1) in (",", "of"))
        full = self.read(after) if self.word(after) not in WEEKDAYS and self.starts(after) else None
        wanted = WEEKDAYS[self.words[i]]
        if full and full.unit == "day" and self.word(after) not in (*_NEAR_DAYS, *_STEPS):
            return Time(first, full.stop, full.date, "day", full.relative)
        if full and full.unit == "week" and self.word(after) in _STEPS:
            monday = full.date
            return self.relative(
                first, full.stop, "day", lambda _: monday and _shift(monday, "day", wanted)
            )
        if step is None and self.anchored_elsewhere(i):
            return Time(first, i + 1, None, "day", True)
        return self.relative(first, i + 1, "day", lambda today: self.day_of_week(today, i, step))

    def starts(self, i: int) -> bool:
        return self.word(i) in _STARTS or self.word(i)[:1].isdigit()

    def anchored_elsewhere(self, i: int) -> bool:
        """ "the following Monday" and "that March" count from another time than the document's."""
        token, before = self.tokens[i], self.word(i - 1)
        if self.word(i + 1) in _DAY_PARTS:
            return before in _ELSEWHERE
        if token.dep in ("compound", "nmod", "poss") or i == 0 or self.tokens[i - 1].head != i:
            return False
        return before in _ELSEWHERE or before in _STEPS or before == "the"

    def day_of_week(self, today: datetime.date, i: int, step: int | None) -> datetime.date | None:
        back = (today.weekday() - WEEKDAYS[self.words[i]]) % 7
        ahead = -back % 7
        if step:  # nobody calls yesterday "last Monday", so it may well be the one before
            gap = (ahead if step == FUTURE else back) or 7
            return _shift(today, "day", step * gap) if gap > 1 else None
        if back == 0:
            return today
        side = direction(self.tree, i)
        if side == PAST and is_perfect(self.tree, i):
            return None  # "have been summoned to Chicago on Tuesday"
        if self.tokens[i].dep in ("poss", "compound") and self.word(i + 1) not in _DAY_PARTS:
            # The verb says little about "Monday's flood": only a near day is safe.
            near = (back if side == PAST else ahead) <= 4
            side = PAST if side is None and back <= 2 else side if near else None
        if side == FUTURE and back <= 2 and _PROMISES.isdisjoint(self.words):
            return None  # a bare present tense is too weak to overrule "yesterday"
        if side == FUTURE:
            return _shift(today, "day", ahead)
        # Tomorrow's weekday in the past tense is often a report from another time zone.
        return _shift(today, "day", -back) if side == PAST and ahead > 1 else None

    def month(self, first: int, i: int, step: int | None) -> Time | None:
        """ "March 2", "March 2, 2026", "March 2026", "in March"."""
        if not self.tokens[i].text[0].isupper() or self.word(i - 1) in _HABITS:
            return None
        after = i + 1 + (self.word(i + 1) == "." and self.words[i] not in MONTHS)
        if day := _DAY.fullmatch(self.word(after)):
            return self.dated(first, i, after + 1, int(day[1]), step)
        time = self.dated(first, i, i + 1, None, step)
        if time.stop > i + 1:
            return time
        before = self.word(i - 1)
        expected = step is not None or before in _BEFORE_TIME or self.tokens[i].label == "DATE"
        if self.words[i] not in MONTHS or self.tokens[i].pos == "AUX" or not expected:
            return None
        habit = step is None and not _USUALLY.isdisjoint(self.words)
        return None if habit or self.in_name(i) or self.word(i - 2) == "fourth" else time

    def day_first(self, i: int) -> Time | None:
        """ "2 March 2026", "2nd of March"."""
        month = i + 1 + (self.word(i + 1) == "of")
        if self.word(month) not in _ANY_MONTH or not self.tokens[month].text[0].isupper():
            return None
        if not (day := _DAY.fullmatch(self.words[i])) or _DAY.fullmatch(self.word(month + 1)):
            return None
        first = i - (self.word(i - 1) == "the" and month > i + 1)
        return self.dated(first, month, month + 1, int(day[1]), None)

    def dated(self, first: int, i: int, stop: int, day: int | None, step: int | None) -> Time:
        """The month at `i`, with any year that follows `stop`."""
        month = _ANY_MONTH[self.words[i]]
        unit: Unit = "day" if day else "month"
        after = stop + (self.word(stop) in (",", "of"))
        if self.is_year(after):
            return Time(
                first, after + 1, _date(int(self.words[after]), month, day or 1), unit, False
            )
        if self.word(after) in _STEPS and self.word(after + 1) == "year":
            years = _STEPS[self.words[after]]
            return self.relative(
                first, after + 2, unit, lambda today: _date(today.year + years, month, day or 1)
            )
        ranged = (
            day
            and self.word(stop) in ("-", "–", "to", "and")
            and (self.word(stop + 1)[:1].isdigit() or self.word(stop) in ("-", "–"))
        )
        if step is None and not day and (shared := self.shared_year(stop)):
            return Time(first, stop, _date(shared, month, 1), unit, False)
        if step is None and (ranged or self.anchored_elsewhere(i)):
            return Time(first, stop, None, unit, True)
        return self.relative(first, stop, unit, lambda t: self.day_of_year(t, i, day, step))

    def shared_year(self, i: int) -> int | None:
        """The year that "February" has in "February and March 2003"."""
        joined = self.word(i) in ("and", "or", "to", "through", "-", "–")
        year = i + 2 + (self.word(i + 2) in (",", "of"))
        later = _ANY_MONTH.get(self.word(i + 1), 0) - _ANY_MONTH.get(self.word(i - 1), 0)
        if not (joined and self.word(i + 1) in _ANY_MONTH and self.is_year(year)):
            return None
        return int(self.words[year]) - (later < 0)

    def day_of_year(
        self, today: datetime.date, i: int, day: int | None, step: int | None
    ) -> datetime.date | None:
        """Choose the year that the text leaves out."""
        month = _ANY_MONTH[self.words[i]]
        if any(_YEAR.fullmatch(word) and int(word) != today.year for word in self.words[:i]):
            return None  # "He left in 1990 and was back by March"
        months = month - today.month + ((day - today.day) / 31 if day else 0)
        if step:
            years = step if months * step <= 0 else 0
        elif step == 0 or abs(months) < 1:
            years = 0
        elif (side := direction(self.tree, i)) is None:
            years = -round(months / 12)
            if abs(months + 12 * years) > 3:
                return None
        else:
            years = side if months * side < 0 else 0
            if abs(months + 12 * years) > 10.5:  # "moved the trial to April 6", written in March
                return None
        return _date(today.year + years, month, day or 1)

    def iso(self, i: int) -> Time | None:
        """ "2026-03-02", in one token or five."""
        if self.word(i + 1) != "-" and "-" not in self.words[i]:
            return None
        for stop in (i + 1, i + 5):
            if stop <= len(self.words) and _ISO.fullmatch(text := self.sentence.words(i, stop)):
                return Time(i, stop, _date(*map(int, text.split("-"))), "day", False)
        return None

    def is_year(self, i: int) -> bool:
        """Four digits that count nothing, as they do in "2000 people" and "$1999"."""
        if not _YEAR.fullmatch(self.word(i)) or self.word(i + 1) in ("gmt", "utc", "%", "percent"):
            return False
        token = self.tokens[i]
        return token.label == "DATE" or (
            token.label in ("", "CARDINAL") and token.dep != "nummod" and self.word(i - 1) != "$"
        )

    def year(self, i: int) -> Time | None:
        if not self.is_year(i):
            return None
        if self.tokens[i].label != "DATE" and self.word(i - 1) not in _BEFORE_TIME:
            return None
        return Time(i, i + 1, datetime.date(int(self.words[i]), 1, 1), "year", False)
