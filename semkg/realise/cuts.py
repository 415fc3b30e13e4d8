"""The parts that a sentence can lose and still say what it said.

Each rule finds one kind of part. A part must be set off in the text as well as in the parse, so
that a wrong parse seldom makes a wrong cut.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from semkg.relations.claims import SAYING, Claim
from semkg.syntax import FINITE, SUBJECTS, Tree

_CONNECTIVES = (
    "but|and|so|yet|however|meanwhile|also|still|moreover|furthermore|nevertheless|nonetheless|"
    "indeed|separately|additionally|besides|plus|finally|in addition|in fact|of course|"
    "in the meantime|at the same time|for example|for instance|on the other hand|in all|overall|"
    "as a result|by comparison|by contrast|in contrast|similarly|likewise|consequently|thus|"
    "unfortunately|fortunately|first|second|third|in other words|after all|even so|elsewhere"
).split("|")
_INNER_CONNECTIVES = ("also", "however", "meanwhile", "nevertheless", "nonetheless", "moreover")
_INSTANCES = (", for example,", ", for instance,")

# A part with one of these words limits, doubts or answers the rest, and so it stays.
_QUALIFYING = frozenset(
    "if unless whether provided assuming depending pending except excluding barring only but "
    "although though however despite according say tell allege allegedly reportedly claim deny "
    "dispute reject false falsely wrongly untrue unconfirmed apparently possibly perhaps probably "
    "not no never neither without until".split()
)
_SETTINGS = frozenset(
    "statement interview conference briefing speech release email e-mail letter telephone phone "
    "post".split()
)
_DASHES = ("--", "—", "–", "-")
_AFTER_PART = (",", ".", ";", *_DASHES)
_SPANS = ("minute", "hour", "day", "week", "month", "year", "decade")
_AFTERTHOUGHTS = ("as", "while", "after", "because", "when", "where", "amid", "following")
_FRAMING = ("in a ", "in an ", "in what ", "in his ", "in her ", "with ", "amid ", "as ", "after ")


class Cut(NamedTuple):
    tokens: frozenset[int]
    kind: str
    host: int | None  # the noun that it describes


def required(claim: Claim) -> frozenset[int]:
    """Connectives tie a sentence to the one before it, which a summary does not have."""
    tree, inside = claim.tree, claim.quoted
    dropped: set[int] = set()
    for length in (4, 3, 2, 1):
        opening = " ".join(token.text.lower() for token in tree.tokens[:length])
        if opening in _CONNECTIVES and length < len(tree):
            comma = tree[length].text == ","
            if (
                comma
                or tree[0].dep == "cc"
                or (length == 1 and tree[0].head == claim.verb and tree[0].dep == "advmod")
            ):
                dropped = set(range(length + comma))
            said = next((i for i in range(length + 1, len(tree)) if tree[i].text == ","), 1)
            if comma and tree[said - 1].lemma in SAYING and said < len(tree) / 2:
                dropped.add(said)  # "But, she said, it sank"
            break
    for i, token in enumerate(tree.tokens[:-1]):
        on_top = token.head in (tree.root, claim.verb) and not inside[i]
        if i and on_top and token.text in _INNER_CONNECTIVES:
            set_off = tree[i - 1].text == tree[i + 1].text == ","
            if set_off or (token.text == "also" and tree[i - 1].text != "but"):
                dropped |= {i - 1, i, i + 1} if set_off else {i}
        elif (
            i
            and token.text == "for"
            and claim.sentence.words(i - 1, i + 3) in _INSTANCES
            and not inside[i]
        ):
            dropped.update(range(i - 1, i + 3))
        elif i and token.text == "here" and tree[i - 1].lemma in SAYING and not inside[i]:
            dropped.add(i)  # where the reporter heard it
    return frozenset(dropped)


def optional(claim: Claim) -> list[Cut]:
    """Never from a quotation, and never the verb with the news."""
    tree, inside = claim.tree, claim.quoted
    found = dict.fromkeys(_cut(tree, part, kind) for kind, rule in _RULES for part in rule(claim))
    return [
        cut
        for cut in found
        if cut.tokens.isdisjoint((tree.root, claim.verb))
        and not any(inside[i] or tree[i].text == '"' for i in cut.tokens)
        and not any(tree[i].lemma.lower() in _QUALIFYING for i in cut.tokens)
        and _is_whole(tree, cut.tokens)
    ]


def _cut(tree: Tree, part: range, kind: str) -> Cut:
    """It is "defining" if it says which one "a new memorial" is."""
    hosts = (tree[i].head for i in part if tree[i].dep in ("relcl", "acl", "appos", "prep"))
    host = next((i for i in hosts if i not in part and tree[i].tag[0] == "N"), None)
    articles = [] if host is None else tree.children(host, "det")
    if any(tree[i].text.lower() in ("a", "an") for i in articles):
        kind = "defining"
    elif all(tree[i].pos in ("NUM", "PUNCT") or tree[i].text.isupper() for i in part):
        return Cut(frozenset(part), "label", None)  # an age or an acronym
    return Cut(frozenset(part), kind, host)


def _is_whole(tree: Tree, part: frozenset[int]) -> bool:
    """No word that stays depends on it, and it takes both brackets or neither."""
    marks = [tree[i].text for i in part]
    orphans = (t for i, t in enumerate(tree.tokens) if t.head in part and i not in part)
    return marks.count("(") == marks.count(")") and all(t.pos == "PUNCT" for t in orphans)


def _words(tree: Tree, head: int) -> range:
    """A phrase without the punctuation at its edges."""
    span = tree.span(head)
    first, stop = span.start, span.stop
    while first < head and tree[first].text in _AFTER_PART:
        first += 1
    while stop - 1 > head and tree[stop - 1].text in _AFTER_PART:
        stop -= 1
    return range(first, stop)


def _text(tree: Tree, i: int) -> str:
    return tree[i].text if 0 <= i < len(tree) else "."


def _set_off(tree: Tree, head: int) -> Iterator[range]:
    """A phrase after a comma, with that comma, and with the next one unless it is still needed."""
    first, stop = _words(tree, head).start, _words(tree, head).stop
    if _text(tree, first - 1) != "," or _text(tree, stop) not in (",", ".", ";"):
        return
    if (
        any(tree[i].text == "," for i in range(tree[head].head, first - 1))
        and tree[tree[head].head].tag[0] == "N"
    ):
        return  # after one aside, its comma may be closing that
    if _text(tree, stop) != ",":
        yield range(first - 1, stop)
    elif (needed := _needs_comma(tree, tree[head].head, stop + 1)) is not None:
        clause = any(tree[i].tag[0] == "V" for i in range(first, stop))
        if not clause or (not _goes_on(tree, stop) and (needed or tree[stop + 1].tag[0] in "VM")):
            yield range(first - 1, stop + (not needed))


def _goes_on(tree: Tree, comma: int) -> bool:
    """Whether what follows may be the rest of the clause before the comma."""
    following = tree.tokens[comma + 1 : comma + 2]
    return any(token.tag in ("CC", "VBG", "WDT", "WP", "WRB") for token in following)


def _needs_comma(tree: Tree, host: int, following: int) -> bool | None:
    """Whether the host is parted by a comma from what follows. None if that looks like a list."""
    if following >= len(tree) or tree[following].text in ("if", "of", "or"):
        return None
    if tree[following].dep == "conj" and tree[following].tag[0] == "V":
        return None
    if tree[host].dep == "appos" and _text(tree, _words(tree, host).start - 1) == ",":
        return True
    later = (tree[i + 1] for i in range(following, len(tree) - 1) if tree[i].text == ",")
    if any(token.pos == "AUX" for token in later):
        return None  # "Ruiz, 43, named as a suspect, was held"
    mistagged = tree[following].text.endswith("ed") and not tree.children(following, "agent")
    finite = tree[following].tag in FINITE or (mistagged and tree[host].dep in SUBJECTS)
    predicate = finite or host in tree.children(following, *SUBJECTS)
    if predicate and tree[following].lemma not in SAYING:
        return False
    hosts = [host, *tree.ancestors(host)]
    phrase = next(
        (i for i in (following, *tree.ancestors(following)) if tree[i].head in hosts), None
    )
    if phrase is None or (tree[following].dep == "cc" and tree[tree[following].head].tag[0] != "V"):
        return None
    if tree[phrase].dep in ("appos", "conj") and tree[phrase].tag[0] != "V":
        return None
    verb = tree[phrase].head if tree[phrase].head > host and phrase not in hosts else phrase
    branch = next((i for i in hosts if tree[i].head == verb and i != verb), None)
    if branch is not None:  # the host stands before the verb: as its subject, or fronted
        return tree[branch].dep not in ("nsubj", "nsubjpass")
    if following in hosts:
        return None
    opens = tree[following]
    return opens.tag in ("VBG", "VBN", "WDT", "WP", "WRB", "CC", "RB") or opens.dep == "mark"


def _parentheses(claim: Claim) -> Iterator[range]:
    """The river (which had not flooded since 1964) rose."""
    marks = [i for i, token in enumerate(claim.tree.tokens) if token.text in ("(", ")")]
    for first, last in zip(marks[::2], marks[1::2], strict=False):
        if first and claim.tree[first].text == "(":
            yield range(first, last + 1)


def _dashes(claim: Claim) -> Iterator[range]:
    """The dam -- built in 1964 -- failed."""
    tree = claim.tree
    marks = [i for i, t in enumerate(tree.tokens) if t.text in _DASHES and _is_dash(tree, i)]
    if len(marks) == 2 and marks[0]:
        # In "It rose -- a record -- the bank said", the second dash is also a comma.
        if not (tree[tree.root].lemma in SAYING and claim.verb < marks[0] < tree.root):
            yield range(marks[0], marks[1] + 1)
    elif len(marks) == 1 and marks[0] > claim.verb + 3 and tree[-1].text == ".":
        yield range(marks[0], len(tree) - 1)


def _is_dash(tree: Tree, i: int) -> bool:
    return tree[i].text in ("--", "—") or (tree[i].space and tree[i - 1].space)


def _appositions(claim: Claim) -> Iterator[range]:
    """Ana Ruiz, the town's mayor, resigned. But "the mayor, Ana Ruiz," keeps the name."""
    tree = claim.tree
    for i, token in enumerate(tree.tokens):
        if token.dep != "appos":
            continue
        host = tree[token.head]
        listed = host.dep in ("conj", "appos") or tree.children(token.head, "conj", "cc")
        named = host.pos == "PROPN" and host.label != "DATE"
        indefinite = tree[_words(tree, i).start].text in ("a", "an")
        if not listed and token.pos != "PROPN" and (named or indefinite):
            yield from _set_off(tree, i)


