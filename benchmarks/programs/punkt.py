"""Save a pickled Punkt model as the tables that NLTK now reads, inside this environment."""

import pickle
import sys
from pathlib import Path

from nltk.tokenize.punkt import save_punkt_params

folder = Path(sys.prefix, "nltk_data/tokenizers/punkt_tab/english")
folder.mkdir(parents=True)
save_punkt_params(pickle.loads(Path(sys.argv[1]).read_bytes())._params, str(folder))
