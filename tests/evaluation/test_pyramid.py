import pytest

import semkg
from semkg.evaluation.annotations import read_peer, read_pyramid
from semkg.evaluation.pyramid import Annotation, estimate, pyramid_score

PEER = "The dam broke, and it broke early.\nHelp is coming, and so is rain.\nThe town is old."
MARKS = {"7": ["The dam broke", "it broke"], "9": ["Help is coming"], "0": ["so is rain"]}


@pytest.fixture
def file(tmp_path, pyr):
    (tmp_path / "flood.pyr").write_text(pyr)
    return read_pyramid(tmp_path / "flood.pyr")


def test_an_scu_weighs_as_many_models_as_express_it(file):
    assert [scu.weight for scu in file.pyramid.scus] == [3, 2, 1, 1, 1]
    assert file.models[1] == "A dam burst. The dam failed at dawn. The chief executive resigned."


def test_exact_scores(tmp_path, file, pan):
    (tmp_path / "flood.a.pan").write_text(pan(PEER, MARKS))
    annotation = read_peer(tmp_path / "flood.a.pan", file).annotation
    # 8 / 3 SCUs a model rounds up to 3, which could weigh 3 + 2 + 1. The peer has 3 + 1. Of its
    # four units, one is filed as unmatched and one is a line without a mark.
    assert pyramid_score(file.pyramid, annotation) == pytest.approx((4 / 6, 2 / 4, 4 / 7))


@pytest.mark.parametrize(
    ("summary", "expressed", "others"),
    [
        (["An old dam has burst.", "Its chief executive is resigning."], {0, 3}, 0),
        (["The dam is old.", "Officers raided it.", "Police searched offices."], {1}, 1),
        (["Sirens wailed.", "The town stayed silent about it."], {2}, 1),
        (["The chief spoke.", "An executive left.", "Nobody resigned."], set(), 3),
        ([], set(), 0),
    ],
)
def test_the_estimate_needs_most_of_a_wording_in_one_sentence(file, summary, expressed, others):
    assert estimate(file.pyramid, summary) == Annotation(frozenset(expressed), others)


@pytest.mark.parametrize("beside", [True, False])
def test_a_folder_of_annotations_is_a_set(tmp_path, pyr, pan, beside):
    if beside:
        (tmp_path / "flood.pyr").write_text(pyr)
    copy = "" if beside else pyr
    (tmp_path / "flood.a.pan").write_text(pan(PEER, MARKS, copy))
    (tmp_path / "flood.b.pan").write_text(pan("The town is old.", {}, copy))
    table = semkg.evaluate(tmp_path).set_index(["metric", "method"])
    assert table.loc["pyramid", "recall"].to_dict() == pytest.approx({"a": 4 / 6, "b": 0})
    assert table.loc[("pyramid-estimate", "a"), "recall"] == 0
    assert table.loc[("rouge-1", "a"), "recall"] > 0


def test_a_pyramid_alone_scores_new_summaries(tmp_path, file):
    table = semkg.evaluate(tmp_path / "flood.pyr", systems={"new": {"flood": "The dam burst."}})
    last = table.iloc[-1]
    assert (last["metric"], last["recall"], last["precision"]) == ("pyramid-estimate", 3 / 6, 1)


def test_a_system_without_an_annotation_scores_nothing_there(tmp_path, pan):
    for name in ("flood.a", "flood.b", "storm.a"):
        (tmp_path / f"{name}.pan").write_text(pan(PEER, MARKS))
    table = semkg.evaluate(tmp_path)
    exact = table[table["metric"] == "pyramid"]
    assert exact["recall"].tolist() == pytest.approx([4 / 6, 2 / 6])
    assert exact["failed"].tolist() == [0, 1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</annotation>", "", "not well-formed"),
        ('<peerscu uid="9"', '<peerscu uid="99"', "'99' is not in the pyramid"),
        ('start="0"', 'start="x"', "lacks its start"),
        ("[-+", "[(-+", "no pattern"),
        ("[-+", "[=+", "finds no model"),
    ],
)
def test_a_broken_file_is_named(tmp_path, pan, old, new, message):
    (tmp_path / "flood.a.pan").write_text(pan(PEER, MARKS).replace(old, new))
    with pytest.raises(semkg.InvalidInput, match=f"flood.a.pan.*{message}"):
        semkg.evaluate(tmp_path)
