"""Places in a sentence whose words depend on what the reader has been told."""

from collections.abc import Collection
from typing import NamedTuple

from semkg.model import Report


class Slot(NamedTuple):
    """The tokens from `first` to `stop`, as they read before and after `key` is known."""

    first: int
    stop: int
    key: str
    fresh: str
    known: str
    cited: tuple[Report, int] | None = None  # where the fresh words stand
    doubt: float = 0.0  # the price of the risk that they name the wrong thing
    namesakes: frozenset[str] = frozenset()  # keys of others whom the known words would also fit
    distinct: str = ""  # the words for a reader who has met one of them
    partly: tuple[str, str] | None = None  # another key, and the words for one who knows only that

    @property
    def keys(self) -> list[str]:
        """All that its words depend on."""
        return [self.key, *self.namesakes, *(self.partly or ())[:1]]

    def words(self, told: Collection[str], beside: Collection[str]) -> str:
        """For a reader who was `told` some things before, and others in this very sentence."""
        if self.key not in told:
            return self.partly[1] if self.partly and self.partly[0] in told else self.fresh
        met = any(key in told or key in beside for key in self.namesakes)
        return self.distinct if met else self.known
