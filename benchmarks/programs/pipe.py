"""The given spaCy pipeline, as shipped, parsing the texts of a JSON Lines file and no more."""

import json
import sys
from pathlib import Path

import spacy

nlp = spacy.load(sys.argv[2])
with Path(sys.argv[1]).open(encoding="utf-8") as lines:
    print(sum(len(doc) for doc in nlp.pipe(json.loads(line)["text"] for line in lines)))
