"""Whether a time lies before or after the writing, going by the verb that governs it."""

from semkg.syntax import Tree

PAST, FUTURE = -1, 1

# "is expected to land Monday", "agreed to meet Monday"
_LOOKING_AHEAD = frozenset(
    """expect schedule plan due set slate hope intend aim likely agree promise vow pledge threaten
    prepare want go be need poise forecast predict deadline""".split()
)
# "tried to land Monday": both verbs have the same time
_SAME_TIME = frozenset(
    "try fail manage begin start continue refuse decline force appear seem able unable".split()
)
# "was postponed until Monday"
_ARRANGING = frozenset(
    "schedule reschedule plan set slate postpone adjourn delay extend forecast expect call".split()
)
_STATES = frozenset("be have remain live stand seem own employ use know cost exist".split())
_ERAS = frozenset(
    """world society standard youth dollar money economy generation technology environment climate
    kid child teenager culture consumer leader""".split()
)


def direction(tree: Tree, i: int) -> int | None:
    """PAST, FUTURE, or None if the sentence does not tell, for the time at token `i`."""
    preposition = ""
    for node in tree.ancestors(i):
        token = tree[node]
        word = token.text.lower()
        if word == "since":
            return PAST
        if word == "ahead" or token.lemma == "due":
            return FUTURE
        if token.pos == "ADP":
            preposition = preposition or word
        elif token.pos in ("VERB", "AUX"):
            if preposition in ("for", "until", "till", "to") and token.lemma in _ARRANGING:
                return FUTURE
            side = _tense(tree, node)
            # "gave them until Monday" and "left for Monday's talks" may look either way.
            return None if side == PAST and preposition in ("for", "until", "till") else side
    return None


def is_perfect(tree: Tree, i: int) -> bool:
    """Whether the time stands with a present perfect, which takes a past day only after "since"."""
    for node in tree.ancestors(i):
        if tree[node].lemma == "since" or tree[node].pos == "NOUN":
            break
        if tree[node].pos in ("VERB", "AUX"):
            return any(tree[c].text in ("has", "have") for c in tree.children(node, "aux")[:1])
    return False


def _tense(tree: Tree, verb: int) -> int | None:
    while True:
        token = tree[verb]
        helpers = [tree[c] for c in tree.children(verb, "aux", "auxpass")]
        if token.tag == "VBN" and any(helper.lemma in ("have", "'ve") for helper in helpers):
            return PAST
        tag = helpers[0].tag if helpers else token.tag
        if tag == "MD":
            return None if helpers and helpers[0].lemma == "could" else FUTURE
        if tag == "TO" and tree[token.head].lemma in _LOOKING_AHEAD:
            return FUTURE
        if tag == "TO" and tree[token.head].lemma not in _SAME_TIME:
            return None
        if tag in ("VBZ", "VBP"):  # "arrives Monday", but "is accused of a theft Monday"
            return None if token.tag == "VBN" or token.lemma in _STATES | {"say"} else FUTURE
        if token.lemma in ("schedule", "expect", "plan", "slate") and token.tag == "VBN":
            return FUTURE
        if tag == "VBD" or (tag == "VBN" and token.dep != "conj"):
            return PAST
        if token.head == verb:
            return None
        verb = next((a for a in tree.ancestors(verb) if tree[a].pos in ("VERB", "AUX")), tree.root)


def means_nowadays(tree: Tree, i: int) -> bool:
    """ "Few people farm today" and "today's youth" speak of an age, not of a day."""
    token = tree[i]
    head = tree[token.head]
    if token.dep == "poss":
        return head.lemma in _ERAS
    if token.dep == "pobj" and head.lemma in ("of", "than", "even", "unlike"):
        return head.lemma != "of" or tree[head.head].lemma != "as"
    verb = next((a for a in tree.ancestors(i) if tree[a].pos in ("VERB", "AUX")), None)
    if verb is None or token.text.lower() != "today":
        return False
    helper = tree.child(verb, "aux", "auxpass")
    finite = tree[verb if helper is None else helper]
    if finite.tag not in ("VBZ", "VBP") or (helper is not None and finite.lemma == "have"):
        return False
    if tree[verb].lemma in _LOOKING_AHEAD - {"be"} or tree[verb].tag == "VBG":
        return i == 0
    return i == 0 or finite.tag == "VBP" or finite.lemma in _STATES
