import pytest

from semkg.realise import paragraph
from semkg.realise.flaws import GRAVE, LAST_RESORT, SERIOUS
from semkg.realise.wordings import Editor
from tests.stories import story


@pytest.fixture
def wordings(database):
    """Every wording of a document's last sentence, with its price."""

    def of(report):
        editor = Editor(story(database, report))
        return {w.text: w.price(()) for w in editor.wordings(editor.story.claims[-1])}

    return of


@pytest.fixture
def written(database):
    """The fullest wordings of the sentences that hold some words, as one paragraph."""

    def write(reports, *marks):
        editor = Editor(story(database, *reports))
        claims = [next(c for c in editor.story.claims if m in c.sentence.text) for m in marks]
        return [
            line.text for line in paragraph.lines(editor, [editor.wordings(c)[0] for c in claims])
        ]

    return write


@pytest.mark.parametrize(
    ("sentence", "shorter"),
    [
        (
            "The ferry, which was built in 1971, sank near the harbour.",
            "The ferry sank near the harbour.",
        ),
        ("Oslo, a city of hills, won the vote.", "Oslo won the vote."),
        (
            "A pipe exploded under the station, flooding two platforms.",
            "A pipe exploded under the station.",
        ),
        ("The council (which has nine members) closed the pool.", "The council closed the pool."),
        (
            "Speaking in Oslo, the minister announced a new tax.",
            "The minister announced a new tax.",
        ),
        (
            "The airline said in a statement that it had lost money.",
            "The airline said that it had lost money.",
        ),
        (
            "A fire closed the tunnel, trapping six cars, police said.",
            "A fire closed the tunnel, police said.",
        ),
        (
            "The charity Aidlink, which runs six clinics, left the region, police said.",
            "The charity Aidlink left the region, police said.",
        ),
    ],
)
def test_asides_can_be_cut(wordings, sentence, shorter):
    assert {sentence, shorter} <= set(wordings(sentence))


@pytest.mark.parametrize(
    "sentence",
    [
        "The treasurer stole the money, prosecutors said.",
        "The treasurer stole the money, according to prosecutors.",
        "The mill will close, if the subsidy ends.",
        "The mill will close when the subsidy ends.",
        "The crew did not leave because the ship was sinking.",
        "The city banned vans that burn diesel in its old town.",
        "Exports grew faster than imports did.",
        "The storm closed roads, schools, and offices.",
        "Debts grew by $4 million — a heavy burden — the bank reported.",
        "The mayor was expelled after guards stopped his car, saying that he was drunk.",
        'Fans called the tower "bold" and "graceful," while neighbours called it a blight.',
        "Nora Quist took the money, an accusation that she denies.",
        '"The ferry, which was old, sank," the captain said.',
    ],
)
def test_speakers_conditions_limits_and_quotations_stay_whole(wordings, sentence):
    assert list(wordings(sentence)) == [sentence]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("However, the council also closed a school.", "The council closed a school."),
        (
            "Bakers were forbidden, for instance, to sell milk.",
            "Bakers were forbidden to sell milk.",
        ),
        ("But, Nora Quist said, the school will close.", "Nora Quist said the school will close."),
    ],
)
def test_connectives_always_go(wordings, sentence, expected):
    assert list(wordings(f"Rain fell. {sentence}")) == [expected]


@pytest.mark.parametrize(
    ("sentence", "kept"),
    [
        ("Police said the arrest of Per Lund, 43, considered a ringleader, was a blow.", "Lund,"),
        ("Per Lund, 56, who sold a million records, has written a book.", "Lund,"),
        ("Reporters said that the mill, which opened in 1996, produced half the flour.", "flour"),
    ],
)
def test_no_cut_takes_a_predicate_or_a_needed_comma(wordings, sentence, kept):
    assert all(kept in text and "56 has" not in text for text in wordings(sentence))


def test_an_accusing_label_is_not_carried_into_another_sentence(wordings):
    text = "Rivals spoke of the traitor Peter Quist. Quist opened a bakery in Oslo."
    assert list(wordings(text)) == ["Peter Quist opened a bakery in Oslo."]


@pytest.mark.parametrize(
    "note",
    [
        "The desk will send stories and photos on the fire at noon.",
        "The bureau will send the following for Monday.",
        "WATCH Heavy snow closed the pass near Bergen.",
    ],
)
def test_notes_to_editors_and_a_pages_buttons_are_a_last_resort(wordings, note):
    assert min(wordings(note).values()) >= LAST_RESORT


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Six trains stopped Monday.", "Six trains stopped on March 2, 2026."),
        (
            "Six trains have been idle since Monday.",
            "Six trains have been idle since March 2, 2026.",
        ),
        ("Six trains will run on Monday.", "Six trains will run on March 9, 2026."),
        ("Six trains stopped yesterday in Oslo.", "Six trains stopped on March 3, 2026, in Oslo."),
        ("Six people left after Monday's vote.", "Six people left after the March 2 vote."),
        ("Six mills closed in May and June 2019.", "Six mills closed in May and June 2019."),
        ("Six people left after this week's vote.", "Six people left after this week's vote."),
        (
            "Six people spent Monday night in a barn.",
            "Six people spent the night of March 2, 2026, in a barn.",
        ),
        (
            "Six people left after this year's long strike.",
            "Six people left after the 2026 long strike.",
        ),
        ("Six mills closed last year.", "Six mills closed in 2025."),
        ("Six mills closed last November.", "Six mills closed in November 2025."),
    ],
)
def test_a_relative_time_becomes_a_date(wordings, sentence, expected):
    assert list(wordings((4, sentence))) == [expected]