def _relatives(claim: Claim) -> Iterator[range]:
    """The dam, which was built in 1964, failed. Without commas, the clause says which dam."""
    tree = claim.tree
    for i, token in enumerate(tree.tokens):
        opening = tree[_words(tree, i).start] if token.dep in ("relcl", "acl") else None
        active = tree[token.head].dep == "appos" or tree.children(i, "dobj")
        if opening and opening.tag == "VBN" and active:
            continue  # in "after the mayor, Ana Ruiz, resigned" that is the verb
        if opening and (opening.tag in ("VBN", "VBG") or opening.text.startswith("wh")):
            yield from _set_off(tree, i)


def _examples(claim: Claim) -> Iterator[range]:
    """Ten towns, including Dunhallow, lost power."""
    for i, token in enumerate(claim.tree.tokens):
        if token.text == "including" and token.dep == "prep":
            yield from _set_off(claim.tree, i)


def _afterthoughts(claim: Claim) -> Iterator[range]:
    """The dam burst, flooding the town. The toll rose to ten as crews reached the village."""
    tree = claim.tree
    verbs = (claim.verb, *tree.children(claim.verb, "conj", "xcomp"))
    for i in (i for verb in verbs for i in tree.children(verb, "advcl", "prep") if i > verb):
        words = _words(tree, i)
        opening, before = tree[words.start], tree[words.start - 1]
        marks = {opening.text, *(tree[j].text for j in tree.children(i, "mark"))}
        clause = not marks.isdisjoint(_AFTERTHOUGHTS) and (tree[i].dep == "advcl" or len(words) > 5)
        if not (_is_plain_past(claim) and (clause or opening.tag == "VBG")):
            continue
        if before.text == "," and (clause or tree[i].dep == "advcl"):
            yield from _set_off(tree, i)
        elif tree[i].dep == "advcl" and opening.text in ("as", "after", "while"):
            # Not "as fast as it could", nor "two days after it failed".
            between = [token.text for token in tree.tokens[tree[i].head : words.start]]
            measured = "as" in between or before.lemma in _SPANS or before.pos == "ADV"
            ended = _text(tree, words.stop) in (",", ".") and not _goes_on(tree, words.stop)
            if len(between) > 4 and not measured and ended and before.pos != "PUNCT":
                yield words


