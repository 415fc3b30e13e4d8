"""Values as JSON, and users' text made safe to print."""

import re
from typing import Any

import msgspec

from semkg.summary import Summary

# Control characters but tab and newline, and the marks that reorder what a terminal shows.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def data(value: Any) -> Any:
    """As lists, dictionaries, strings and numbers. It never holds a path of this machine."""
    found = msgspec.to_builtins(value, str_keys=True)
    if isinstance(value, Summary):
        found = {"text": value.text, **found}
    for skipped in found.get("skipped", ()) if hasattr(value, "skipped") else ():
        del skipped["origin"]
    return found


def json(value: Any) -> str:
    text = msgspec.json.format(msgspec.json.encode(data(value))).decode()
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
