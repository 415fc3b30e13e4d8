import datetime
import uuid

import pytest

import semkg

CHESS = [
    "Ana Ruiz won the Tolvane chess championship on Sunday. The grandmaster beat Piet Oskam in the "
    "final round with a rook sacrifice.",
    "Piet Oskam lost the Tolvane chess championship to a grandmaster after a rook sacrifice. "
    "Oskam said he would retire from chess tournaments.",
    "Ms. Ruiz took the chess trophy at the Tolvane championship. Ruiz thanked the grandmaster's "
    "coach after the tournament.",
]
SOFTWARE = [
    "Brindle Systems released a C++ compiler for satellites. The compiler can check firmware "
    "and/or drivers for memory bugs.",
    "Programmers praised the satellite compiler from Brindle Systems. The compiler found 300 "
    "memory bugs in firmware written in C.",
    "Brindle Systems will sell its firmware compiler to satellite makers in Japan. The World "
    "Health Organization tested the compiler. The WHO found no memory bugs.",
]
BEES = "Beekeepers harvested a record crop of lavender honey. The hives thrived in a mild spring."


@pytest.fixture(scope="session")
def others():
    """Two short stories, of which one has dates, and a document on its own."""
    day = datetime.date(2026, 4, 5)
    return [
        *(semkg.Document(t, f"chess-{i}", day, source="Board News") for i, t in enumerate(CHESS)),
        *(semkg.Document(t, f"software-{i}") for i, t in enumerate(SOFTWARE)),
        semkg.Document(BEES, "bees"),
    ]


@pytest.fixture(scope="session")
def newsroom(database, flood_folder, others):
    """The flood among other stories. Tests leave it as they found it."""
    opened = semkg.Collection(f"newsroom-{uuid.uuid4().hex}", database)
    opened.add([flood_folder, *others])
    yield opened
    opened.drop()
