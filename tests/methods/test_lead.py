import datetime

from semkg import Document

OLD = Document("Rain fell. The river rose.", id="old", date=datetime.date(2026, 3, 1))
NEW = Document(
    "Dam fails\n\nThe dam failed at dawn. Water covered the whole of the lower town. Schools shut.",
    id="new",
    date=datetime.date(2026, 3, 2),
)


def texts(sentences):
    return [sentence.text for sentence in sentences]


def test_it_is_the_start_of_the_latest_document_without_its_heading(reports, written):
    found = written(reports(OLD, NEW, "An undated note was found."), method="lead")
    assert texts(found) == [
        "The dam failed at dawn.",
        "Water covered the whole of the lower town.",
        "Schools shut.",
    ]
    assert all(NEW.text[s.sources[0].start : s.sources[0].end] == s.text for s in found)


def test_it_stops_at_the_first_sentence_that_does_not_fit(reports, written):
    assert texts(written(reports(OLD, NEW), method="lead", words=8)) == ["The dam failed at dawn."]


def test_it_is_empty_only_if_nothing_fits(reports, written):
    both = reports(OLD, NEW)
    assert texts(written(both, method="lead", words=2)) == ["Schools shut."]
    assert texts(written(both, method="lead", bytes=10)) == ["Rain fell."]
    assert written(both, method="lead", bytes=9) == []


def test_it_leaves_out_what_is_of_no_interest(reports, written):
    found = written(reports(NEW), {NEW.key: [1, 0, 0, 1]}, method="lead")
    assert texts(found) == ["Schools shut."]


def test_a_quotation_that_is_cut_short_is_closed(reports, written):
    quote = reports('"The offer is an insult. The managers are thieves," Halloway said.')
    assert texts(written(quote, method="lead", words=6)) == ['"The offer is an insult."']
