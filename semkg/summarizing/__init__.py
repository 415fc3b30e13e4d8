"""From a stored collection to a summary: a paragraph for each main story, within one budget."""

from dataclasses import fields, replace

from semkg import __version__, language, methods
from semkg.errors import NothingFound
from semkg.graph import background
from semkg.graph.store import Store
from semkg.queries.filters import counted
from semkg.similarity.stories import FEWEST
from semkg.summarizing.scope import Scope, Story
from semkg.summary import Budget, Options, Summary, SummarySentence

PARAGRAPH = {"words": 33, "bytes": 220}  # there is one for about this much of the budget
EQUAL = 0.7  # this part of the budget is shared equally, and the rest by the stories' weights
FAILURES = 3  # stories in which no sentence fits, after which no more are tried


def summarize(store: Store, options: Options) -> Summary:
    scope = Scope(store, options)
    with background.joined():
        paragraphs, notes = _paragraphs(scope)
    if not paragraphs and not scope.exhausted:
        budget = options.budget
        raise NothingFound(
            f"No whole sentence fits in {budget.limit} {budget.unit}. Ask for a longer summary."
        )
    if options.mark_read:
        scope.mark_read()
    if not paragraphs:
        raise scope.nothing()
    sentences = (replace(s, paragraph=i) for i, group in enumerate(paragraphs) for s in group)
    return Summary(tuple(sentences), _signature(options, len(scope.entries)), tuple(notes))


def chronicle(store: Store, options: Options) -> tuple[methods.Task, list[str]]:
    """What a timeline is made from, and notes on what it leaves out.

    That is the largest story. For a topic, an entity or a few unrelated documents it is them all.
    """
    scope = Scope(store, options)
    if not scope.stories:
        raise scope.nothing()
    story, *others = scope.stories
    if options.about or options.entity or story.weight < FEWEST:
        story, others = Story([entry for each in scope.stories for entry in each.entries], 0), []
    scope.rank_ahead([story])
    if not (task := scope.task(story)):
        raise scope.nothing()
    return task, scope.notes + story.notes + _left_out(others)


def _paragraphs(scope: Scope) -> tuple[list[list[SummarySentence]], list[str]]:
    """What one paragraph leaves of its share passes to the next."""
    left = scope.options.budget
    most = max(1, (2 * left.limit // PARAGRAPH[left.unit] + 1) // 2)
    waiting, failed = list(scope.stories), list[Story]()
    written: list[tuple[Story, list[SummarySentence]]] = []
    while waiting and left.limit > 0 and len(failed) < FAILURES:
        first = written[0][0] if written else waiting[0]
        planned = [story for story in waiting if story.is_main(first)][: most - len(written)]
        if not planned:
            break
        story = planned[0]
        scope.rank_ahead(planned[:2])
        waiting.remove(story)
        if not (task := scope.task(story)):
            continue
        share = EQUAL / len(planned) + (1 - EQUAL) * story.weight / sum(s.weight for s in planned)
        part = Budget(max(round(share * left.limit), 1), left.unit)
        sentences = methods.write(replace(task, budget=part))
        if not sentences and not written and part != left:  # the main story must not give way
            sentences = methods.write(replace(task, budget=left))
        if sentences:
            written.append((story, sentences))
            left = _after(left, sentences)
        else:
            failed.append(story)
    notes = [note for story, _ in written for note in story.notes]
    return [sentences for _, sentences in written], scope.notes + notes + _left_out(
        waiting + failed
    )


def _after(budget: Budget, sentences: list[SummarySentence]) -> Budget:
    """The blank line after a paragraph takes a byte more than a space."""
    spent = sum(budget.cost(sentence.text) for sentence in sentences) + (budget.unit == "bytes")
    return Budget(budget.limit - spent, budget.unit)


def _left_out(stories: list[Story]) -> list[str]:
    if not stories:
        return []
    documents = counted(sum(len(story.entries) for story in stories), "document")
    return [
        f"Left out {counted(len(stories), 'other story', 'other stories')} ({documents}). "
        "`semkg stories` lists a collection's stories, and --story picks one."
    ]


def _signature(options: Options, documents: int) -> dict[str, str | int | float | bool]:
    given = {f.name: v for f in fields(options) if (v := getattr(options, f.name)) != f.default}
    return {
        "semkg": __version__,
        "analysis": language.version(),
        "documents": documents,
        "method": options.method,
        options.budget.unit: options.budget.limit,
        **{name: v if isinstance(v, int | float) else str(v) for name, v in given.items()},
    }
