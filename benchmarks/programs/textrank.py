"""pytextrank on a folder, with the given spaCy pipeline."""

import sys
from pathlib import Path

import pytextrank  # noqa: F401 (it registers the component)
import spacy

text = "\n\n".join(file.read_text("utf-8") for file in sorted(Path(sys.argv[1]).iterdir()))
nlp = spacy.load(sys.argv[2])
nlp.add_pipe("textrank")
print(*nlp(text)._.textrank.summary(limit_phrases=15, limit_sentences=4))
