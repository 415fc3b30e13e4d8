"""E-mail: one message (.eml), or a mailbox (.mbox)."""

import dataclasses
import email
import email.policy
import re
from collections.abc import Iterator
from email.message import EmailMessage
from email.utils import parseaddr
from encodings import search_function

from semkg.model import Skipped
from semkg.reading import paragraphs
from semkg.reading.file import Article, File, encoding_of
lazy from semkg.reading import html

_MAILBOX_LINE = re.compile(rb"^From \S+ +\w{3} \w{3} +\d.*\n", re.MULTILINE)
_QUOTED = re.compile(r"^(?:On .{0,200}(?:\n.{0,200})?wrote: *\n+(?=>)|>.*\n?)", re.MULTILINE)


def read(file: File) -> Iterator[Article | Skipped]:
    # Each part names its own encoding, unless an editor has saved the whole again.
    data = file.data()
    if data.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")):
        data = file.text().encode()
    data = b"".join(_unpadded(line) + b"\n" for line in data.splitlines())
    messages = [part.lstrip() for part in _MAILBOX_LINE.split(data) if part.strip()]
    for number, raw in enumerate(messages, 1):
        place = f"message {number}" if len(messages) > 1 else ""
        message = email.message_from_bytes(raw, policy=email.policy.default)
        yield dataclasses.replace(_article(message), place=place)
        for part in message.iter_attachments():
            name = part.get_filename()
            if (
                name
                and part.get_content_maintype() != "image"
                and not name.endswith((".p7s", ".asc"))
            ):
                where = f"{place} attachment {name!r}".strip()
                yield file.skip("attachments are not read; save it, and add that file", where)


def _article(message: EmailMessage) -> Article:
    subject = re.sub(r"^(?:(?:re|fwd?): *)+", "", str(message["subject"] or ""), flags=re.I)
    headers = {name.lower(): str(value) for name, value in message.raw_items()}
    name, address = parseaddr(headers.get("from", ""))
    return Article(
        paragraphs.under(subject, _body(message)),
        title=subject,
        date=headers.get("date", ""),
        source=str(email.policy.default.header_factory("name", name)) or address,
        id=headers.get("message-id", "").strip("<> "),
    )


def _body(message: EmailMessage) -> str:
    part = message.get_body(("plain", "html"))
    data = part.get_payload(decode=True) if part else None
    if part is None or not isinstance(data, bytes):
        return ""
    charset = part.get_content_charset("utf-8")
    # These labels are often wrong, each for another of them.
    vague = charset in ("utf-8", "us-ascii", "iso-8859-1") or not search_function(charset)
    text = data.decode(encoding_of(data) if vague else charset, "replace")
    if part.get_content_subtype() == "html":
        return html.main_text(text)
    text = re.sub(r"\r\n?", "\n", text).partition("\n-- \n")[0]  # without the signature
    own = _QUOTED.sub("", text)
    forwarded = re.match(r"fwd?:", str(message["subject"]), re.I) or not own.strip()
    return paragraphs.join([re.sub(r"^[> ]+", "", text, flags=re.M) if forwarded else own])


def _unpadded(line: bytes) -> bytes:
    """Without spaces at its end, which mail may gain on its way. A signature's mark keeps one."""
    return b"-- " if line.startswith(b"-- ") and line.rstrip() == b"--" else line.rstrip(b" \t")
