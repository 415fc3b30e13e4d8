import subprocess
import sys
from pathlib import Path

import pytest
import spacy

from semkg.language import analyse, layout, parser
from semkg.model import Analysis, Document, Skipped
from semkg.runtime import pipeline

FLOOD = [
    Document(path.read_text(encoding="utf-8"))
    for path in sorted((Path(__file__).parents[2] / "examples" / "flood").glob("*.txt"))
]


def sentences(text):
    return next(analyse([Document(text)])).sentences


@pytest.mark.parametrize(
    "text",
    [
        "Dr. J. K. Marsh of Acme Inc. shut the No. 5 pit at 6 a.m. on Jan. 3.|Nobody was hurt.",
        "Some ports, e.g. St. Ives, stayed open.|Others closed.",
        "She moved to the U.S.|The rent was high.",
        "The talks were held in the U.S.|Officials said they went well.",
        "He joined the U.S. Army in May.|He left in June.",
        "They drove to Washington, D.C.|Mr. Marsh stayed behind.",
        '"Is it over?" Ruiz asked.|"It is," she said.|"We won."|Then she left.',
        "THE DAM BURST.|MR. RUIZ SAID THE U.S. ARMY WOULD HELP.",
        "i like it.|it works well.",
        "we bought the kettle in march for our new kitchen|it stopped working after two weeks",
        "The price rose 3.5 percent... and then fell.|Why?|Nobody knows!",
    ],
)
def test_splitting(text):
    assert [s.text for s in sentences(text.replace("|", " "))] == text.split("|")


def test_no_space_after_a_stop():
    found = sentences("It rained.The river rose.See www.Example.Org for maps.")
    assert [s.text for s in found] == [
        "It rained.",
        "The river rose.",
        "See www.Example.Org for maps.",
    ]


def test_a_quotation_over_sentences_and_paragraphs():
    found = sentences('"We lost. It hurt.\n\n"We will be back," Ruiz said.\n\n"Good," Tamm said.')
    assert [(s.quoted, s.text) for s in found] == [
        (False, '"We lost.'),
        (True, "It hurt."),
        (True, 'We will be back," Ruiz said.'),
        (False, '"Good," Tamm said.'),
    ]


def test_an_unclosed_quotation_ends_with_its_paragraph():
    found = sentences('Ruiz said: "We lost.\n\nThe river fell.\n\nTamm said "good" twice.')
    assert not any(s.quoted for s in found)


def test_offsets_point_into_the_unchanged_text():
    text = "OSLO (AP) _ The govern-\r\nment said “no” to Zoe\u0308."
    [sentence] = sentences(text)
    assert [(t.text, text[t.start : t.end]) for t in sentence.tokens if len(t.text) != 2] == [
        ("The", "The"),
        ("government", "govern-\r\nment"),
        ("said", "said"),
        ('"', "“"),
        ('"', "”"),
        ("Zoë", "Zoe\u0308"),
        (".", "."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Der Damm ist am Montag gebrochen, und das Wasser hat die Stadt überflutet.",
        "Le barrage a cédé lundi et l'eau a inondé la ville.",
        "La presa se rompió el lunes y el agua inundó la ciudad.",
        "De dam is maandag doorgebroken en het water stroomde de stad in.",
        "Плотина рухнула в понедельник.",
        pytest.param("大坝周一倒塌，洪水淹没了城镇。" * 30, id="Chinese"),
    ],
)
def test_other_languages_are_skipped(text):
    assert list(analyse([Document(text, id="a")])) == [Skipped("a", "it is not in English")]


@pytest.mark.parametrize("text", ["", " \n\x00", "*** --- ..."])
def test_nothing_to_read_is_skipped(text):
    assert list(analyse([Document(text, id="a")])) == [Skipped("a", "it holds no sentences")]


@pytest.mark.parametrize(
    "text",
    [
        "Thanks!",
        "José de la Cruz met María del Río in San Luis de la Paz.",
        "gr8 food lol u gotta try tacos al pastor",
        "Myocardial infarction precedes ventricular tachycardia.",
        "Click here to see it.",
    ],
)
def test_odd_english_is_analysed(text):
    assert isinstance(next(analyse([Document(text)])), Analysis)


def test_a_result_depends_on_its_document_alone():
    assert list(analyse(FLOOD)) == list(analyse(reversed(FLOOD)))[::-1]


def test_results_stream():
    documents = iter(FLOOD)
    assert next(analyse(documents)).document is FLOOD[0]
    assert next(documents) is FLOOD[1]


def test_the_shortcuts_agree_with_spacy():
    texts = [(s.cased, s.doubts) for document in FLOOD for s in layout.segments(document)][:64]
    plain = parser.Parser(spacy.load(pipeline.locate(), exclude=["senter"]), shortcuts=False)
    ours, theirs = (
        [word for words in parses for word in words]
        for parses in (parser.parse(texts), plain.parse(texts))
    )
    assert [(w.tag, w.dep, w.head, w.label) for w in ours] == [
        (w.tag, w.dep, w.head, w.label) for w in theirs
    ]
    assert sum(a != b for a, b in zip(ours, theirs, strict=True)) <= len(ours) / 200


def test_the_version_loads_no_parser():
    code = "import sys, semkg.language as l; print(l.version(), 'spacy' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.endswith(f"/{pipeline.name()} False\n")