def _second_statements(claim: Claim) -> Iterator[range]:
    """The river rose, and the mayor left: two sentences in one."""
    tree = claim.tree
    plain = tree.root == claim.verb and _is_plain_past(claim)
    for i in tree.children(tree.root, "conj") if plain else ():
        words = _words(tree, i)
        joined = (_text(tree, words.start - 2), _text(tree, words.start - 1)) == (",", "and")
        if joined and tree.children(i, *SUBJECTS) and words.stop == len(tree) - 1:
            yield range(words.start - 2, words.stop)


def _preambles(claim: Claim) -> Iterator[range]:
    """Speaking in Paris, she resigned. In a blow to the party, he left."""
    tree, gone = claim.tree, required(claim)
    start = next(i for i in range(len(tree) + 1) if i not in gone)
    for i in {i for verb in (tree.root, claim.verb) for i in tree.children(verb, "advcl", "prep")}:
        words = _words(tree, i)
        participle = tree[words.start].tag in ("VBG", "VBN") and tree[i].dep == "advcl"
        framing = claim.sentence.words(words.start, words.stop).lower().startswith(_FRAMING)
        dated = any(time.first in words for time in claim.sentence.times)
        aside = (participle and tree[words.start].lemma != "ask") or (framing and not dated)
        fronted = words.start == start and _text(tree, words.stop) == ","
        if fronted and ((aside and _is_plain_past(claim)) or _is_setting(tree, i)):
            yield range(start, words.stop + 1)


