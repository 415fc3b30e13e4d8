import csv
import json

import pytest

import semkg
from semkg import progress, summarizing
from semkg.summary import Options

DAM = "The Skellin Dam collapsed on Monday and killed four people in Marrowgate."
RAID = "Police searched the offices of Veldane Hydro on Thursday."
CLUSTERS = [
    {
        "id": "dam",
        "documents": [{"text": DAM}],
        "references": [DAM, "A dam collapsed."],
        "query": "dam",
        "scus": [{"label": "The dam collapsed", "weight": 2}, {"label": "Aid came", "weight": 1}],
    },
    {"id": "raid", "documents": [{"text": RAID}], "references": [RAID]},
]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, CLUSTERS)))
    return tmp_path / "set.jsonl"


def unigrams(table):
    return table[table["metric"] == "rouge-1"]


def test_methods_write_what_summarize_does_from_one_parse(tmp_path, database, flood_folder):
    (tmp_path / "references").mkdir()
    (tmp_path / "references" / "one.txt").write_text(f"{DAM} {RAID}")
    (tmp_path / "documents").mkdir()
    for file in sorted(flood_folder.iterdir())[:3]:
        (tmp_path / "documents" / file.name).write_bytes(file.read_bytes())
    stages = []
    with progress.listening(lambda stage, done, total: stages.append((stage, done))):
        table = semkg.evaluate(tmp_path, "lead,graph:verbatim", bytes=300, per_cluster=True)
    expected = [
        semkg.summarize(tmp_path / "documents", bytes=300, database=database, **options).text
        for options in ({"method": "lead"}, {"verbatim": True})
    ]
    assert unigrams(table)["summary"].tolist() == expected
    assert stages.count(("Parsing", 3)) == 1
    assert ("Evaluating", 0) in stages


def test_a_cluster_without_a_summary_scores_nothing_and_is_reported(path, database):
    table = semkg.evaluate(path, "lead", words=10, database=database)
    [row] = unigrams(table).itertuples()
    assert (row.recall, row.clusters, row.failed) == (0.5, 2, 1)
    [problem] = table.attrs["problems"]
    assert problem.startswith("dam: lead scores 0.")


def test_a_method_gets_its_options_and_the_query(path, database, monkeypatch):
    asked, summarize = [], summarizing.summarize

    def watched(store, options):
        asked.append(options)
        return summarize(store, options)

    monkeypatch.setattr(summarizing, "summarize", watched)
    methods = ["khan:threshold=0:compression=0.5", "vanderwende:verbatim:no-pronouns"]
    semkg.evaluate(path, methods, bytes=200, queries=True, first=1, database=database)
    assert asked == [
        Options(method="khan", threshold=0, compression=0.5, bytes=200, about="dam"),
        Options(method="vanderwende", verbatim=True, pronouns=False, bytes=200, about="dam"),
    ]


def test_references_and_outside_systems(path, tmp_path):
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs" / "raid.txt").write_text(RAID)
    systems = {"ours": {"dam": "A dam collapsed.", "raid": RAID}, "theirs": tmp_path / "theirs"}
    table = semkg.evaluate(path, "references", systems=systems)
    rows = unigrams(table).set_index("method")
    assert rows["recall"].to_dict() == pytest.approx(
        {"references": (2 / 3 + 2 / 12) / 2, "ours": (5 / 15 + 1) / 2, "theirs": 1 / 2}
    )
    assert rows[["clusters", "failed"]].to_numpy().tolist() == [[1, 0], [2, 0], [2, 1]]
    estimated = table[table["metric"] == "pyramid-estimate"].set_index("method")
    assert estimated["recall"].to_dict() == pytest.approx({"ours": 2 / 3, "theirs": 0})


def test_words_past_the_length_earn_nothing(path):
    given = {"systems": {"long": {"dam": f"Rain fell. {DAM}"}}, "words": 2, "first": 1}
    assert not semkg.evaluate(path, **given)["recall"].any()
    assert semkg.evaluate(path, cut=False, **given)["recall"].all()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"methods": "best"}, "no method 'best'"),
        ({"methods": "khan:speed=1"}, "no option 'speed'"),
        ({"methods": "graph:mark-read"}, "no option 'mark_read'"),
        ({"methods": "khan:threshold=high"}, "threshold"),
        ({"methods": "khan:compression=2"}, "compression is 2"),
        ({"words": 5, "bytes": 5}, "not both"),
        ({"first": 0}, "first is 0"),
        ({"systems": {"x": {"other": "Text."}}}, "such as 'dam'"),
        ({"systems": {"x": "absent.json"}}, "Cannot read absent.json"),
        ({"methods": "lead", "systems": {"lead": {"dam": "Text."}}}, "'lead' is taken"),
    ],
)
def test_wrong_requests(path, options, message):
    with pytest.raises(semkg.InvalidInput, match=message):
        semkg.evaluate(path, **options)


def test_the_command_prints_a_table_and_draws(run, path, tmp_path):
    done = run("evaluate", path, "-m", "lead", "-m", "references", "--plot", tmp_path / "a.svg")
    assert done.returncode == 0, done.stderr
    header, first, *_ = (line.split() for line in done.stdout.splitlines())
    assert header == "metric method recall precision f low high p clusters failed".split()
    assert first[:3] == ["rouge-1", "lead", f"{(14 / 15 + 1) / 2:.4f}"]
    assert "no annotator's score" in done.stderr
    assert "<svg" in (tmp_path / "a.svg").read_text()


def test_the_command_gives_csv_and_json_and_names_what_is_missing(run, path, tmp_path):
    (tmp_path / "x.json").write_text(json.dumps({"raid": RAID}))
    command = ("evaluate", path, "--system", f"x={tmp_path / 'x.json'}", "--format")
    means, each = run(*command, "json"), run(*command, "csv", "--per-cluster")
    assert (means.returncode, "dam: x scores 0" in means.stderr) == (1, True)
    first = json.loads(means.stdout)[0]
    assert (first["recall"], first["f_p"], first["failed"]) == (0.5, None, 1)
    last = list(csv.DictReader(each.stdout.splitlines()))[-1]
    assert (last["cluster"], last["recall"], last["summary"]) == ("raid", "1.0", RAID)


@pytest.mark.parametrize("wrong", [("--plot", "chart.doc"), ("--system", "x.json")])
def test_wrong_usage(run, path, wrong):
    assert run("evaluate", path, *wrong).returncode == 2
