import pytest

from semkg.methods.vanderwende import scoring
from semkg.methods.vanderwende.fragments import in_order
from semkg.methods.vanderwende.triples import Triple, logical_form
from semkg.realise.clauses.forms import clauses
from semkg.realise.clauses.naming import cast_of

LEAVE, HOSPITAL, GOVERNMENT = ("leave", "verb"), ("hospital", "noun"), ("government", "noun")
WARD, POWER = Triple(LEAVE, "A1", HOSPITAL), Triple(LEAVE, "A1", GOVERNMENT)


@pytest.fixture(scope="module")
def triples(reports):
    def of(text, pronouns=True):
        (report,) = reports(text)
        form = logical_form(cast_of([report], pronouns), report, report.sentences[-1])
        return {(t.head[0], t.relation, t.dependent[0]) for t, _ in form}

    return of


def test_voice_makes_no_difference_to_the_triples(triples):
    expected = {("destroy", "A0", "fire"), ("destroy", "A1", "hall"), ("hall", "amod", "old")}
    assert triples("A fire destroyed the old hall.") == expected
    assert triples("The old hall was destroyed by a fire.") == expected


def test_a_pronoun_stands_for_its_antecedent_unless_that_is_turned_off(triples):
    text = "Mayor Ana Ruiz spoke. She vetoed the budget."
    assert triples(text) - triples(text, pronouns=False) == {("veto", "A0", "ruiz")}


def test_page_rank_counts_each_distinct_triple_once(database):
    ranks = scoring.page_rank(database, {WARD: 9, POWER: 1})
    leaf = (0.15 + 0.85 * 0.15 / 2) / (1 - 0.85**2)  # the paper's equations, solved for a star
    assert ranks == pytest.approx({LEAVE: 3 - 2 * leaf, HOSPITAL: leaf, GOVERNMENT: leaf}, abs=1e-4)


def test_link_weights_are_not_symmetric():
    weights = scoring.link_weights({WARD: 3, POWER: 2}, {LEAVE: 5, HOSPITAL: 2, GOVERNMENT: 1})
    assert weights[LEAVE] == {WARD: 0.75, POWER: 0.25}
    assert weights[HOSPITAL] == {WARD: 1}


def test_an_important_node_takes_its_best_neighbour_alone():
    ranks = {LEAVE: 5, HOSPITAL: 2, GOVERNMENT: 1}
    assert list(scoring.important({WARD: 1, POWER: 1}, ranks)) == [WARD]


def test_of_one_events_fragments_that_with_most_arguments_is_kept(reports, written):
    texts = (
        "Fire destroyed the hall.",
        "The hall was destroyed by fire.",
        "Fire destroyed the hall in Wexley on Monday.",
    )
    (found,) = written(reports(*texts), method="vanderwende")
    assert found.text == texts[2]


def test_order_groups_an_entity_and_puts_a_verb_before_its_noun(reports):
    (report,) = reports(
        "The arrest angered Chile. Britain froze the talks. Police arrested the general. "
        "Britain recalled an envoy."
    )
    found = [c for s in report.sentences for c in clauses(report, s, [s.events[0].predicate.token])]
    assert [c.sentence.index for c in in_order(cast_of([report]), found)] == [2, 0, 1, 3]


def test_spare_room_expands_a_mention(reports, written):
    story = reports("Wenlow Mayor Ana Ruiz is tired. Ruiz vetoed the budget.")
    short, long = (written(story, method="vanderwende", words=n)[0] for n in (5, 7))
    assert short.text == "Ana Ruiz vetoed the budget."
    assert long.text == "Wenlow Mayor Ana Ruiz vetoed the budget."
    assert [source.relation for source in long.sources] == ["wording", "name"]


def test_the_extractor_takes_the_most_rank_for_the_length_and_no_duplicate(reports, written):
    dense = "Floods wrecked the dam."
    story = reports(dense, f"{dense} It was all over the dam by then, as it had been before.")
    found = written(story, method="vanderwende", verbatim=True)
    assert found[0].text == dense and len(found) == 2
