"""Plain text, which stays as it is so that offsets point into the file."""

from semkg.reading import nexis
from semkg.reading.file import Article, File


def read(file: File) -> list[Article]:
    text = file.text()
    return nexis.split(text) or [Article(text)]
