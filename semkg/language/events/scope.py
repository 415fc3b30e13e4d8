"""Each verb's stance: what its own clause says, on top of what it inherits from above."""

from semkg.language.events import clauses, governors, triggers
from semkg.language.events.clauses import FINITE, is_verb
from semkg.language.events.negation import is_negated
from semkg.language.events.speakers import Voices
from semkg.language.events.stance import CLAIMS, Stance
from semkg.syntax import SUBJECTS

_COMPLEMENTS = ("ccomp", "xcomp", "csubj", "csubjpass")
_DEFINITE = frozenset("the this that these those its his her their our my your".split())
_TEMPORAL = frozenset("until once when before after since".split())
_DEEPEST = 80  # words above one another; Python's stack is not endless


class Scope:
    """The stances in one sentence."""

    def __init__(self, voices: Voices) -> None:
        self.voices, self.tree = voices, voices.tree
        self._known: dict[int, Stance] = {}
        self._contexts: dict[int, Stance] = {}
        self._depth = 0
        self._inverted = clauses.inverted_condition(self.tree)

    def of(self, word: int) -> Stance:
        """For a verb. Any other word passes on the stance of the verb above it."""
        if word not in self._known:
            self._depth += 1
            context = self._context(word) if self._depth < _DEEPEST else Stance()
            self._depth -= 1
            if (speaker := self.voices.speaker(word, context.speaker)) != context.speaker:
                context = context._replace(speaker=speaker)
            verb = is_verb(self.tree, word)
            if verb and context.modality not in CLAIMS and clauses.is_finite(self.tree, word):
                context = context.within(governors.by_word_order(self.tree, word))
            self._contexts[word] = context
            self._known[word] = self._own(word, context) if verb else context
        return self._known[word]

    def _own(self, verb: int, context: Stance) -> Stance:
        tree, negated = self.tree, is_negated(self.tree, verb)
        found: list[str | None] = []
        condition = context.condition
        if verb in self._inverted:
            found.append("hypothetical")
        elif self._inverted and any(tree[c].tag == "MD" for c in tree.children(verb)):
            condition = self.voices.phrase(self._inverted)
        for child in tree.children(verb):
            token = tree.tokens[child]
            if token.tag == "MD":  # "could not swim" is about ability, "could rise" is a hedge
                unable = negated and token.lemma == "could"
                found.append("can" if unable else triggers.MODALS.get(token.text.lower()))
            elif token.dep == "advmod":
                found.append(triggers.HEDGES.get(token.text.lower()))
            elif token.dep in ("advcl", "prep") and clauses.is_condition(tree, child):
                condition = self.voices.phrase(tree.subtree(child))
        stance = Stance(context.negated != negated, context.modality, condition, context.speaker)
        stance = stance.within(*found)
        return stance.within("hypothetical") if condition and not stance.modality else stance

    def _context(self, word: int) -> Stance:
        tree, token = self.tree, self.tree[word]
        if word in self.voices.asides:
            return Stance()
        if token.head == word or token.dep == "parataxis" or self._is_spliced(word):
            return Stance(modality=self._mood(word))
        if not is_verb(tree, word):
            return self.of(token.head)
        if token.dep == "conj":
            return self._conjunct(word, token.head)
        if token.dep == "advcl":
            return self._adverbial(word, token.head)
        if token.dep == "pcomp":
            return self._after_preposition(word, token.head)
        if token.dep in _COMPLEMENTS or governors.completes_noun(tree, word):
            return self._complement(word, governors.governor_of(tree, word))
        return self._describing(word, token.head)

    def _mood(self, verb: int) -> str | None:
        heading = self.voices.sentence.kind == "heading"
        if clauses.is_request(self.tree, verb, heading):
            return "asked"
        return "planned" if clauses.is_infinitive(self.tree, verb) else None  # "Mayor to resign"

    def _is_spliced(self, verb: int) -> bool:
        """The parser also makes a complement of the first half of "Toll rises; mayor denies"."""
        tree, token = self.tree, self.tree[verb]
        if token.dep != "ccomp" or verb > token.head:
            return False
        lemma = tree[token.head].lemma
        later = any(c > token.head for c in tree.children(token.head, "ccomp", "xcomp"))
        reports = lemma != "deny" and (lemma in triggers.SPEECH or lemma in triggers.GOVERNORS)
        return later or not reports or any(t.text == ";" for t in tree.tokens[verb : token.head])

    def _complement(self, verb: int, governor: int) -> Stance:
        outer = self.of(governor)
        outer = outer._replace(speaker=self.voices.of_clause(governor) or outer.speaker)
        stance = governors.complement(self.tree, verb, governor, outer)
        direct = self.voices.is_quoted(verb) and not self.voices.is_quoted(governor)
        return stance.within(self._mood(verb)) if direct and verb < governor else stance

    def _conjunct(self, verb: int, first: int) -> Stance:
        """ "may close and reopen" shares its auxiliaries. "may close, but it is open" does not."""
        tree = self.tree
        if not is_verb(tree, first) and clauses.is_finite(tree, verb):
            return self.of(first).background()
        if tree[verb].tag in (*FINITE, "VBN") and tree[first].tag in ("VB", "VBG"):
            # In "threatened to sue and refused", the parser may join "refused" to "sue".
            above = (v for v in (first, *tree.ancestors(first)) if clauses.is_finite(tree, v))
            first = next(above, first)
        shared, context = self.of(first), self._contexts[first]
        before = (c for c in tree.children(first, "advcl", "prep") if c < first)
        if any(clauses.is_condition(tree, c) for c in before):
            context = context._replace(condition=shared.condition)
        if tree.children(verb, *SUBJECTS) or clauses.is_finite(tree, verb):
            if tree[first].dep == "ROOT":
                return context._replace(modality=self._mood(verb))
            return context
        contrast = any(tree[c].text == "but" for c in tree.children(first, "cc"))
        return shared.negating(context.negated) if contrast or is_negated(tree, verb) else shared

    def _adverbial(self, verb: int, head: int) -> Stance:
        tree, outer = self.tree, self.of(head)
        marks = clauses.marks(tree, verb)
        if clauses.is_condition(tree, verb) or "whether" in marks or {"as", "if"} <= marks:
            return outer.background().within("hypothetical")
        if clauses.is_infinitive(tree, verb):  # a purpose, unless the parser missed a complement
            lemma = tree[head].lemma
            governs = lemma in triggers.GOVERNORS or lemma in triggers.NEGATING
            if governs or lemma in ("rise", "fall", "grow", "drop", "force", "manage"):
                return self._complement(verb, head)
            return outer.background().within("planned")
        if tree[verb].tag == "VBG" and not tree.children(verb, "aux"):
            return outer.negating(False)  # "may burst, flooding the town"
        if marks & _TEMPORAL:
            ahead = outer.modality in ("will", "would", "planned", "asked", "should")
            if (ahead and tree[verb].tag != "VBD") or (
                outer.modality and marks & {"until", "once"}
            ):
                return outer.background().within("hypothetical")
            if outer.modality != "hypothetical":
                return Stance(speaker=outer.speaker)  # "allegedly lied before the dam failed"
        return outer.background()

    def _after_preposition(self, verb: int, preposition: int) -> Stance:
        """ "accused of stealing", "without warning them", "a vote on whether to sue"."""
        tree = self.tree
        word, governor = tree[preposition].text.lower(), tree[preposition].head
        outer, lemma = self.of(governor), tree[governor].lemma
        if word == "without" or tree[preposition - 1].text.lower() in ("instead", "rather"):
            return outer.background().negating(True)
        if word == "from" and lemma in triggers.PREVENTING:
            return outer.negating(not outer.negated)
        linked = word in ("of", "with", "for", "about", "at", "to", "on", "as", "over")
        governs = lemma in triggers.GOVERNORS or lemma in triggers.EVIDENCE or lemma == "quote"
        if clauses.is_open(tree, verb) or (linked and governs):
            return self._complement(verb, governor)
        return outer.negating(False) if word == "by" else outer.background()

    def _describing(self, verb: int, noun: int) -> Stance:
        """ "the dam that failed" is taken for granted. "a dam that fails" may be only imagined."""
        tree, outer = self.tree, self.of(noun)
        if clauses.is_infinitive(tree, verb):  # "a plan to leave", but "the first to leave"
            words = (noun, *tree.children(noun, "amod"))
            done = any(tree[word].lemma in ("first", "last", "only", "latest") for word in words)
            return outer.background().within(None if done else "planned")
        owners = tree.children(noun, "det", "poss")
        known = any(tree[c].dep == "poss" or tree[c].text.lower() in _DEFINITE for c in owners)
        if known or tree[noun].pos == "PROPN" or tree[tree.span(verb).start - 1].text == ",":
            return Stance(speaker=outer.speaker)
        return outer.background()
