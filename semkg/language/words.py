"""Small closed classes of English words, for use before the parse."""

import re

WORD = re.compile(r"[^\W\d_]+(?:[-'][^\W\d_]+)*")

# No sentence or headline ends in one of these.
DANGLING = frozenset(
    "a an the and or but nor of to for from with by at as than that into onto its their our your "
    "my whose which who whom is are was were been has have had would could should between among "
    "during including against because if when while in on his mr mrs ms dr".split()
)

# With a capital, these almost always open a sentence rather than continue a name.
OPENERS = frozenset(
    "a an the this that these those there here he she it they we you his her its their our my your "
    "in on at by for from with without of to as but and or so yet if when while where what why how "
    "who which after before since until although though because however meanwhile also still then "
    "now no not nobody none nothing some many most more several both each all any another other "
    "others about among during despite under according last earlier later only even such one two "
    "three neither instead once unlike nearly almost today yesterday asked please everyone is are "
    "was were did does".split()
)

SPEECH_VERBS = (
    "said|says|asked|asks|added|adds|wrote|writes|told|replied|shouted|yelled|cried|screamed|"
    "recalled|explained|exclaimed|demanded|wondered|tweeted|declared|continued|chanted|insisted"
)


def is_title_case(text: str) -> bool:
    """Whether a line has two words or more, and all but its little words have capitals."""
    words = [w for w in WORD.findall(text) if len(w) > 3 and w not in DANGLING]
    return len(words) > 1 and all(w[0].isupper() for w in words)
