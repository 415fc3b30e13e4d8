import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semkg.language import analyse, layout
from semkg.language.layout.splitting import LONGEST_SENTENCE
from semkg.model import Document

FLOOD = sorted((Path(__file__).parents[2] / "examples" / "flood").glob("*.txt"))
LEAD = "The ferry sank in a storm."


def kinds(text, **fields):
    return [(s.kind, s.passage.text) for s in layout.segments(Document(text, **fields))]


def texts(text):
    return [words for _, words in kinds(text)]


@pytest.mark.parametrize(
    ("broken", "mended"),
    [
        ("govern-\nment", "government"),
        ("long-\nterm", "long-term"),
        ("with-\nout", "without"),
        ("well-\nknown", "well-known"),
        ("so-\ncalled", "so-called"),
        ("anti-\nsecession", "anti-secession"),
        ("62-year-\nold", "62-year-old"),
        ("Franco-\nGerman", "Franco-German"),
        ("short-\nand long-term", "short- and long-term"),
        ("inves\xad\ntigation", "investigation"),
        ("recon-\r\n   struction", "reconstruction"),
        ("Sandgate and Sand-\ngate", "Sandgate and Sandgate"),
    ],
)
def test_broken_words(broken, mended):
    assert texts(f"They spoke of {broken} plans.") == [f"They spoke of {mended} plans."]


@pytest.mark.parametrize(
    "dateline",
    [
        "OSLO (AP) _ ",
        "PORT ELM, Kestmark (Harbor Wire) - ",
        "PORT ELM, June 9 (Gullwire) -- ",
        "PORT ELM — ",
        "DES MOINES, Ia. - ",
        "Oslo (CNN) ",
        "(Reuters) - ",
        "OSLO, March 2: ",
    ],
)
def test_datelines_go(dateline):
    assert texts(dateline + LEAD) == [LEAD]


@pytest.mark.parametrize(
    "furniture",
    [
        "By Corla Winstead",
        "By Jane Marsh",
        "By April Tamm",
        "By Corla Winstead and Ivo Tamm, Harbor Wire",
        "Published: March 2, 2026 at 9:15 a.m.",
        "Advertisement",
        "Photo: The harbour at dawn.",
        "Figure 2: Wrecks by year.",
        "A diver enters the water. (AP Photo/Ivo Tamm)",
        "Editor's note: This account has upsetting details.",
        "(STORY CAN END HERE. OPTIONAL MATERIAL FOLLOWS)",
        "Subscribe to the Courier for more. All rights reserved.",
        "Copyright 2026 Harbor Wire.",
        "Ivo Tamm contributed to this report.",
        "Related: Ten worst storms",
        "Page 2 of 7",
        "Harbour office: https://example.org/ferries",
    ],
)
def test_furniture_goes(furniture):
    assert texts(f"{LEAD}\n\n{furniture}\n\nNobody drowned.") == [LEAD, "Nobody drowned."]


@pytest.mark.parametrize(
    "prose",
    [
        "By Monday, Ana Ruiz had left.",
        "By Christmas, Acme was bankrupt.",
        "Subscribers lost their service for a week.",
        "Copyright law protects the photographs.",
        "Ana Ruiz — the mayor — resigned.",
        "Transport Workers Union (TWU) - Britain's largest - refused.",
        "IBM — America's oldest maker — agreed.",
        "Pictures showed the hull on its side.",
        "NATO said that 2 * 3 * 4 ships of the snake_case_name class came.",
        "The miners' wives said it was the worst since the '90s.",
    ],
)
def test_prose_that_looks_like_furniture_stays(prose):
    assert texts(f"{prose}\n\n{LEAD}") == [prose, LEAD]


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r", "\nBy Corla Winstead\n"])
@pytest.mark.parametrize(
    "headline", ["Ferry lost off Port Elm", "Storm Sinks Island Ferry", "Who sank the ferry?"]
)
def test_headlines(headline, gap):
    assert kinds(headline + gap + LEAD) == [("heading", headline), ("body", LEAD)]


def test_a_short_first_line_of_wrapped_text_is_no_headline():
    text = (
        "Harbour master Corla\nWinstead closed the port on Monday after a ferry sank in the\n"
        "worst storm for years.\n\nNobody drowned."
    )
    assert [kind for kind, _ in kinds(text)] == ["body", "body"]


def test_a_headline_longer_than_its_story():
    assert texts("Storm closes port\nWinds shut it.") == ["Storm closes port", "Winds shut it."]


