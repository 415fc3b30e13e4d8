import math

import pytest

from semkg.relations import agreement, series
from semkg.relations.figures import figures
from tests.stories import story


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The blast killed at least twelve people.", [(12, math.inf, "dead", "")]),
        (
            "Twenty-one people died and 1,200 were injured.",
            [(21, 21, "dead", ""), (1200, 1200, "injured", "")],
        ),
        ("The death toll rose to 40 from 31.", [(40, 40, "dead", "")]),
        ("Nine people are still missing.", [(9, 9, "missing", "")]),
        ("Two bombs killed ten soldiers.", [(2, 2, None, "bomb"), (10, 10, "dead", "soldier")]),
        ("The state gave $2.5 million.", [(2.5e6, 2.5e6, None, "$")]),
        ("A 62-year-old man found three more bodies in 1999.", []),
    ],
)
def test_figures(database, sentence, expected):
    (claim,) = story(database, sentence).claims
    assert [(f.value, f.most, f.harm, f.unit) for f in figures(claim)] == expected


def toll(database, *reports):
    (found,) = series.find(story(database, *reports))
    return found.current.value, [f.value for f in found.earlier], [f.value for f in found.rivals]


def test_the_current_figure_is_the_latest_and_not_the_largest(database):
    reports = (2, "A rockfall killed 30 people."), (3, "The death toll was lowered to 8.")
    assert toll(database, *reports) == (8, [30], [])


def test_two_lower_bounds_of_one_day_do_not_conflict(database):
    reports = (
        (2, "A rockfall killed at least four people."),
        (2, "At least six people died in a rockfall."),
    )
    assert toll(database, *reports) == (6, [4], [])


def test_exact_figures_of_one_day_conflict(database):
    reports = (2, "A rockfall killed four people."), (2, "Nine people were killed by a rockfall.")
    assert toll(database, *reports) == (9, [], [4])


def test_a_reprint_has_the_date_of_its_original(database):
    first = "A rockfall at the Orlam quarry killed four people. Crews dug all night."
    reports = (
        (2, first),
        (3, "The death toll at the quarry rose to nine."),
        (4, first + " Snow fell."),
    )
    assert toll(database, *reports) == (9, [4], [])


def test_tolls_of_different_places_are_not_one_figure(database):
    reports = (
        (2, "A storm killed 30 people in Jamaica."),
        (4, "A storm killed 50 people in Mexico."),
    )
    assert series.find(story(database, *reports)) == []


def relations(database, first, *others):
    found = story(database, first, *others)
    main = next(claim.main for claim in found.claims if claim.sentence.text == first)
    related = (agreement.agreeing(found, main), agreement.contradicting(found, main))
    return tuple(sorted(claim.sentence.text for claim in claims) for claims in related)


def test_swapped_figures_do_not_agree(database):
    same, swapped = (
        "On Monday the blast killed 4 people and injured 10 people.",
        "The blast killed 10 people and injured 4 people.",
    )
    first = "The blast killed 4 people and injured 10 people."
    assert relations(database, first, same, swapped)[0] == [same]


def test_agreement_and_contradiction(database):
    agrees, denies = (
        "The tunnel was closed by the council.",
        "The council did not close the tunnel.",
    )
    others = agrees, denies, "The council may close the tunnel.", "The council painted the tunnel."
    assert relations(database, "The council closed the tunnel.", *others) == ([agrees], [denies])


def test_a_denial_contradicts(database):
    denial = "The owner denied that the tunnel leaked."
    assert relations(database, "The tunnel leaked.", denial) == ([], [denial])


def test_swapped_roles_are_another_event(database):
    assert relations(database, "The bank sued the builder.", "The builder sued the bank.") == (
        [],
        [],
    )
