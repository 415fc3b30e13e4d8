"""Tables as DataFrames, and back to the plain rows that the CLI and the service print."""

from collections.abc import Iterable, Sequence
from typing import Any

lazy import pandas as pd


def table(
    columns: Sequence[str], rows: Iterable[Sequence[Any]], notes: Sequence[str] = ()
) -> pd.DataFrame:
    """The `notes`, on what was left out, go in its `attrs`."""
    frame = pd.DataFrame(list(rows), columns=list(columns), dtype=object).infer_objects()
    frame.attrs["notes"] = list(notes)
    return frame


def records(frame: pd.DataFrame) -> list[dict[str, Any]]:
    """One dictionary a row, with None for what is missing."""
    rows = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    return [dict(zip(frame.columns, row, strict=True)) for row in rows]
