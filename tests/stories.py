"""Stories for tests of wording and relations, through the real parser and database."""

import datetime

import semkg
from semkg import updating
from semkg.graph.scratch import scratch
from semkg.methods import Task
from semkg.methods.graph import ranked_story
from semkg.summary import Options


def dated(*reports):
    """Documents from texts, or from (day of March 2026, text). The 2nd is a Monday."""
    pairs = ((None, report) if isinstance(report, str) else report for report in reports)
    return [
        semkg.Document(text, f"d{i}", day and datetime.date(2026, 3, day))
        for i, (day, text) in enumerate(pairs)
    ]


def story(database, *reports):
    with scratch(database) as store:
        updating.add(store, dated(*reports))
        options = Options()
        return ranked_story(Task(store, store.reports(store.catalogue()), options.budget, options))
