"""How much one file may hold. docs/formats.md gives the reasons."""

from semkg.errors import LimitExceeded

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 500 * MEGABYTE
MAX_MARKUP_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_DOCUMENT_CHARACTERS = 20_000_000
MAX_ROWS = 1_000_000
MAX_CELLS = 20_000_000
MAX_PAGES = 10_000


def check(amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise LimitExceeded(f"it has more than {limit:,} {unit}; split it into smaller files")
