"""sumy's LexRank on a folder. With --loaded, it summarizes again for each line of input."""

import sys
from pathlib import Path

from sumy.nlp.stemmers import Stemmer
from sumy.nlp.tokenizers import Tokenizer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

text = "\n\n".join(file.read_text("utf-8") for file in sorted(Path(sys.argv[1]).iterdir()))
tokenizer = Tokenizer("english")
summarizer = LexRankSummarizer(Stemmer("english"))
summarizer.stop_words = get_stop_words("english")
for _ in sys.stdin if "--loaded" in sys.argv else [None]:
    print(*summarizer(PlaintextParser.from_string(text, tokenizer).document, 4), flush=True)