def _settings(claim: Claim) -> Iterator[range]:
    """She said in a statement that the dam was safe."""
    tree = claim.tree
    for i, token in enumerate(tree.tokens):
        spoken = token.dep == "prep" and tree[token.head].lemma in SAYING and i > token.head
        if spoken and _is_setting(tree, i):
            yield _words(tree, i)


def _is_setting(tree: Tree, preposition: int) -> bool:
    places = tree[preposition].lemma in ("in", "at", "by", "during")
    return places and any(tree[i].lemma in _SETTINGS for i in tree.children(preposition, "pobj"))


def _speech_days(claim: Claim) -> Iterator[range]:
    """Officials said on Monday that it had failed. "Said Monday that it is safe" keeps its day."""
    tree = claim.tree
    told = tree.root != claim.verb and _is_plain_past(claim) and tree[claim.verb].lemma != "be"
    for time in claim.sentence.times if told else ():
        first = time.first - (_text(tree, time.first - 1) == "on")
        after = tree.tokens[time.stop : time.stop + 1]
        alone = not any(token.label in ("TIME", "DATE") or token.tag == "POS" for token in after)
        if first - 1 == tree.root and time.relative and time.unit == "day" and alone:
            yield range(first, time.stop)


def _whereabouts(claim: Claim) -> Iterator[range]:
    """The quake shook Orlam, 60 miles north of the capital."""
    tree = claim.tree
    for i, token in enumerate(tree.tokens):
        if token.lemma.lower().endswith(("north", "south", "east", "west")) and token.head < i:
            words = _words(tree, i)
            placed = tree[max(words.start - 2, 0)].pos == "PROPN"
            if placed and any(tree[j].label == "QUANTITY" for j in words):
                yield from _set_off(tree, i)


def _that(claim: Claim) -> Iterator[range]:
    """She said that it was over. It stays where "and that" follows."""
    tree = claim.tree
    marks = [
        i for i, token in enumerate(tree.tokens) if token.text == "that" and token.dep == "mark"
    ]
    if len(marks) == 1 and marks[0] - 1 == tree.root and tree[tree.root].lemma == "say":
        yield range(marks[0], marks[0] + 1)


def _is_plain_past(claim: Claim) -> bool:
    """A negated, hedged or future claim may hold only in the case that a further clause names."""
    if claim.main is None:
        return False
    event, tree = claim.event(claim.main), claim.tree
    verbs = (claim.verb, *tree.children(claim.verb, "aux", "auxpass"))
    past = any(tree[i].tag == "VBD" or tree[i].lemma == "have" for i in verbs)
    return past and not (event.negated or event.modality)


_RULES: tuple[tuple[str, Callable[[Claim], Iterator[range]]], ...] = (
    ("aside", _parentheses),
    ("aside", _dashes),
    ("apposition", _appositions),
    ("aside", _relatives),
    ("aside", _examples),
    ("clause", _afterthoughts),
    ("clause", _second_statements),
    ("aside", _preambles),
    ("aside", _settings),
    ("aside", _whereabouts),
    ("aside", _that),
    ("date", _speech_days),
)
