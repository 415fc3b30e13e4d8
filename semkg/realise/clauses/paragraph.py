"""Clauses into sentences, and sentences into a budget."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from semkg.model import Report, Sentence
from semkg.realise import merging
from semkg.realise.cast import Cast
from semkg.realise.clauses.forms import Clause, Word, clauses
from semkg.realise.clauses.naming import Naming, identity, is_clear
from semkg.realise.draft import finished
from semkg.realise.sources import cite
from semkg.summary import Budget, Source, SummarySentence

Order = Callable[[list[Clause]], list[Clause]]

LONGEST = 3  # clauses in a sentence
_PATIENCE = 40  # clauses in a row that do not fit, after which the paragraph counts as full


@dataclass(frozen=True, slots=True)
class Writer:
    cast: Cast
    budget: Budget
    merge: bool = False  # whether clauses with one subject share a sentence
    introduced: frozenset[str] = frozenset()  # the people whose role may be added to their name

    def fits(self, chosen: Sequence[Clause]) -> bool:
        costs = (self.budget.cost(text) for text, _, _ in self._texts(chosen))
        return sum(costs) <= self.budget.room

    def admits(self, clause: Clause) -> bool:
        return is_clear(self.cast, clause)

    def fill(self, offered: Iterable[Clause], order: Order = list) -> list[Clause]:
        """Each clause in turn that is no repeat and, once all are in order, keeps the budget."""
        chosen: list[Clause] = []
        misses = 0
        for clause in offered:
            if any(clause.overlaps(c) or _gist(clause) == _gist(c) for c in chosen):
                continue
            if self.fits(order([*chosen, clause])):
                chosen, misses = [*chosen, clause], 0
            elif chosen and (misses := misses + 1) == _PATIENCE:
                break
        return order(chosen)

    def any_clause(self, sentences: Iterable[tuple[Report, Sentence]]) -> list[Clause]:
        """The first that fits, for when none of a method's own choice does."""
        for report, sentence in sentences:
            for event in sentence.events:
                for clause in clauses(report, sentence, [event.predicate.token]):
                    if self.admits(clause) and self.fits([clause]):
                        return [clause]
        return []

    def sentences(self, chosen: Sequence[Clause]) -> list[SummarySentence]:
        written = []
        for text, group, borrowed in self._texts(chosen):
            kept: dict[tuple[str, int], set[int]] = {}
            for clause in group:
                end = {i for i, t in enumerate(clause.sentence.tokens) if t.tag == "."}
                kept.setdefault(_place(clause), end).update(clause.tokens)
            sources: dict[tuple[str, int], Source] = {}
            own = (cite(c.report, c.sentence, kept=kept[_place(c)]) for c in group)
            for source in (*own, *borrowed):
                sources.setdefault((source.document, source.start), source)
            best = max(group, key=lambda clause: clause.rank)
            written.append(
                SummarySentence(
                    text, tuple(sources.values()), rank=best.rank, community=best.community
                )
            )
        return written

    def _texts(self, chosen: Sequence[Clause]) -> list[tuple[str, list[Clause], list[Source]]]:
        naming, found = Naming(self.cast, self.introduced), []
        for group in self._groups(chosen):
            borrowed: list[Source] = []
            first = group[0]
            subject = naming.text(first, first.opening + first.subject, borrowed)
            predicates = [naming.text(c, c.predicate, borrowed) for c in group]
            found.append((_sentence(subject, predicates), group, borrowed))
        return found

    def _groups(self, chosen: Sequence[Clause]) -> list[list[Clause]]:
        """A clause that reaches goes last, so that its "not" or "said" covers no other."""
        groups: list[list[Clause]] = []
        latest: dict[str, list[Clause]] = {}
        for clause in chosen:
            key = self._subject(clause) if self.merge else None
            group = latest.get(key or "")
            if group and len(group) < LONGEST and not (clause.reaches and group[-1].reaches):
                group.insert(len(group) - group[-1].reaches, clause)
            else:
                groups.append([clause])
                if key:
                    latest[key] = groups[-1]
        return groups

    def _subject(self, clause: Clause) -> str | None:
        """The same for two clauses only if their subjects surely are."""
        if clause.opening or not _text(clause, clause.predicate[0])[0].isalpha():
            return None
        for mention in clause.sentence.mentions:
            key = identity(self.cast, clause.claim, mention)
            if key and clause.subject == tuple(range(mention.first, mention.stop)):
                return key
        words = [_text(clause, word).lower() for word in clause.subject]
        same = clause.report.entry.key if words[0] == "the" else _place(clause)
        return f"{same}/{words}"


def _text(clause: Clause, word: Word) -> str:
    return word if isinstance(word, str) else clause.sentence.tokens[word].text


def _gist(clause: Clause) -> list[str]:
    return [_text(clause, word).lower() for word in clause.words]


def _place(clause: Clause) -> tuple[str, int]:
    return clause.report.entry.key, clause.sentence.index


def _sentence(subject: str, predicates: Sequence[str]) -> str:
    text = merging.joined(subject, [predicate.rstrip(",") for predicate in predicates])
    if predicates[0].startswith((",", "'")):
        text = subject + text[len(subject) + 1 :]
    return finished(re.sub(r",(?=[,.;:)])", "", re.sub(r',"$', '."', text)))
