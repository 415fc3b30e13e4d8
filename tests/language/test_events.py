import datetime

import pytest

from semkg.language import analyse
from semkg.model import Document

FRIDAY = datetime.date(2026, 3, 6)


def event(text, lemma):
    analysis = next(analyse([Document(text, date=FRIDAY)]))
    return next(e for s in analysis.sentences for e in s.events if e.predicate.lemma == lemma)


@pytest.mark.parametrize(
    ("text", "lemma", "roles"),
    [
        (
            "Floods destroyed the bridge on Monday.",
            "destroy",
            {"A0": "Floods", "A1": "the bridge", "TMP": "on Monday"},
        ),
        ("The bridge was destroyed by floods.", "destroy", {"A1": "The bridge", "A0": "by floods"}),
        ("The council decided to sell the pier.", "sell", {"A0": "The council", "A1": "the pier"}),
        ("She urged the crew to leave the ship.", "leave", {"A0": "the crew", "A1": "the ship"}),
        ("The firm that built the dam closed.", "build", {"A0": "The firm", "A1": "the dam"}),
        ("Police searched the office and seized files.", "seize", {"A0": "Police", "A1": "files"}),
        ("The army set up a camp.", "set up", {"A0": "The army", "A1": "a camp"}),
        ("The water is cold.", "be", {"A1": "The water", "A2": "cold"}),
        (
            "However, they will not sell it in Spain.",
            "sell",
            {
                "DIS": "However",
                "A0": "they",
                "MOD": "will",
                "NEG": "not",
                "A1": "it",
                "LOC": "in Spain",
            },
        ),
        (
            "Ruiz said late Monday that it hurt.",
            "say",
            {"A0": "Ruiz", "TMP": "late Monday", "A1": "that it hurt"},
        ),
    ],
)
def test_roles(text, lemma, roles):
    assert {a.role: a.text for a in event(text, lemma).arguments} == roles


def test_an_arguments_head_is_its_content_word():
    [sentence] = next(analyse([Document("They slept in the old barn.")])).sentences
    assert sentence.tokens[sentence.events[0].arguments[-1].head].text == "barn"


@pytest.mark.parametrize(
    ("text", "lemma", "negated", "modality"),
    [
        ("The pipe leaked.", "leak", False, None),
        ("The pipe did not leak.", "leak", True, None),
        ("The police never came.", "come", True, None),
        ("No one has been arrested or charged.", "charge", True, None),
        ("The sirens failed to sound.", "sound", True, None),
        ("The wall prevented the river from flooding the town.", "flood", True, None),
        ("She left without paying the bill.", "pay", True, None),
        ("The flood not only destroyed the bridge but also cut the road.", "destroy", False, None),
        ("There is no evidence that the water was poisoned.", "poison", True, "may"),
        ("The mayor did not know that the dam was leaking.", "leak", False, None),
        ("Rescuers managed to reach the village.", "reach", False, None),
        ("Rescuers were unable to land.", "land", True, "can"),
        ("Rescuers were able to land.", "land", False, None),
        ("He was accused of lying.", "lie", False, "alleged"),
        ("A valve may have caused the blast.", "cause", False, "may"),
        ("The mill will close.", "close", False, "will"),
        ("The bank denied that it had lost money.", "lose", False, "denied"),
        ("She denied taking the money.", "take", False, "denied"),
        ("The bank rejected rumours that it had lost money.", "lose", False, "denied"),
        ("He denied a rumor that the dam, 18 miles away, had cracked.", "crack", False, "denied"),
        ("Reports that the bank had lost money are false.", "lose", False, "denied"),
        ("It is not true that the mayor took a bribe.", "take", False, "denied"),
        ("Toll rises to 11; officials deny second dam is cracking", "crack", False, "denied"),
        ("Toll rises to 11; officials deny second dam is cracking", "rise", False, None),
        ("The firm did not deny that it dumped the waste.", "dump", False, "alleged"),
        ("He was accused of stealing a car.", "steal", False, "alleged"),
        ("The man allegedly shot two guards.", "shoot", False, "alleged"),
        ("She alleged that managers lied before the dam failed.", "fail", False, None),
        ("He is said to have left the country.", "leave", False, "rumoured"),
        ("Doctors fear that the virus has spread.", "spread", False, "feared"),
        ("Scientists believe the comet exploded.", "explode", False, "believed"),
        ("The council plans to close two libraries and sell the land.", "sell", False, "planned"),
        ("He threatened to sue and refused to pay.", "refuse", False, None),
        ("The minister is expected to resign.", "resign", False, "expected"),
        ("The mill will close if the subsidy ends.", "end", False, "hypothetical"),
        ("Did the company ignore the warning?", "ignore", False, "asked"),
        ("Nurses told residents not to drink the water.", "drink", True, "asked"),
    ],
)
def test_negation_and_modality(text, lemma, negated, modality):
    found = event(text, lemma)
    assert (found.negated, found.modality) == (negated, modality)


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("If the subsidy ends, the mill will close.", "if the subsidy ends"),
        ("The mill will close unless prices rise.", "unless prices rise"),
        ("Had prices fallen, the mill would have closed.", "had prices fallen"),
        ("The mill closed, providing relief to the town.", None),
        ("She asked if the mill had closed.", None),
    ],
)
def test_conditions(text, condition):
    assert event(text, "close").condition == condition


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ("The clerk stole the money.", None),
        ("Prosecutors said that the clerk stole the money.", "prosecutors"),
        ("The clerk stole the money and fled, prosecutors said.", "prosecutors"),
        ("The clerk, prosecutors said, stole the money.", "prosecutors"),
        ("According to the police, the clerk stole the money.", "the police"),
        ('"He stole it," said Ana Ruiz, the mayor.', "Ana Ruiz"),
        ("Mayor Ana Ruiz spoke. Ruiz said the clerk stole the money.", "Ana Ruiz"),
        ("Mayor Ana Ruiz spoke. She said the clerk stole the money.", "Ana Ruiz"),
        ('"We are angry. He stole it. We want it back," Ana Ruiz said.', "Ana Ruiz"),
        ('"We are angry," Ana Ruiz said. "He stole it."', "Ana Ruiz"),
        ('Ana Ruiz said: "We are angry.\n\n"He stole it."', "Ana Ruiz"),
        ('"We are angry," Ana Ruiz said. The clerk stole the money.', None),
        ('The town is quiet.\n\n"He stole it."', "an unnamed speaker"),
        ("The clerk, who stole the money, said that he was sorry.", None),
    ],
)
def test_speakers(text, speaker):
    assert event(text, "steal").speaker == speaker


@pytest.mark.parametrize(
    ("text", "lemma", "day"),
    [
        ("The ferry sank on Monday.", "sink", 2),
        ("The ferry sank yesterday, killing four people.", "kill", 5),
        ("Ruiz said on Tuesday that the ferry had sunk.", "sink", None),
        ("The port has been closed since Monday.", "close", None),
        ("Ruiz resigned after the ferry sank on Monday.", "resign", None),
    ],
)
def test_dates(text, lemma, day):
    assert event(text, lemma).date == (day and datetime.date(2026, 3, day))
