"""What a sentence commits to about each verb. A clause inherits from the words that govern it."""

from typing import NamedTuple

from semkg.language.events import triggers
from semkg.language.events.negation import is_negated, is_negative
from semkg.language.events.speakers import Voices

_COMPLEMENTS = ("ccomp", "xcomp", "csubj", "csubjpass")
_SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj")
_FINITE = ("VBD", "VBZ", "VBP")
_DEFINITE = frozenset("the this that these those its his her their our my your 's '".split())
_RANK = {modality: rank for rank, modality in enumerate(triggers.MODALITIES)}
_CLAIMS = frozenset(triggers.MODALITIES[: _RANK["may"]])  # these reach every clause below them
_DEEPEST = 60  # clauses; Python's stack is not endless


class Stance(NamedTuple):
    negated: bool = False
    modality: str | None = None
    condition: str | None = None
    speaker: str | None = None

    def within(self, *modalities: str | None) -> "Stance":
        found = [modality for modality in (self.modality, *modalities) if modality]
        return self._replace(modality=min(found, key=_RANK.__getitem__)) if found else self

    def background(self) -> "Stance":
        """What passes to a clause that is only taken for granted: "because it rained"."""
        return Stance(
            False, self.modality if self.modality in _CLAIMS else None, None, self.speaker
        )


