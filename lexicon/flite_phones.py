"""Pronounce words as flite does: by the CMU dictionary, or else by rules learnt from it."""

import ctypes
import ctypes.util
import re
from functools import cache

_ARPABET = {
    "aa": "a", "ae": "@", "ah": "^", "ax": "^", "ao": "c", "aw": "W", "ay": "Y", "eh": "E",
    "er": "R", "ey": "e", "ih": "I", "iy": "i", "ow": "o", "oy": "O", "uh": "U", "uw": "u",
    "ch": "C", "dh": "D", "hh": "h", "jh": "J", "ng": "G", "sh": "S", "th": "T", "zh": "Z",
} | {same: same for same in "bdfgklmnprstvwyz"}  # fmt: skip
_POINTER, _TEXT = ctypes.c_void_p, ctypes.c_char_p


def _library(name: str) -> ctypes.CDLL:
    found = ctypes.util.find_library(name)
    if found is None:
        raise SystemExit("flite is not installed")
    return ctypes.CDLL(found, ctypes.RTLD_GLOBAL)


@cache
def _flite() -> tuple[ctypes.CDLL, int]:
    """The library, and its lexicon."""
    flite, cmu = _library("flite"), _library("flite_cmulex")
    cmu.cmu_lex_init.restype = flite.lex_lookup.restype = _POINTER
    flite.lex_lookup.argtypes = [_POINTER, _TEXT, _TEXT, _POINTER]
    for function, result in (
        (flite.val_car, _POINTER),
        (flite.val_cdr, _POINTER),
        (flite.val_string, _TEXT),
    ):
        function.argtypes, function.restype = [_POINTER], result
    return flite, cmu.cmu_lex_init()


def phones(word: str) -> str:
    flite, lexicon = _flite()
    cell, sounds = flite.lex_lookup(lexicon, word.lower().encode(), None, None), ""
    while cell:
        sounds += _ARPABET[flite.val_string(flite.val_car(cell)).decode().rstrip("01")]
        cell = flite.val_cdr(cell)
    return re.sub(r"([^ieo])\1+", r"\1", sounds)
