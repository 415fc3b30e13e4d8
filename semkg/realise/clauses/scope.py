"""The words of a sentence that one of its events needs in order to stay true and grammatical.

An event is its verb, its core roles, its time and its place. If it is only denied, feared, planned
or said, it also needs the clause that governs it, up to one that the writer asserts.
"""

from collections.abc import Collection

from semkg.language import quotations
from semkg.language.events import triggers
from semkg.language.events.clauses import is_finite, is_verb, marks
from semkg.model import Event
from semkg.relations.claims import Claim
from semkg.syntax import SUBJECTS

_CONNECTIVES = frozenset(
    "also however meanwhile moreover furthermore nevertheless nonetheless instead indeed thus "
    "therefore too and but yet so consequently".split()
)
# A phrase with one of these may hedge, limit or deny the rest: "if it rains", "which he denies".
_GUARDS = frozenset(
    "if unless until till whether provided providing provide assuming assume should long case "
    "event condition except without only according depend pending barring otherwise theory".split()
).union(triggers.HEDGES, triggers.REJECTING)
_PRESUPPOSING = frozenset("after when because while although though since".split())
_ADVERBIALS = ("advcl", "prep", "advmod", "npadvmod")
_ASIDES = ("appos", "relcl", "acl")
_BREAKS = (",", "—", "--", "–", ";")
_SETTING = ("in", "on", "at", "under", "for")  # "under the plan" limits what follows
_LINKING = frozenset("addition example instance fact contrast turn short".split())


