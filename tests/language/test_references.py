from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semkg.language import analyse, references
from semkg.model import Analysis, Document

FLOOD = sorted((Path(__file__).parents[2] / "examples" / "flood").glob("*.txt"))


def read(text):
    (analysis,) = analyse([Document(text)])
    return analysis


def links(text, form):
    """Each mention of that form, with its entity's introduction."""
    analysis = read(text)
    names = {entity.key: entity.introduction for entity in analysis.entities}
    return [
        (sentence.words(m.first, m.stop), names.get(m.entity))
        for sentence in analysis.sentences
        for m in sentence.mentions
        if m.form == form
    ]


def entities(text):
    return {entity.key: entity for entity in read(text).entities}


def test_the_forms_of_a_name_are_one_entity():
    text = "Mayor Ana M. Ruiz opened the fair. Ms. Ruiz thanked the farmers. Later, Ruiz left."
    (ruiz,) = entities(text).values()
    assert (ruiz.key, ruiz.kind, ruiz.short) == ("ana ruiz", "PERSON", "Ruiz")
    assert [words for words, _ in links(text, "name")] == ["Mayor Ana M. Ruiz", "Ms. Ruiz", "Ruiz"]


def test_a_shared_surname_goes_to_someone_only_when_that_is_clear():
    text = (
        "Ana Ruiz runs a bakery. Ruiz opened it alone. Luis Ruiz sells flour. "
        "Mr. Ruiz raised prices. Customers blamed Ruiz."
    )
    assert [name for _, name in links(text, "name")] == [
        *["Ana Ruiz"] * 2,
        *["Luis Ruiz"] * 2,
        None,
    ]
    assert [entity.short for entity in entities(text).values() if entity.kind == "PERSON"] == [
        "Ana Ruiz",
        "Luis Ruiz",
    ]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Veldane Hydro Inc. runs the plant. Veldane said nothing.", ["veldane hydro"]),
        ("The World Health Organization met. The WHO agreed.", ["world health organization"]),
        ("Hurricane Nadia hit the coast. Crews said Nadia had weakened.", ["hurricane nadia"]),
        ("Kenneth Orlam resigned. Friends praised Ken Orlam.", ["kenneth orlam"]),
        ("Texas Instruments grew. Texas cut taxes.", ["texas instruments", "texas"]),
        ("Luis Ruiz resigned. Reporters called Mrs. Ruiz.", ["luis ruiz", "ruiz"]),
        ("John A. Orlam sued John B. Orlam.", ["john a orlam", "john b orlam"]),
        ("Police closed the road. Helicopter crews waited.", []),
    ],
)
def test_keys(text, keys):
    assert list(entities(text)) == keys


