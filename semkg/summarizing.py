"""From a stored collection to a summary: which documents, by which method, with which signature."""

from dataclasses import fields
from importlib import metadata

from semkg import language, methods
from semkg.errors import NothingFound
from semkg.graph.store import Store
from semkg.summary import Options, Summary


def summarize(store: Store, options: Options) -> Summary:
    entries = store.catalogue()
    if not entries:
        raise NothingFound("There are no documents to summarize. Add some with `semkg add`.")
    budget = options.budget
    sentences = methods.write(methods.Task(store, store.reports(entries), budget, options))
    if not sentences:
        raise NothingFound(
            f"No whole sentence fits in {budget.limit} {budget.unit}. Ask for a longer summary."
        )
    return Summary(tuple(sentences), _signature(options, len(entries)))


def _signature(options: Options, documents: int) -> dict[str, str | int | float | bool]:
    given = {f.name: v for f in fields(options) if (v := getattr(options, f.name)) != f.default}
    return {
        "semkg": metadata.version("semkg"),
        "analysis": language.version(),
        "documents": documents,
        "method": options.method,
        options.budget.unit: options.budget.limit,
        **{name: v if isinstance(v, int | float) else str(v) for name, v in given.items()},
    }
