"""What a sentence costs beside others, and where it stands."""

import pytest

from semkg.methods.graph import order, repeats
from semkg.realise.wordings import Editor
from tests.stories import story

MILL = (
    2,
    "A fire destroyed a flour mill in Lund on Monday. "
    "The fire began in a grain dryer, investigators in Lund said.",
)
FOREST = (20, "A fire burned 900 hectares of pine forest near Bergen on Thursday.")


@pytest.fixture
def offered(database):
    editor = Editor(story(database, MILL, FOREST))
    claims = [
        next(claim for claim in editor.story.claims if mark in claim.sentence.text)
        for mark in ("mill", "dryer", "forest")
    ]
    return editor, [editor.wordings(claim)[0] for claim in claims]


def test_a_detail_costs_less_after_its_own_lead_than_after_another_incident(offered):
    _, (mill, dryer, forest) = offered
    own, other = ([*order.flaws([lead, dryer])][1] for lead in (mill, forest))
    assert 2 * sum(flaw.price for flaw in own) < sum(flaw.price for flaw in other)


def test_a_noun_of_another_incident_is_a_false_antecedent(offered):
    editor, wordings = offered
    borrowed = repeats.compare(editor, wordings)[1]["borrowed noun"]
    assert borrowed.tolist() == [[False] * 3, [False, False, True], [False] * 3]


def test_a_detail_stays_with_its_lead(offered):
    _, (mill, dryer, forest) = offered
    assert order.ordered(forest, [dryer, mill]) == [forest, mill, dryer]
    assert order.ordered(mill, [forest, dryer]) == [mill, dryer, forest]