@pytest.mark.parametrize(
    ("text", "introduction", "short"),
    [
        (
            "Provincial emergency director Tomas Drevnik said the road was shut.",
            "provincial emergency director Tomas Drevnik",
            "Drevnik",
        ),
        (
            "Rolf Haldemar, chief executive of Veldane, said the road was shut.",
            "Rolf Haldemar, chief executive of Veldane",
            "Haldemar",
        ),
        ("Rolf Haldemar, her former lawyer, said the road was shut.", "Rolf Haldemar", "Haldemar"),
        ("Premier Wen Daming toured the port. Later, Wen left.", "Premier Wen Daming", "Wen"),
        ("Coach Park Min-jun resigned after the match.", "coach Park Min-jun", "Park"),
        ("The Skellin Dam collapsed at dawn.", "the Skellin Dam", "the Skellin Dam"),
        ("VELDANE SUED\n\nFarmers sued Veldane over the flood.", "Veldane", "Veldane"),
    ],
)
def test_wordings(text, introduction, short):
    entity = read(text).entities[0]
    assert (entity.introduction, entity.short) == (introduction, short)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mayor Ana Ruiz met reporters. She vetoed the budget.", ["Mayor Ana Ruiz"]),
        ("Luis Orlam thanked Ana Ruiz. She smiled and he left.", ["Ana Ruiz", "Luis Orlam"]),
        ("Veldane Hydro Inc. said it had sent its engineers.", ["Veldane Hydro Inc."] * 2),
        ("Armed rebels seized the port. They demanded fuel.", ["armed rebels"]),
        ("Officials told the farmers to move their cattle.", ["the farmers"]),
        ("Ana Ruiz and Luis Orlam said they would appeal.", ["Ana Ruiz and Luis Orlam"]),
        ("In her letter, Ana Ruiz denied the charge.", ["Ana Ruiz"]),
        ("Ana Ruiz thanked her.", [None]),
        ('Police arrested Luis Orlam. "He ran away," John Penn said.', ["Luis Orlam"]),
        ("Ana Ruiz and Maria Orlam arrived. She was late.", [None]),
        ("Microsoft said he had resigned.", [None]),
        ("The council closed the school. It was a disaster.", [None]),
        ("It is unclear whether the road will reopen.", []),
        ("Veldane Hydro Inc. bought a mill. It employs 200 people.", [None]),
        ("The rebels said they would fight on.", ["the rebels"]),
        ("It was recommended that the road be closed.", []),
        ("It rained all night.", []),
        ("The fog made it hard to land.", []),
    ],
)
def test_pronouns(text, expected):
    assert [name for _, name in links(text, "pronoun")] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Veldane Hydro Inc. cut jobs. The company lost money.", "Veldane Hydro Inc."),
        ("The Skellin Dam failed. The 62-year-old dam held a lake.", "the Skellin Dam"),
        ("Mayor Ana Ruiz resigned. Voters had blamed the mayor.", "Mayor Ana Ruiz"),
        ("Someone leaked a memo on staff cuts. Unions read the memo.", "a memo on staff cuts"),
        ("Veldane Inc. sued Kelmar Corp. over a patent. The company lost.", None),
        ("Former President Ana Ruiz spoke. Crowds booed the president.", None),
        ("Nobody wrote a word. Few have visited this kingdom.", None),
    ],
)
def test_descriptions(text, expected):
    assert links(text, "description")[-1][1] == expected


def test_a_phrase_that_picks_out_another_is_not_linked():
    text = "The Skellin Dam failed. Engineers checked the other dam and the largest dam."
    assert not any(name for _, name in links(text, "description"))


def check_invariants(analysis):
    by_key = {entity.key: entity for entity in analysis.entities}
    assert len(by_key) == len(analysis.entities)
    starts = set()
    for sentence in analysis.sentences:
        assert list(sentence.mentions) == sorted(sentence.mentions, key=lambda m: m.first)
        for mention in sentence.mentions:
            assert 0 <= mention.first <= mention.head < mention.stop <= len(sentence.tokens)
            assert mention.entity is None or mention.entity in by_key
            starts.add((mention.entity, sentence.tokens[mention.first].start))
    for entity in analysis.entities:
        source = analysis.document.text[entity.start : entity.end]
        assert entity.introduction.lower().split() == source.lower().split()
        assert entity.kind != "THING" or (entity.key, entity.start) in starts
    assert references.resolve(analysis.sentences) == (analysis.sentences, analysis.entities)


@pytest.mark.parametrize("path", FLOOD, ids=lambda path: path.stem)
def test_mentions_and_entities_fit_together_in_news(path):
    analysis = read(path.read_text(encoding="utf-8"))
    assert analysis.entities
    check_invariants(analysis)


WORDS = """The the a of and said met Mr. Gov. President Ana Ruiz Jr. Veldane Inc. Dam U.S. al - 's
he her it its they themselves company memo rebels , . ( ) " & Monday last May 2 2026 ago""".split()


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=25))
def test_mentions_and_entities_fit_together_in_any_jumble(words):
    analysis = read(f"The council met at noon and agreed on the plan. {' '.join(words)}.")
    if isinstance(analysis, Analysis):
        check_invariants(analysis)