def test_a_weekday_stays_in_an_undated_document(wordings):
    assert list(wordings("Six trains stopped Monday.")) == ["Six trains stopped Monday."]


def test_the_year_is_given_once(written):
    text = "Six trains stopped on Monday. Two ferries sank on Tuesday."
    assert written([(4, text)], "trains", "ferries") == [
        "Six trains stopped on March 2, 2026.",
        "Two ferries sank on March 3.",
    ]


@pytest.mark.parametrize("reference", ["She", "Quist", "The mayor"])
def test_a_first_mention_is_the_full_one(wordings, reference):
    text = f"Mayor Nora Quist opened a school. {reference} rejected a new tax on Oslo hotels."
    assert list(wordings(text)) == ["Mayor Nora Quist rejected a new tax on Oslo hotels."]


def test_a_later_mention_is_short(written):
    reports = ["Mayor Nora Quist will open a school.", "Teachers thanked Mayor Nora Quist."]
    assert written(reports, "school", "Teachers")[1] == "Teachers thanked Quist."


def test_a_shared_surname_is_not_used_alone(written):
    reports = [
        "Judge Nora Quist fined a driver.",
        "Peter Quist sold a farm.",
        "Lawyers praised Judge Nora Quist.",
    ]
    assert written(reports, "fined", "farm", "Lawyers")[2] == "Lawyers praised Nora Quist."


def test_a_description_becomes_its_first_mention(wordings):
    text = "Clerks found a memo on staff cuts. The memo angered nurses."
    assert list(wordings(text)) == ["A memo on staff cuts angered nurses."]


@pytest.mark.parametrize(
    ("sentence", "least"),
    [
        ("That was a mistake.", GRAVE),
        ("They refused to pay.", GRAVE),
        ("The decision angered farmers.", SERIOUS),
        ("Another team left in June.", SERIOUS),
        ("The two who fled were seen in Bergen.", SERIOUS),
        ("Six miles away, a barn fell down.", SERIOUS),
        ("Nordic Ferries is unique, he says.", GRAVE),
        ("The harbour needs a new crane, according to Lindqvist.", SERIOUS),
        ("We think the plan is mad.", GRAVE),
    ],
)
def test_what_leans_on_missing_context_has_a_price(wordings, sentence, least):
    assert min(wordings(f"Snow fell on Oslo. {sentence}").values()) >= least


def test_words_from_inside_a_quotation_are_never_offered(wordings):
    assert wordings('Nora Quist said: "We are angry. The owners are thieves."') == {}


def test_clauses_of_one_subject_merge_and_keep_their_tenses(written):
    reports = [
        "Nordic Ferries Inc. sold two ships.",
        "Nordic Ferries Inc. will open a route to Riga.",
    ]
    assert written(reports, "sold", "Riga") == [
        "Nordic Ferries Inc. sold two ships and will open a route to Riga."
    ]


@pytest.mark.parametrize(
    "first",
    [
        "Nora Quist will open a school.",
        "Nora Quist did not open a school.",
        "Nora Quist said a rival opened a school.",
        "In 2019, Nora Quist opened a school.",
    ],
)
def test_no_merge_spreads_a_modal_negation_speaker_or_time(written, first):
    assert len(written([first, "Nora Quist cut ten jobs."], "school", "jobs")) == 2


def test_an_undated_sentence_from_another_time_says_when_it_was_reported(written):
    reports = [
        (3, "Troops entered Lund on Monday. Shops closed."),
        (20, "Troops moved their barricades. Markets opened."),
    ]
    assert written(reports, "entered", "Shops", "moved", "Markets") == [
        "Troops entered Lund on March 2, 2026.",
        "Shops closed.",
        "Troops moved their barricades (reported March 20).",
        "Markets opened.",
    ]


def test_a_first_date_that_is_a_reports_has_its_year(written):
    reports = [(3, "Troops entered Lund."), (20, "Shops reopened on Monday.")]
    assert written(reports, "entered", "reopened") == [
        "Troops entered Lund (reported March 3, 2026).",
        "Shops reopened on March 16.",
    ]


def test_old_news_in_the_present_tense_says_when_it_was_reported(written):
    reports = [(3, "The union has refused to talk."), (25, "A strike ended on Monday.")]
    assert written(reports, "union") == ["The union has refused to talk (reported March 3, 2026)."]


def test_a_whole_sentence_gets_no_date_and_pays_for_that(database):
    found = story(database, (3, "The union has refused to talk."), (25, "A strike ended Monday."))
    claim = next(claim for claim in found.claims if "union" in claim.sentence.text)
    (whole,), (dated,) = (Editor(found, verbatim).wordings(claim) for verbatim in (True, False))
    assert whole.text == "The union has refused to talk."
    assert whole.price(()) > dated.price(())


def test_a_lasting_truth_needs_no_date(written):
    reports = [(3, "Troops entered Lund on Monday."), (20, "Lund lies on a plain.")]
    assert written(reports, "entered", "plain")[1] == "Lund lies on a plain."


def test_the_year_is_given_again_after_a_date_of_another_year(written):
    text = "Six trains stopped on Monday. A tram line opened in 1999. Two ferries sank on Tuesday."
    assert (
        written([(4, text)], "trains", "tram", "ferries")[2] == "Two ferries sank on March 3, 2026."
    )