class Stances:
    """The stance of each verb of one sentence."""

    def __init__(self, voices: Voices) -> None:
        self.voices, self.tree = voices, voices.tree
        self._known: dict[int, Stance] = {}
        self._contexts: dict[int, Stance] = {}
        self._depth = 0

    def of(self, word: int) -> Stance:
        """For a verb, or for a noun or adjective that takes a clause."""
        if word not in self._known:
            self._depth += 1
            context = self._context(word) if self._depth < _DEEPEST else Stance()
            self._depth -= 1
            self._contexts[word] = context = self._voiced(word, context)
            self._known[word] = self._own(word, context) if self._is_verb(word) else context
        return self._known[word]

    # What the clause says itself

    def _own(self, verb: int, context: Stance) -> Stance:
        tree = self.tree
        found: list[str | None] = []
        condition = context.condition
        for child in tree.children(verb):
            token = tree[child]
            if token.tag == "MD":
                found.append(self._modal(verb, child))
            elif token.dep == "advmod":
                found.append(triggers.HEDGES.get(token.text.lower()))
            elif token.dep in ("advcl", "prep") and self._is_condition(child):
                span = [i for i in tree.subtree(child) if tree[i].pos != "PUNCT"] or [child]
                words = self.voices.sentence.words(span[0], span[-1] + 1)
                condition = words[0].lower() + words[1:] if words[1:2].islower() else words
        if condition and not any(found):
            found.append("hypothetical" if not context.modality else None)
        negated = context.negated != is_negated(tree, verb)
        return Stance(negated, context.modality, condition, context.speaker).within(*found)

    def _modal(self, verb: int, modal: int) -> str | None:
        word = self.tree[modal].text.lower()
        if word == "could" and not is_negated(self.tree, verb):
            return "may"
        return triggers.MODALS.get(word)

    def _is_condition(self, clause: int) -> bool:
        tree = self.tree
        first = next((i for i in tree.subtree(clause) if tree[i].pos != "PUNCT"), clause)
        opening = " ".join(token.text.lower() for token in tree.tokens[first : first + 3]) + " "
        if opening.startswith(("had ", "were ")):  # "Had it rained, ..."
            return first != clause and tree[first].dep[:3] == "aux" and clause < tree[clause].head
        return opening.startswith(_CONDITIONS)

    # Who says it

    def _voiced(self, word: int, context: Stance) -> Stance:
        voices = self.voices
        if not (voices.frames or voices.sources or voices.quoting):
            return context
        speaker = next(
            (voices.sources[c] for c in self.tree.children(word) if c in voices.sources), None
        )
        speaker = speaker or context.speaker or self._framed(word)
        return context._replace(speaker=speaker)

    def _framed(self, word: int) -> str | None:
        """A frame set off by commas covers the sentence, wherever the parser attached it."""
        voices, tree = self.voices, self.tree
        if voices.is_quoted(word) and voices.quoting:
            return voices.quoting
        if word in voices.frames and self._is_aside(word):
            return None
        for frame, speaker in voices.frames.items():
            if self._is_aside(frame) and (word < frame or tree[frame].dep == "parataxis"):
                described = any(
                    tree[a].head == frame and tree[a].dep == "nsubj" for a in tree.ancestors(word)
                )
                return None if described else speaker
        return next(iter(voices.sources.values()), None) if word == tree.root else None

    def _is_aside(self, frame: int) -> bool:
        """ ", officials said." has nothing of its own to report."""
        tree = self.tree
        after = [c for c in tree.children(frame, "ccomp", "xcomp", "dobj") if c > frame]
        if tree[frame].tag not in _FINITE or tree[frame].dep in ("relcl", "advcl"):
            return False
        if after and (tree[frame].lemma != "tell" or tree[after[-1]].dep != "dobj"):
            return False
        subject = tree.child(frame, "nsubj")
        first = min(frame, tree.span(subject).start if subject is not None else frame)
        return first > 0 and tree[first - 1].text in (",", '"', "—") and subject is not None

    # What the clause inherits

    def _context(self, word: int) -> Stance:
        tree, token = self.tree, self.tree[word]
        if token.head == word or token.dep == "parataxis" or self._is_spliced(word):
            return Stance(modality="asked" if self._is_request(word) else None)
        if not self._is_verb(word):
            return self.of(token.head)
        if token.dep == "conj":
            return self._conjunct(word, token.head)
        if token.dep == "advcl":
            return self._adverbial(word, token.head)
        if token.dep == "pcomp":
            return self._after_preposition(word, token.head)
        if token.dep in _COMPLEMENTS or self._completes_noun(word):
            return self._complement(word, self._governor(word))
        return self._describing(word, token.head)

    def _is_request(self, verb: int) -> bool:
        """A question or a command."""
        tree = self.tree
        end = next((t.text for t in tree.tokens[verb:] if t.text in (*".?!;", '"')), "")
        bare = tree[verb].tag == "VB" and not tree.children(verb, *_SUBJECTS)
        return self._is_verb(verb) and (
            end == "?" or (bare and self.voices.sentence.kind != "heading")
        )

    def _is_spliced(self, verb: int) -> bool:
        """The parser also makes a complement of the first half of "Toll rises; mayor denies"."""
        tree, token = self.tree, self.tree[verb]
        if token.dep != "ccomp" or verb > token.head:
            return False
        later = any(c > token.head for c in tree.children(token.head, "ccomp", "xcomp"))
        reports = (
            tree[token.head].lemma in triggers.SPEECH
            or tree[token.head].lemma in triggers.GOVERNORS
        )
        return later or not reports or tree[token.head].lemma == "deny" or self._is_request(verb)

    def _conjunct(self, verb: int, first: int) -> Stance:
        """ "may close and reopen" shares its auxiliaries. "may close, but it is open" does not."""
        tree = self.tree
        shared, context = self.of(first), self._contexts[first]
        if tree.children(verb, *_SUBJECTS) or tree[verb].tag in _FINITE:
            kept = context if tree[first].dep != "ROOT" else context._replace(modality=None)
            fronted = any(
                c < first and self._is_condition(c) for c in tree.children(first, "advcl")
            )
            kept = kept._replace(condition=shared.condition) if fronted else kept
            return kept.within("asked" if self._is_request(verb) else None)
        if any(tree[c].tag != "TO" for c in tree.children(verb, "aux")):
            return context
        contrast = any(tree[c].text == "but" for c in tree.children(first, "cc"))
        alone = contrast or is_negated(tree, verb)
        return shared._replace(negated=context.negated) if alone else shared

    def _adverbial(self, verb: int, head: int) -> Stance:
        tree, outer = self.tree, self.of(head)
        marks = {tree[c].text.lower() for c in tree.children(verb, "mark", "advmod") if c < verb}
        if self._is_condition(verb) or "whether" in marks:
            return outer.background().within("hypothetical")
        if self._is_infinitive(verb):
            governs = (
                tree[head].lemma in triggers.GOVERNORS or tree[head].lemma in triggers.IMPLYING
            )
            return self._complement(verb, head) if governs else outer.background().within("planned")
        if tree[verb].tag == "VBG" and not tree.children(verb, "aux"):
            return outer._replace(negated=False)  # "may burst, flooding the town"
        waiting = marks & {"until", "once", "when", "before", "after"} and tree[verb].tag != "VBD"
        unreal = "until" in marks or (outer.modality and outer.modality not in _CLAIMS)
        if (waiting and unreal) or ("once" in marks and outer.modality):
            return outer.background().within("hypothetical")
        return outer.background()

    def _after_preposition(self, verb: int, preposition: int) -> Stance:
        """ "accused of stealing", "without warning them", "a vote on whether to sue"."""
        tree = self.tree
        word, governor = tree[preposition].text.lower(), tree[preposition].head
        outer, lemma = self.of(governor), tree[governor].lemma
        if word == "without" or tree[preposition - 1].text.lower() == "instead":
            return outer.background()._replace(negated=True)
        if word == "from" and lemma in triggers.PREVENTING:
            return outer._replace(negated=not outer.negated)
        if self._is_open(verb) or (
            word in ("of", "with", "for", "about", "at", "to", "on", "as")
            and (lemma in triggers.GOVERNORS or lemma == "quote")
        ):
            return self._complement(verb, governor)
        return outer._replace(negated=False) if word == "by" else outer.background()

    def _describing(self, verb: int, noun: int) -> Stance:
        """ "the dam that failed" is taken for granted. "a dam that fails" may be only imagined."""
        tree, outer = self.tree, self.of(noun)
        if self._is_infinitive(verb):
            done = any(
                tree[c].lemma in triggers.IMPLYING for c in (noun, *tree.children(noun, "amod"))
            )
            return outer.background().within(None if done else "planned")
        known = any(tree[c].text.lower() in _DEFINITE for c in tree.children(noun, "det", "poss"))
        if known or tree[noun].pos == "PROPN" or tree[tree.span(verb).start - 1].text == ",":
            return Stance(speaker=outer.speaker)
        return outer.background()

    def _complement(self, verb: int, governor: int) -> Stance:
        tree, lemma = self.tree, self.tree[governor].lemma.lower()
        outer = self.of(governor)
        negated = outer.negated or (not self._is_verb(governor) and is_negative(tree, governor))
        speaker = self.voices.of_clause(governor) or outer.speaker
        inner = Stance(False, outer.modality, outer.condition, speaker)
        if self._is_open(verb):
            return inner.within(
                "asked" if lemma in ("ask", "wonder", "question") else "hypothetical"
            )
        if tree[verb].tag != "VBG" and not self._is_infinitive(verb):
            return self._finite(verb, governor, inner, negated)
        if lemma in triggers.NEGATING or (lemma == "have" and self._is_yet(governor)):
            return inner._replace(negated=not negated).within(triggers.GOVERNORS.get(lemma))
        modality = self._of_nonfinite(verb, governor)
        carries = modality in (None, "can", "planned", "expected", "believed", "may")
        return inner._replace(negated=negated and carries and lemma != "stop").within(
            "alleged" if negated and modality == "denied" else modality
        )

    def _of_nonfinite(self, verb: int, governor: int) -> str | None:
        tree, lemma = self.tree, self.tree[governor].lemma.lower()
        if lemma in ("say", "report") and tree.children(governor, "auxpass"):
            return "rumoured"
        if tree[verb].tag == "VBG" and not self._is_infinitive(verb):
            return "planned" if lemma == "consider" else triggers.GOVERNORS.get(lemma)
        special = {
            "have": "should",
            "tell": "asked",
            "warn": "asked",
            "suppose": "should",
            "go": "will" if tree[governor].tag == "VBG" else None,
        }
        if lemma in special:
            return special[lemma]
        return triggers.GOVERNORS.get(lemma, None if lemma in triggers.IMPLYING else "planned")

    def _finite(self, verb: int, governor: int, inner: Stance, negated: bool) -> Stance:
        tree, lemma = self.tree, self.tree[governor].lemma.lower()
        bare = tree[verb].tag == "VB" and not tree.children(verb, "aux", "mark")
        if bare and lemma in triggers.IMPLYING:  # "did not let them leave"
            return inner._replace(negated=negated)
        first = tree[tree.span(verb).start]
        if lemma in triggers.FACTIVE or (first.tag[0] == "W" and first.text != "that"):
            return Stance(speaker=inner.speaker)  # "asked why it failed" takes the failure as given
        if not self._is_verb(governor) and self._is_rejected(governor):
            return inner.within("denied")
        modality = None if lemma in triggers.INFINITIVE_ONLY else triggers.GOVERNORS.get(lemma)
        if negated:
            return self._under_negation(lemma, modality, inner)
        if lemma in triggers.HEARSAY and not self._is_verb(governor):
            return inner.within("rumoured")
        if bare and lemma in triggers.FINITE_ONLY:
            return inner
        return inner._replace(negated=lemma in ("unlikely", "impossible", "doubt")).within(modality)

    def _under_negation(self, lemma: str, modality: str | None, inner: Stance) -> Stance:
        if lemma == "doubt":
            return inner
        if modality == "denied":
            return inner.within("alleged")
        if lemma == "true":
            return inner.within("denied")
        carries = lemma in triggers.EVIDENCE or lemma in (
            "think",
            "believe",
            "expect",
            "likely",
            "appear",
            "seem",
        )
        return inner._replace(negated=carries).within(modality or "may")

    def _governor(self, verb: int) -> int:
        """In "It is false that..." the adjective governs. In "The fear is that...", the subject."""
        tree, head = self.tree, self.tree[verb].head
        if tree[head].lemma in ("be", "remain", "seem", "become"):
            predicate = tree.child(head, "acomp", "attr", "oprd")
            found = predicate if predicate is not None else tree.child(head, "nsubj")
            return found if found is not None and not self._is_verb(found) else head
        noun = tree.child(head, "dobj")  # the parser often hangs a noun's clause on the verb
        takes = (
            noun is not None
            and noun < verb
            and not self._is_verb(noun)
            and self._takes_clause(noun)
        )
        return noun if takes and noun is not None else head

    def _completes_noun(self, verb: int) -> bool:
        """ "the claim that it leaked", not "the claim that he made"."""
        tree, token = self.tree, self.tree[verb]
        if token.dep not in ("acl", "relcl"):
            return False
        marked = any(
            tree[c].text.lower() in ("that", "whether") for c in tree.children(verb, "mark")
        )
        return marked or (self._takes_clause(token.head) and self._is_infinitive(verb))

    def _takes_clause(self, noun: int) -> bool:
        lemma = self.tree[noun].lemma.lower()
        tables = (triggers.GOVERNORS, triggers.EVIDENCE, triggers.HEARSAY, triggers.NEGATING)
        return any(lemma in table for table in tables)

    def _is_rejected(self, noun: int) -> bool:
        tree, head = self.tree, self.tree[noun].head
        judges = [*tree.children(noun, "amod"), head, *tree.children(head, "acomp", "oprd")]
        return any(tree[j].lemma in triggers.REJECTING for j in judges) and not is_negated(
            tree, head
        )

    def _is_open(self, verb: int) -> bool:
        marks = self.tree.children(verb, "mark")
        return any(self.tree[mark].text.lower() in ("whether", "if") for mark in marks)

    def _is_yet(self, verb: int) -> bool:
        return verb + 1 < len(self.tree) and self.tree[verb + 1].text == "yet"

    def _is_infinitive(self, verb: int) -> bool:
        return any(self.tree[c].tag == "TO" for c in self.tree.children(verb, "aux"))

    def _is_verb(self, word: int) -> bool:
        return self.tree[word].tag[0] == "V"


_CONDITIONS = tuple(f"{words} " for words in triggers.CONDITIONS)