class Scope:
    """Answers for the events of one sentence. Verbs and words are token numbers."""

    def __init__(self, claim: Claim) -> None:
        sentence = claim.sentence
        self.claim, self.sentence, self.tree = claim, sentence, claim.tree
        self.events: dict[int, Event] = {e.predicate.token: e for e in sentence.events}
        self.quoted = quotations.states(sentence.tokens, sentence.quoted)

    def host(self, verb: int) -> int:
        """The nearest clause, its own or one above, that is true when it stands alone."""
        return next(v for v in (verb, *self.tree.ancestors(verb)) if self._stands_alone(v))

    def subject(self, verb: int) -> int | None:
        """A conjunct shares its subject, and "who" stands for the noun before it."""
        tree, dep = self.tree, self.tree[verb].dep
        own = tree.child(verb, *SUBJECTS)
        if dep == "relcl":
            return tree[verb].head if own is not None and tree[own].tag[0] == "W" else None
        if own is None and dep == "conj" and is_verb(tree, tree[verb].head):
            return self.subject(tree[verb].head)
        return own

    def words(self, head: int, verbs: Collection[int] = ()) -> list[int]:
        """A phrase without its optional parts, but with these verbs."""
        tree = self.tree
        needed = {word for verb in verbs for word in (verb, *tree.ancestors(verb))}
        kept = [head]
        for node in kept:
            below = tree.children(node)
            cut = {c for c in below if c not in needed and self._is_optional(c, head)}
            if is_verb(tree, node) and cut >= set(tree.children(node, "conj")) > set():
                cut |= {c for c in tree.children(node, "cc") if c > node}
            asides = {c for c in tree.children(node, *_ASIDES) if c > node}
            cut -= set() if cut >= asides else asides  # they share their commas
            kept += [c for c in below if c not in cut or tree[c].dep == "punct"]
        return sorted(kept)

    def role(self, verb: int, word: int) -> str | None:
        arguments = self.events[verb].arguments if verb in self.events else ()
        return next((a.role for a in arguments if a.first <= word < a.stop), None)

    def opens_subject(self, word: int) -> bool:
        """Whether a clause that begins here begins with its subject."""
        return not self._opened(word).isdisjoint(SUBJECTS)

    def opens_aside(self, word: int) -> bool:
        """Whether a phrase that needs a comma before it begins here."""
        own = (*_ASIDES, "advcl", "parataxis")
        return self.tree[word].lemma == "accord" or not self._opened(word).isdisjoint(
            (*own, *SUBJECTS)
        )

    def _opened(self, word: int) -> set[str]:
        tree = self.tree
        return {tree[p].dep for p in (word, *tree.ancestors(word)) if tree.span(p).start == word}

    def is_fact(self, verb: int) -> bool:
        """Whether the writer asserts the clause, or its negation, without reserve."""
        event = self.events.get(verb)
        return event is not None and not (event.modality or event.condition or event.speaker)

    def _stands_alone(self, verb: int) -> bool:
        tree, token = self.tree, self.tree[verb]
        if verb == tree.root:
            return True
        if not (self.is_fact(verb) and is_finite(tree, verb)) or self.quoted[verb]:
            return False
        if (subject := self.subject(verb)) is None or not self._is_in_the_clear(verb):
            return False
        if tree[subject].head != verb and not self._is_definite(subject):
            return False  # "A ship sank. A ship leaked." would tell of two
        if token.dep == "conj":  # "resigned and left town", but not "resigned or was fired"
            return self._is_plain_conjunct(verb) and self._stands_alone(token.head)
        if token.dep == "relcl":  # "Ruiz, who won in May,"
            noun, words = tree[token.head], self.sentence.words(token.head + 1, token.head + 3)
            return noun.label == "PERSON" and noun.dep in (*SUBJECTS, "dobj") and words == ", who"
        past = "VBD" in (tree[v].tag for v in (verb, *tree.children(verb, "aux", "auxpass")))
        opener = tree[tree.span(verb).start].text.lower()
        given = past and opener in marks(tree, verb) & _PRESUPPOSING  # "after the dam failed"
        return token.dep == "advcl" and given and token.head == tree.root

    def _is_definite(self, noun: int) -> bool:
        owners = (self.tree[c] for c in self.tree.children(noun, "det", "poss"))
        return self.tree[noun].pos in ("PROPN", "PRON") or any(
            owner.dep == "poss" or owner.lemma == "the" for owner in owners
        )

    def _is_in_the_clear(self, verb: int) -> bool:
        """Nothing above it is in doubt or reports something, and nothing beside it limits it.

        In "Ruiz said the dam leaked, but it held" the speaker may well own both clauses.
        """
        tree = self.tree
        for word in tree.ancestors(verb):
            if tree[word].lemma in triggers.GOVERNORS or tree[word].lemma in triggers.STATEMENTS:
                return False
            if word in self.events and (not self.is_fact(word) or self.events[word].negated):
                return False
            if word < verb and tree.children(word, "ccomp") and tree[verb].dep != "relcl":
                return False
            if any(map(self._guards, tree.children(word, *_ADVERBIALS, "parataxis"))):
                return False
        return True

    def _is_plain_conjunct(self, verb: int) -> bool:
        """Joined by "and" or "but" to a clause that is complete without it."""
        tree, first = self.tree, self.tree[verb].head
        joins = {tree[c].text.lower() for v in (first, verb) for c in tree.children(v, "cc")}
        start = tree.span(verb).start
        joined = tree[start - 1].text in (",", "and", "but")
        if tree.children(verb, *SUBJECTS) and tree[start - 1].text == "and":
            joined = tree[start - 2].text == ","  # else it may be "pupils and a teacher killed"
        complete = any(
            first < c < verb and tree[c].dep not in ("cc", "punct") for c in tree.children(first)
        )
        helpers = ("aux", "auxpass")  # "was hit and killed" shares its auxiliary
        own = tree.children(verb, *helpers, *SUBJECTS) or not tree.children(first, *helpers)
        return (
            is_verb(tree, first) and joins <= {"and", "but"} and joined and complete and bool(own)
        )

    def _guards(self, word: int) -> bool:
        below = (self.tree[i] for i in self.tree.subtree(word))
        return any(t.text.lower() in _GUARDS or t.lemma in _GUARDS for t in below)

    def _is_optional(self, word: int, top: int) -> bool:
        tree, token = self.tree, self.tree[word]
        span = tree.span(word)
        if self.quoted[span.start - 1] if span.start else self.sentence.quoted:
            return False
        if token.dep == "punct" or self._guards(word):
            return False
        if tree[span.start].text == "(" or tree[span.start - 1].text == "(":
            return ")" in (t.text for t in tree.tokens[span.stop - 1 : span.stop + 1])
        if not is_verb(tree, token.head):
            return self._is_aside(word, span)
        if token.text.lower() in _CONNECTIVES or token.dep == "intj":
            return len(span) == 1 and (word < token.head or token.dep == "advmod")
        if self._is_ceremony(word):
            return True
        if token.head == top and word < top and tree[top].dep in ("advcl", "relcl"):
            return word == tree.span(top).start
        main = token.head == top or (
            tree[token.head].head == top and tree[token.head].dep == "ccomp"
        )
        if token.dep == "conj":
            return token.head == top and self._is_spare_conjunct(word, span)
        return main and token.dep in _ADVERBIALS and self._is_spare_adverbial(word, span)

    def _is_spare_conjunct(self, word: int, span: range) -> bool:
        """What follows "but" may undo what came before."""
        tree = self.tree
        plain = is_finite(tree, word) and self._is_plain_conjunct(word) and not self._frames(word)
        last = all(
            t.pos == "PUNCT" for t in tree.tokens[span.stop : tree.span(tree[word].head).stop]
        )
        return plain and last and tree[span.start - 1].text != "but"

    def _is_ceremony(self, word: int) -> bool:
        """An attribution is the speaker and the verb: "said [Monday] [in a statement] [that]"."""
        tree, token = self.tree, self.tree[word]
        if token.dep == "mark" and token.text == "that" and tree[token.head].dep == "ccomp":
            verb = tree[token.head].head
            only = tree.children(verb, "ccomp") == [token.head] and not tree.children(
                token.head, "conj"
            )
            between = (c for c in tree.children(verb) if verb < c < word)
            bare = all(not self._guards(c) and self._is_ceremony(c) for c in between)
            return tree[verb].lemma == "say" and only and bare and self.opens_subject(word + 1)
        claim = tree.child(token.head, "ccomp")
        if claim is None or tree[token.head].lemma not in ("say", "tell", "announce", "report"):
            return False
        plain = not any(is_verb(tree, i) or tree[i].label == "GPE" for i in tree.subtree(word))
        beside = claim < token.head < word or word < claim > token.head
        circumstance = self.role(token.head, word) in ("TMP", "LOC")
        return plain and beside and circumstance and token.dep in ("prep", "npadvmod")

    def _frames(self, word: int) -> bool:
        """Whether it holds a ", police said" that the parser hung in the wrong place."""
        tree = self.tree
        return any(
            tree[i].lemma in triggers.SPEECH
            and is_finite(tree, i)
            and not any(c > i for c in tree.children(i, "ccomp", "xcomp"))
            for i in tree.subtree(word)
        )

    def _is_spare_adverbial(self, word: int, span: range) -> bool:
        """A manner, purpose or comment, where it is set off and no negation reaches it."""
        tree, verb = self.tree, self.tree[word].head
        role, event = self.role(verb, word), self.events.get(verb)
        if event is None or self._frames(word) or role in ("A0", "A1", "A2", "A3", "A4", "NEG"):
            return False
        if role in ("TMP", "LOC") or tree[word].label in ("DATE", "TIME"):
            return False
        if tree[word].dep == "prep" and tree[word].text.lower() in _SETTING:
            return len(span) == 2 and tree[span[-1]].lemma in _LINKING  # "in addition"
        subject = tree.child(verb, *SUBJECTS)
        if subject is not None and word < subject < verb:
            set_off = "," in (tree[span[-1]].text, tree[span.stop].text)
            return set_off and (tree[word].dep != "advmod" or role == "DIS")
        return tree[word].dep in ("advcl", "prep") and word > verb and self._trails(word, span)

    def _trails(self, word: int, span: range) -> bool:
        """Whether it follows its clause's only break, and ends the clause."""
        tree, verb = self.tree, self.tree[word].head
        breaks = [i for i in range(verb, span.start + 1) if tree[i].text in _BREAKS]
        later = (c for c in tree.children(verb) if c > word and tree[c].dep not in ("punct", "cc"))
        ends = all(tree[c].dep == "conj" and is_finite(tree, c) for c in later)
        if tree[word].dep == "prep":
            whole = "," not in (t.text for t in tree.tokens[word : span[-1]])
        else:
            whole = tree[word].tag in ("VBG", "VBN") or bool(marks(tree, word))
        return ends and whole and bool(breaks) and breaks[0] >= span.start - 1

    def _is_aside(self, word: int, span: range) -> bool:
        """ "Ruiz, 54," and "the dam, which opened in 1964,". A name in apposition stays."""
        tree, token = self.tree, self.tree[word]
        if token.dep not in _ASIDES or word < token.head or self._frames(word):
            return False
        listed = tree.children(token.head, "conj") or len(tree.children(token.head, "appos")) > 1
        if token.dep == "appos" and (token.pos == "PROPN" or tree.children(word, "conj")):
            return False
        after = tree.tokens[span.stop - 1 : span.stop + 1]
        closes = span.stop == len(tree) or any(t.text in (*_BREAKS, ".") for t in after)
        runs_on = token.dep == "relcl" and any(
            t.pos == "ADP" for t in tree.tokens[span.stop : span.stop + 2]
        )
        return not (listed or runs_on) and closes and tree[span.start - 1].text in _BREAKS
