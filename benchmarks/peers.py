"""The peers of the speed benchmark, each in an environment that holds only what it needs."""

import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROGRAMS = ROOT / "benchmarks" / "programs"
_PINS = ["--constraints", "constraints.txt"]  # the same spaCy as semkg's
PACKAGES = {
    "sumy": ["sumy==0.13.0", "numpy"],
    "pytextrank": ["pytextrank==3.3.0", *_PINS],
    "spacy": ["spacy", *_PINS],
}
_NLTK_DATA = "linux-64/nltk_data-2022.05.27-ha770c72_0.tar.bz2"
_NLTK_DATA_SHA256 = "d29646b53ef23631c7ce77058ef4523531b31b307e960c5225a4af2c0690ef3e"


def python(work: Path, peer: str) -> Path:
    """The peer's interpreter. Its environment is made on first use."""
    folder = work / "peers" / peer
    interpreter, done = folder / "bin" / "python", folder / "installed"
    if not done.exists():
        uv = [sys.executable, "-m", "uv", "--quiet"]
        subprocess.run([*uv, "venv", "--clear", "--python", sys.executable, folder], check=True)
        options = ["--compile-bytecode", "--python", folder]
        subprocess.run([*uv, "pip", "install", *options, *PACKAGES[peer]], check=True, cwd=ROOT)
        if peer == "sumy":
            _install_punkt(interpreter)
        done.touch()
    return interpreter


def _install_punkt(interpreter: Path) -> None:
    """sumy's sentence splitter, out of conda-forge's copy of NLTK's data (500 MB)."""
    from rattler import Channel, Client
    from rattler.package_streaming import download_and_extract

    url, digest = Channel("conda-forge").base_url + _NLTK_DATA, bytes.fromhex(_NLTK_DATA_SHA256)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(download_and_extract(Client.default_client(), url, Path(folder), digest))
        model = Path(folder, "lib/nltk_data/tokenizers/punkt/PY3/english.pickle")
        subprocess.run([interpreter, PROGRAMS / "punkt.py", model], check=True)
