"""Places in a sentence whose words depend on what the reader has been told."""

from typing import NamedTuple


class Slot(NamedTuple):
    """The tokens from `first` to `stop`, as they read before and after `key` is known."""

    first: int
    stop: int
    key: str
    fresh: str
    known: str
    cited: tuple[int, int] | None = None  # the offsets, in its document, of the fresh words
    doubt: float = 0.0  # the price of the risk that the fresh words name the wrong thing
