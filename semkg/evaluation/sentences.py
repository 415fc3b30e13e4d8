"""One way to split every summary and reference, since ROUGE-L and -W depend on the sentences."""

import re

from semkg.language.layout import splitting


def sentences(text: str) -> list[str]:
    """A blank line ends a sentence, but a single line break does not."""
    paragraphs = (" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text))
    return [p[start:stop].strip() for p in paragraphs if p for start, stop, _ in splitting.split(p)]