def test_a_lone_line_without_a_stop_is_prose():
    assert kinds("Works well") == [("body", "Works well")]


@pytest.mark.parametrize("markers", [("- ", "- "), ("•", "•"), ("1. ", "2. "), ("(a) ", "(b) ")])
def test_lists(markers):
    text = "Main points:\n{}Fares will rise\n{}two piers\n  will close".format(*markers)
    assert kinds(text) == [
        ("heading", "Main points:"),
        ("item", "Fares will rise"),
        ("item", "two piers will close"),
    ]


def test_a_wrap_before_a_number_or_dash_is_no_list():
    text = "The number of the dead in the town rose to\n26. Rescuers found the ferry, the Tern\n"
    assert texts(text + "-- an old ship -- on the rocks.") == [
        "The number of the dead in the town rose to 26.",
        "Rescuers found the ferry, the Tern — an old ship — on the rocks.",
    ]


def test_markdown():
    text = (
        "---\ntitle: x\n---\n# Ferry *lost* #\nThe **old _Tern_** [sank](https://a.org/b_(c)) in "
        "`calm` seas.[^1]\n\n![A ship](ship.png)\n\n```python\nprint(1)\n```\n\n| a | b |\n|--|--|"
        "\n\nAftermath\n---------\n> Nobody drowned."
    )
    assert kinds(text) == [
        ("heading", "Ferry lost"),
        ("body", "The old Tern sank in calm seas."),
        ("heading", "Aftermath"),
        ("body", "Nobody drowned."),
    ]


def test_a_sentence_runs_over_a_page_break():
    pages = [
        "The inquiry found that the ferry had left port\nwith its doors open and that the govern-",
        "ment had been warned about the ship twice.",
    ]
    text = "\f".join(f"Marine Board report\n{p}\n{n}\n" for n, p in enumerate(pages, 1))
    assert texts(text) == [
        "The inquiry found that the ferry had left port with its doors open and that the "
        "government had been warned about the ship twice."
    ]


@pytest.mark.parametrize(
    "saved",
    [
        "“The crew’s safe,” Ruiz said — twice.",
        "``The crew's safe,'' Ruiz said _ twice.",
        "'The crew's safe,' Ruiz said -- twice.",
        "`The crew's safe,' Ruiz said—twice.",
        '\ufeff"The cr\u200bew&apos;s\xa0safe,"\x00 Ruiz \x1b[1msaid – twice.;',
    ],
)
def test_one_spelling(saved):
    assert texts(saved) == ['"The crew\'s safe," Ruiz said — twice.']


def test_capitals_that_open_an_article():
    assert texts("STORM DAMAGE rose. The storm damage was vast.")[0] == "Storm damage rose."


@pytest.mark.parametrize("path", FLOOD, ids=lambda path: path.stem)
@given(width=st.integers(35, 120), end=st.sampled_from(["\n", "\r\n", "\r"]), gap=st.integers(1, 2))
def test_wrapping_changes_nothing(path, width, end, gap):
    text = path.read_text(encoding="utf-8")
    headline, *paragraphs = text.strip().split("\n\n")
    body = ("\n" * gap).join(textwrap.fill(p, width) for p in paragraphs)
    assert kinds(f"{headline}\n\n{body}".replace("\n", end)) == kinds(text)


PIECES = [*"\"'`*_-[]().?\n\f\xad#> ", "\n\n", "- ", "1. ", "The ", "dam ", "U.S. ", "İ", "\ud800"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=60).map("".join))
def test_any_text_gives_clean_segments_in_order(text):
    done = 0
    for segment in layout.segments(Document(text)):
        passage = segment.passage
        assert passage.text == " ".join(passage.text.split()) != ""
        assert len(passage.text) == len(segment.cased) == len(passage.starts)
        assert done <= passage.starts[0] < passage.ends[-1] <= len(text)
        done = passage.starts[-1]


def test_an_endless_sentence_is_cut_and_nothing_is_lost():
    text = "It rained, " * 120_000 + "and then it stopped."
    pieces = texts(text)
    assert max(map(len, pieces)) <= LONGEST_SENTENCE
    assert " ".join(pieces) == text


def test_the_first_item_of_a_list_in_small_letters_loses_its_marker():
    text = "Findings\n- the dam leaked\n- sirens failed\n1. managers knew\n2. nobody acted"
    (analysis,) = analyse([Document(text)])
    items = [sentence.text for sentence in analysis.sentences if sentence.kind == "item"]
    assert items == ["the dam leaked", "sirens failed", "managers knew", "nobody acted"]
