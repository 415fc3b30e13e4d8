import pytest

from semkg import Document, language, methods
from semkg.graph.store import Store
from semkg.model import Entry, Report
from semkg.summary import Options


@pytest.fixture(scope="session")
def reports():
    """Texts or documents as a method gets them, by the real parser."""

    def analysed(*texts):
        documents = [t if isinstance(t, Document) else Document(t) for t in texts]
        found = []
        for analysis in language.analyse(documents):
            d, events = analysis.document, sum(len(s.events) for s in analysis.sentences)
            entry = Entry(
                d.key, d.name, d.hash, d.date, None, None, None, d.key, False, events, b""
            )
            found.append(Report(entry, d.text, analysis.sentences, analysis.entities))
        return sorted(found, key=lambda report: report.entry.hash)

    return analysed


@pytest.fixture(scope="session")
def written(database):
    """The sentences that a method writes on some reports. It ranks in the real GDS."""

    def write(reports, interest=None, **options):
        chosen = Options(**options)
        store = Store(database, "test-methods")
        return methods.write(methods.Task(store, reports, chosen.budget, chosen, interest))

    return write
