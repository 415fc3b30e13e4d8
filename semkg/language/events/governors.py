"""What a verb, noun or adjective does to the clause that it takes: "denied that", "failed to"."""

from semkg.language.events import clauses, triggers
from semkg.language.events.clauses import is_verb
from semkg.language.events.negation import is_negated, is_negative
from semkg.language.events.stance import CLAIMS, Stance
from semkg.syntax import SUBJECTS, Tree

_TAKE_CLAUSES = frozenset(
    [*triggers.GOVERNORS, *triggers.EVIDENCE, *triggers.HEARSAY, *triggers.NEGATING]
)
_BEFORE_INFINITIVE = {"have": "should", "suppose": "should", "tell": "asked", "warn": "asked"}
# Negating one of these negates its clause: "does not seem to work", "was not able to leave".
_TRANSPARENT = (None, "can", "should", "planned", "expected", "believed", "may")
_RAISING = frozenset("think believe expect likely appear seem possible".split())
_HANDLING = frozenset("make hear spread issue file bring raise face receive publish have".split())


def governor_of(tree: Tree, verb: int) -> int:
    """In "It is false that..." the adjective governs, and in "The fear is that..." the subject."""
    head = tree[verb].head
    if not is_verb(tree, head):
        return head
    if tree[head].lemma in ("be", "remain", "seem", "become"):
        found = [*tree.children(head, "acomp", "attr", "oprd"), *tree.children(head, "nsubj")]
    else:  # the parser often hangs a noun's clause on the verb
        objects = tree.children(head, "dobj")
        found = [noun for noun in objects if noun < verb and tree[noun].lemma in _TAKE_CLAUSES]
    return next((word for word in found if not is_verb(tree, word)), head)


def completes_noun(tree: Tree, verb: int) -> bool:
    """Whether it is like "the claim that it leaked", and not like "the claim that he made"."""
    token = tree[verb]
    if token.dep not in ("acl", "relcl"):
        return False
    if not clauses.marks(tree, verb).isdisjoint(("that", "whether")):
        return True
    if tree[token.head].lemma.lower() not in _TAKE_CLAUSES:
        return False
    subject = tree.child(verb, *SUBJECTS)
    whole = subject is not None and tree[subject].tag[0] != "W" and token.lemma not in _HANDLING
    opening = tree[tree.span(verb).start]
    return clauses.is_infinitive(tree, verb) or (
        whole and (opening.text == "that" or opening.tag[0] not in "WI,")
    )


def complement(tree: Tree, verb: int, governor: int, outer: Stance) -> Stance:
    """What a clause inherits from its governor, whose own stance is `outer`."""
    lemma = tree[governor].lemma.lower()
    negated = outer.negated if is_verb(tree, governor) else _is_negated_predicate(tree, governor)
    inner = outer.negating(False)
    if clauses.is_open(tree, verb):
        return inner.within("asked" if lemma in ("ask", "wonder", "question") else "hypothetical")
    if clauses.is_finite(tree, verb) or "that" in clauses.marks(tree, verb):
        return _finite(tree, verb, governor, inner, negated)
    awaited = lemma == "have" and tree[min(governor + 1, verb)].text == "yet"
    if lemma in triggers.NEGATING or awaited:
        return inner.negating(not negated).within(triggers.GOVERNORS.get(lemma))
    modality = _of_nonfinite(tree, verb, governor)
    if negated and modality == "denied":
        return inner.within("alleged")
    carries = modality in _TRANSPARENT and lemma not in triggers.PREVENTING
    return inner.negating(negated and carries).within(modality)


def _is_negated_predicate(tree: Tree, word: int) -> bool:
    """ "no evidence", "is not true", "did not find evidence"."""
    linked = tree[word].dep in ("acomp", "attr", "oprd") or (
        tree[word].dep == "dobj" and tree[word].lemma in (*triggers.EVIDENCE, "plan", "intention")
    )
    return is_negative(tree, word) or is_negated(tree, tree[word].head if linked else word)


