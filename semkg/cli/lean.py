"""Savings that are right only in a process of semkg's own, and never in a caller's."""

import atexit
import gc
import os
import sys
import threading
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

# New objects between two collections. Python's default has it walk live ones again and again.
GC_THRESHOLD = 100_000


class _DriverWithoutFrames:
    """The driver imports these if it can, to take them as parameters. We pass it none."""

    HIDDEN = ("pandas", "pyarrow")

    def __init__(self) -> None:
        self._importing: int | None = None  # the thread

    def find_spec(self, name: str, *_: object) -> None:
        if name == "neo4j":
            self._importing = threading.get_ident()
        elif name in self.HIDDEN and self._importing == threading.get_ident():
            driver = sys.modules.get("neo4j")
            if driver and not hasattr(driver, "GraphDatabase"):  # its import is under way
                raise ModuleNotFoundError(name=name)


class _SpacyWithoutCommands(SourceFileLoader):
    """spaCy imports its own command line, with two HTTP clients, for `spacy.info` alone."""

    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name == "spacy" else None
        if spec and spec.origin:
            spec.loader = cls(name, spec.origin)
        return spec

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__lazy_modules__"] = {"spacy.cli.info"}
        super().exec_module(module)


def apply() -> None:
    # On our small matrices, NumPy's other threads only spin on the core that the server needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(GC_THRESHOLD)
    atexit.register(gc.freeze)  # the last collections would walk every object, only to exit
    sys.meta_path[:0] = _DriverWithoutFrames(), _SpacyWithoutCommands
