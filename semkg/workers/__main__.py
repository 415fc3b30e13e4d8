"""One of `Processes`: it answers the pickled calls on its standard input."""

import gc
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from semkg.errors import Error


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # nothing that is printed may mix with them
    gc.disable()
    from semkg.workers import task

    calls = SimpleQueue[Callable[[], object]]()
    threading.Thread(target=_listen, args=[calls], daemon=True).start()
    with suppress(Error):  # the first call meets it again, and reports it
        task.load()
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    try:
        while True:
            answers.write(_answer(calls.get()))
            answers.flush()
    except OSError:
        os._exit(0)


def _listen(calls: SimpleQueue[Callable[[], object]]) -> None:
    """End the process as soon as its parent has gone, even in the middle of a call."""
    try:
        with os.fdopen(os.dup(0), "rb") as stream:
            while True:
                calls.put(pickle.load(stream))
    finally:
        os._exit(0)


def _answer(call: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps((call(), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


main()
