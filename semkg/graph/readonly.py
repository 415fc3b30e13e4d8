"""Users' own Cypher, allowed only to read.

A read transaction refuses writes to the graph, but it still runs procedures that drop projections
or write databases, LOAD CSV, and commands on the server. So the plan is checked first.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from neo4j import exceptions as failures
from neo4j import graph, spatial, time

from semkg.errors import InvalidInput, LimitExceeded, WrongUsage
from semkg.graph.database import Database, Transaction

MAX_ROWS = 1_000_000
MAX_SECONDS = 86_400

_PROCEDURES = re.compile(
    r"db\.(labels|relationshipTypes|propertyKeys|schema\.\w+)|gds\.version", re.IGNORECASE
)
_FUNCTIONS = re.compile(
    r"gds\.(version|similarity\.\w+)|(date|datetime|localdatetime|time|localtime|duration|point"
    r"|vector|coll|string)\.[\w.]+",
    re.IGNORECASE,
)
_OPERATORS = re.compile(r"LoadCSV|Terminate|Show(?!Indexes|Constraints)|Administration|System")
_LEXEME = re.compile(
    r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|//[^\r\n]*|/\*.*?\*/|`(?P<name>[^`]*)`""", re.DOTALL
)
_NOT_NAME = re.compile(r"[^\w.]")
_QUALIFIED_CALL = re.compile(r"(?<!\w)([^\W\d]\w*(?:\.\w+)+)\(")


def query(
    database: Database, text: str, parameters: Mapping[str, Any], seconds: float
) -> tuple[list[str], list[list[Any]]]:
    """The columns and rows of a statement that only reads."""
    if not 0 < seconds <= MAX_SECONDS:
        raise WrongUsage(f"The time limit is {seconds}. Give seconds above 0, up to a day.")
    _require_known_calls(text)

    def work(transaction: Transaction) -> tuple[list[str], list[list[Any]]]:
        try:
            explained = transaction.inner.run(f"EXPLAIN {text}", dict(parameters)).consume()
            _require_reading(explained.query_type, explained.plan)
            result = transaction.inner.run(text, dict(parameters))
            records = result.fetch(MAX_ROWS + 1)
            if len(records) > MAX_ROWS:
                raise LimitExceeded(f"The query gives over {MAX_ROWS:,} rows. Add a LIMIT.")
            return list(result.keys()), [[_plain(value) for value in r] for r in records]
        except failures.ClientError as failure:
            if "TimedOut" in (failure.code or ""):
                raise LimitExceeded(
                    f"The query took over {seconds:g} s. Narrow it, or allow more with --timeout."
                ) from failure
            raise InvalidInput(f"Neo4j refused the query: {failure.message}") from failure
        except (TypeError, ValueError, OverflowError) as failure:
            raise InvalidInput(f"A value cannot pass to or from Neo4j: {failure}") from failure

    return database.transact(work, read_only=True, seconds=seconds)


def _require_known_calls(text: str) -> None:
    """A plan does not show functions, and some of them act: gds.graph.project is one."""
    # Neo4j decodes these escapes before it reads the statement, so one could hide a quote.
    if re.search(r"\\u[0-9a-fA-F]{4}", text):
        raise InvalidInput(r"The query has a \u escape. Write the character, or use a parameter.")
    code = _LEXEME.sub(
        lambda m: f" {re.sub(_NOT_NAME, '_', m['name'])} " if m["name"] else " ", text
    )
    code = re.sub(r"[^!-~\w]+", " ", code)
    for name in _QUALIFIED_CALL.findall(re.sub(r" ?([.(]) ?", r"\1", code)):
        if not (_FUNCTIONS.fullmatch(name) or _PROCEDURES.fullmatch(name)):
            raise _refusal(f"calls {name}")


def _require_reading(kind: str | None, plan: Mapping[str, Any] | None) -> None:
    if kind != "r" or plan is None:
        raise _refusal("would change the database or the server")
    for step in _steps(plan):
        operator = step["operatorType"].split("@")[0]
        if _OPERATORS.match(operator):
            raise _refusal(f"uses {operator}")
        if operator == "ProcedureCall":
            name = step["args"]["Details"].split("(")[0]
            if not _PROCEDURES.fullmatch(name):
                raise _refusal(f"calls {name}")


def _steps(plan: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    yield plan
    for child in plan.get("children", ()):
        yield from _steps(child)


def _refusal(reason: str) -> InvalidInput:
    return InvalidInput(
        f"`semkg cypher` only reads the graph, and this query {reason}. "
        "To do more, use Neo4j's own tools."
    )


def _plain(value: Any) -> Any:
    """Without the driver's types. A node or an edge is its properties, less the packed ones."""
    match value:
        case graph.Node() | graph.Relationship():
            return {k: _plain(v) for k, v in sorted(value.items()) if not isinstance(v, bytes)}
        case graph.Path():
            return [_plain(node) for node in value.nodes]
        case time.Date() | time.DateTime() | time.Time():
            return value.to_native()
        case time.Duration() | spatial.Point():
            return str(value)
        case dict():
            return {key: _plain(item) for key, item in value.items()}
        case list():
            return [_plain(item) for item in value]
    return value
