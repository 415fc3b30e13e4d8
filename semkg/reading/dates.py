"""Dates as people and programs write them."""

import datetime
import re


def in_name(name: str) -> datetime.date | None:
    match = re.search(r"(?<!\d)(\d{4})-(\d\d)-(\d\d)(?!\d)", name)
    try:
        return datetime.date.fromisoformat(match[0]) if match else None
    except ValueError:
        return None
