"""Pronounce words with espeak-ng, in the one-character phones of grammars/sounds.yaml."""

import ctypes
import ctypes.util
import re
from functools import cache

# Longest first, so that a diphthong is not read as two vowels.
_IPA = {
    "aɪ": "Y", "aʊ": "W", "eɪ": "e", "oʊ": "o", "ɔɪ": "O", "tʃ": "C", "dʒ": "J", "n̩": "^n",
    "ɚɹ": "R", "ɜːɹ": "R", "ɑ": "a", "ɒ": "a", "æ": "@", "a": "@", "ʌ": "^", "ə": "^", "ɐ": "^",
    "ɔ": "c", "o": "c", "ɛ": "E", "e": "E", "ɜ": "R", "ɚ": "R", "ɪ": "I", "ᵻ": "I", "i": "i",
    "ʊ": "U", "u": "u", "ð": "D", "θ": "T", "ŋ": "G", "ʃ": "S", "ʒ": "Z", "ɹ": "r", "j": "y",
    "ɡ": "g", "ɾ": "t", "ʔ": "t", "x": "k", "ɬ": "l",
} | {same: same for same in "bdfhklmnprstvwz"}  # fmt: skip
_SYMBOL = re.compile("|".join(_IPA))
_NO_AUDIO, _UTF8, _AS_IPA = 2, 1, 2


@cache
def _espeak() -> ctypes.CDLL:
    name = ctypes.util.find_library("espeak-ng")
    if name is None:
        raise SystemExit("espeak-ng is not installed")
    library = ctypes.CDLL(name)
    library.espeak_Initialize(_NO_AUDIO, 0, None, 0)
    library.espeak_SetVoiceByName(b"en-us")
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return library


def phones(word: str) -> str:
    text = ctypes.pointer(ctypes.c_char_p(word.lower().encode()))
    ipa = _espeak().espeak_TextToPhonemes(text, _UTF8, _AS_IPA).decode()
    sounds = "".join(_IPA[symbol] for symbol in _SYMBOL.findall(ipa))
    return re.sub(r"([^ieo])\1+", r"\1", sounds)