def _of_nonfinite(tree: Tree, verb: int, governor: int) -> str | None:
    lemma, infinitive = tree[governor].lemma.lower(), clauses.is_infinitive(tree, verb)
    if not infinitive:  # "denied taking it", "felt the ground shake"
        if lemma in triggers.PERCEIVING:
            return None
        return "planned" if lemma == "consider" else triggers.GOVERNORS.get(lemma)
    if lemma in ("say", "report") and tree[governor].tag == "VBN":
        return "rumoured"
    if lemma == "able" and tree[tree[governor].head].tag in ("VBD", "VBN"):
        return "can" if _is_negated_predicate(tree, governor) else None  # "was able to land" did
    if lemma == "go":
        return "will" if tree[governor].tag == "VBG" else None
    unknown = None if lemma in triggers.IMPLYING else "planned"
    return _BEFORE_INFINITIVE.get(lemma) or triggers.GOVERNORS.get(lemma, unknown)


def _finite(tree: Tree, verb: int, governor: int, inner: Stance, negated: bool) -> Stance:
    lemma, noun = tree[governor].lemma.lower(), not is_verb(tree, governor)
    lemma = "deny" if lemma == "rule" and tree.children(governor, "prt") else lemma  # "ruled out"
    opening = tree[tree.span(verb).start]
    if lemma in triggers.FACTIVE or (opening.tag[0] == "W" and opening.text != "that"):
        return Stance(speaker=inner.speaker)  # "asked why it failed" takes the failure as given
    if noun and _is_rejected(tree, governor):
        return inner.within("denied")
    modality = None if lemma in triggers.INFINITIVE_ONLY else triggers.GOVERNORS.get(lemma)
    if negated:
        return _under_negation(lemma, modality, inner)
    if _is_hearsay(tree, governor):
        return inner.within("rumoured")
    return inner.negating(lemma in ("unlikely", "impossible", "doubt")).within(modality)


def _under_negation(lemma: str, modality: str | None, inner: Stance) -> Stance:
    if lemma == "doubt":
        return inner
    if lemma == "true" or modality == "denied":
        return inner.within("denied" if lemma == "true" else "alleged")
    return inner.negating(lemma in triggers.EVIDENCE or lemma in _RAISING).within(modality or "may")


def _is_hearsay(tree: Tree, word: int) -> bool:
    """ "reports that", "it is said that"."""
    if is_verb(tree, word):
        return tree[word].lemma == "say" and bool(tree.children(word, "auxpass"))
    return tree[word].lemma.lower() in triggers.HEARSAY


def _is_rejected(tree: Tree, noun: int) -> bool:
    head = tree[noun].head
    judges = [*tree.children(noun, "amod"), head, *tree.children(head, "acomp", "oprd")]
    return any(tree[j].lemma in triggers.REJECTING for j in judges) and not is_negated(tree, head)


def by_word_order(tree: Tree, verb: int) -> str | None:
    """The modality of the first finite verb after "denied" or "rumour that", however parsed.

    Headlines and long subjects often get such a clause attached somewhere else.
    """
    commas = 0
    for i in range(clauses.group_start(tree, verb) - 1, max(verb - 30, -1), -1):
        token = tree.tokens[i]
        commas += token.text == ","
        if token.text == "that" and i and not commas % 2 and not is_verb(tree, i - 1):
            return _of_noun(tree, i - 1, verb)
        if token.tag in clauses.FINITE:
            claims = token.lemma in ("deny", "allege", "claim", "fear", "suspect") and not commas
            main = token.dep not in ("relcl", "acl", "advcl", "csubj") and not is_negated(tree, i)
            return triggers.GOVERNORS[token.lemma] if claims and main else None
        if token.tag[0] in "W:" or token.dep == "mark" or token.pos == "CCONJ" or token.text == '"':
            break
    return None


def _of_noun(tree: Tree, noun: int, verb: int) -> str | None:
    lemma = tree[noun].lemma.lower()
    modality = "rumoured" if lemma in triggers.HEARSAY else triggers.GOVERNORS.get(lemma)
    relative = tree[verb].lemma in _HANDLING or clauses.group_start(tree, verb) == noun + 2
    if modality not in CLAIMS or relative:
        return None
    return "denied" if _is_rejected(tree, noun) else modality
