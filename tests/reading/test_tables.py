import datetime
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semkg.model import Document
from semkg.reading import read_bytes

HEADER = ["id", "title", "date", "source", "text"]
ROWS = [
    [
        "1",
        "Port shut",
        "2026-03-02",
        "Coast Wire",
        'Crews struck; "we stay," they said.\n\nIt rained.',
    ],
    ["2", "Talks, at last", "2026-03-03", "Selle Post", "=Talks began | slowly."],
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def cells(documents):
    return [[d.id, d.title, str(d.date), d.source, d.text] for d in documents]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "table",
    [
        [HEADER, *ROWS],
        [[" ID ", "Headline", "Published At", "PUBLICATION", "article_text"], *ROWS],
        [["Story"], ["Exported on Monday, by hand"], [], HEADER, *ROWS],
        [[""] * 5, HEADER, ROWS[0], [], [""] * 5, HEADER, [*ROWS[1], ""], []],
        [
            ["", *row[::-1], note]
            for row, note in zip([HEADER, *ROWS], ["summary", "x" * 99, ""], strict=True)
        ],
    ],
)
def test_a_table_as_people_save_it(load, make, table, separator):
    assert cells(load("a.csv", make.csv(table, separator))) == ROWS


@given(
    st.lists(st.text('ab ,;|\t"\n', min_size=1).map(lambda t: f"x{t}x"), min_size=1),
    st.sampled_from(",;\t|"),
)
def test_any_cell_survives(make, texts, separator):
    table = make.csv([["id", "text"], *enumerate(texts)], separator)
    assert [document.text for document in read_bytes("a.csv", table.encode())] == texts


def test_tables_without_quoting(load):
    quotation = ['"We stay," she said.', '"And so on', "It rained."]
    assert [d.text for d in load("a.tsv", "id\ttext\n\t" + "\n\t".join(quotation))] == quotation
    assert [d.text for d in load("a.csv", "text\nIt rained, hard.\n")] == ["It rained, hard."]


def test_a_bad_row_is_named_and_the_rest_goes_on(load):
    found = load("a.csv", 'id,text\n1,One, two.\n2,\n3,"A "b" c"\n4,Four.\n5,"Open\n6,Six.\n')
    assert [item.name for item in found] == [
        *(f"a.csv, line {n}" for n in (2, 3, 4)),
        "4",
        "a.csv, lines 6 to 7",
    ]


def test_columns_by_option(one, reason):
    table = "nr;Wortlaut;Tag;Blatt\n7;It rained.;2026-03-02;Post\n"
    assert "'Wortlaut'" in reason("a.csv", table)
    assert "no column 'Datum'" in reason(
        "a.csv", table, text_column="Wortlaut", date_column="Datum"
    )
    document = one(
        "a.csv",
        table,
        text_column="wortlaut",
        date_column="Tag",
        source_column="Blatt",
        id_column="nr",
    )
    assert cells([document]) == [["7", None, "2026-03-02", "Post", "It rained."]]


def test_identity_of_rows(load):
    table = "id,url,text\n1,u,One.\n,v,Two.\n,,Three.\n1,,Other.\n1.0,,One.\n1,,Other.\n"
    found = load("a.csv", table)
    assert [d.text for d in found] == ["One.", "Two.", "Three.", "Other."]
    assert [d.id for d in found] == ["1", "v", None, f"1~{Document('Other.').hash[:8]}"]
    assert found[0].key != load("b.csv", table)[0].key


def test_a_workbook(load, make):
    first = [["Clippings"], [], HEADER, [1.0, ROWS[0][1], datetime.date(2026, 3, 2), *ROWS[0][3:]]]
    second = [HEADER[::-1], ["Talks began._x000D_\nSlowly.", "Post", 46084, "Talks", 2]]
    *found, notes = load(
        "a.xlsx",
        make.xlsx(first, [], second, [["Wortlaut"], ["It rained. " * 20]], [["Made by Ada"]]),
    )
    assert cells(found) == [ROWS[0], ["2", "Talks", "2026-03-03", "Post", "Talks began.\nSlowly."]]
    assert notes.name == "a.xlsx, sheet 'S4'"
    assert "'Made by Ada'" in load("a.xlsx", make.xlsx([["Made by Ada"]]))[0].reason


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=1),
        "\n\n".join(map(json.dumps, RECORDS)),
        "\n".join(json.dumps(record, indent=1) for record in RECORDS),
        json.dumps({"message": "ok", "response": {"docs": RECORDS}}),
        json.dumps({r["id"]: {k: v for k, v in r.items() if k != "id"} for r in RECORDS}),
        json.dumps({key: {str(n): r[key] for n, r in enumerate(RECORDS)} for key in HEADER}),
        json.dumps({key: [r[key] for r in RECORDS] for key in HEADER}),
        json.dumps({"columns": HEADER, "data": ROWS}),
        json.dumps([HEADER, *ROWS]),
        json.dumps([{"text": r["text"], "metadata": r | {"text": None}} for r in RECORDS]),
        json.dumps(
            [r | {"source": {"id": 9, "name": r["source"]}, "x": float("nan")} for r in RECORDS]
        ),
        json.dumps([r | {"comments": [{"text": "First!"}]} for r in RECORDS]),
    ],
    ids=range(13),
)
def test_json_in_its_usual_shapes(load, name, content):
    assert cells(load(name, content)) == ROWS


@pytest.mark.parametrize("content", ['[\n{"text": "One."}\n]', '{"text": "One."}'])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_json_pasted_with_its_markdown_fence(one, content, end):
    assert one("a.json", f"```json\n{content}\n```\n".replace("\n", end)).text == "One."


def test_bad_json_is_named(load, reason):
    found = load("a.jsonl", '{"text": "One\n{"text": "Two \\ud83d."}\n{"id": 3}\n' + "[" * 9999)
    assert found[1].text == "Two \ufffd."
    assert [found[n].name for n in (0, 2, 3)] == [f"a.jsonl, line {n}" for n in (1, 3, 4)]
    assert "line 3" in reason("a.json", '[\n{"text": "One."},\n{"text": ')
    assert "--text-column" in reason("a.json", '[{"words": "One."}]')


def test_markup_in_a_cell(one):
    record = {"content": {"rendered": "<p>One &amp; two.</p><p>Three.</p>"}}
    assert one("a.json", json.dumps(record)).text == "One & two.\n\nThree."
