"""Features are combinations of a candidate's atoms, hashed into the rows of a table of weights."""

import functools
import zlib
from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from semkg.language.roles.candidates import ATOMS, Candidate

ROLES = ("", "A0", "A1", "A2", "A3", "A4", "TMP", "LOC", "MNR", "PRP", "DIR", "NEG", "MOD", "DIS")
BITS = 20  # the table has 2**BITS rows

_TEMPLATES = """
    path path+side+voice path+voice+frame path+voice+verb path+verb path+verb+frame
    path+rank+subject path+voice+subject+frame+rank path+ancestor path+ancestor+voice
    path+tag+subject+voice path+gap+side path+head_tag+voice path+word path+word+verb
    path+label+voice path+previous+following path+link+tag+frame path+sibling+verb
    path+sibling+voice path+content+voice path+length+side verb verb+side+voice
    verb+frame+side+voice verb+word verb+content verb+opener verb+head_tag+side verb+dep+label
    verb+word+content_tag verb+side+voice+gap verb+dep+child verb+word+label word word+content
    word+label word+content_tag word+side+gap word+frame word+last word+child
    word+previous+following word+rank+voice word+dep+side word+sibling content content+dep opener
    opener+dep opener+head_tag+side opener+label last label+dep dep+child+head_tag
    dep+side+voice+rank+subject dep+head_tag+content_tag+length governor+link+path+subject
    frame+dep+side+voice+subject
""".split()

# Each template is a sum of its atoms' hashes, times odd numbers that no other template shares.
_MIX = np.array(
    [
        [
            (zlib.crc32(f"{template} {atom}".encode()) ** 3 | 1)
            % 2**64
            * (atom in template.split("+"))
            for template in _TEMPLATES
        ]
        for atom in ATOMS
    ],
    dtype=np.uint64,
)


@functools.lru_cache(maxsize=2**16)
def _hash(atom: str) -> int:
    return zlib.crc32(atom.encode(), 1)


def rows(candidates: Sequence[Candidate]) -> NDArray[np.intp]:
    """For each candidate, the rows of the table that its features fall in."""
    atoms = chain.from_iterable(candidate.atoms for candidate in candidates)
    hashes = np.fromiter(map(_hash, atoms), np.uint64).reshape(-1, len(ATOMS))
    return ((hashes @ _MIX) >> np.uint64(64 - BITS)).astype(np.intp)
