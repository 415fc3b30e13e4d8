"""Sentences as their documents have them."""

from collections.abc import Iterable

from semkg.language import quotations
from semkg.model import Report, Sentence
from semkg.realise.draft import finished
from semkg.realise.sources import cite
from semkg.summary import Budget, SummarySentence


def whole(report: Report, sentence: Sentence, rank: float | None = None) -> SummarySentence:
    """A part of a longer quotation gets the marks that show it to be one."""
    unclosed = quotations.states(sentence.tokens, sentence.quoted)[-1]
    text = '"' * sentence.quoted + finished(sentence.text) + '"' * unclosed
    return SummarySentence(text, (cite(report, sentence),), rank=rank)


def fitting(sentences: Iterable[SummarySentence], budget: Budget) -> list[SummarySentence]:
    """Each in turn that is no repeat and fits in the room that is left."""
    room, chosen = budget.room, {}
    for sentence in sentences:
        if sentence.text not in chosen and (cost := budget.cost(sentence.text)) <= room:
            room -= cost
            chosen[sentence.text] = sentence
    return list(chosen.values())
