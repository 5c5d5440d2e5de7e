"""What a stretch of sound says about a word, whether it was said or spelled."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from string import ascii_uppercase

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicekeeper.game.board import SIZE
from voicekeeper.hearing import weights
from voicekeeper.hearing.phonogram import Phonogram, Scores, Start
from voicekeeper.hearing.search import letter_search
from voicekeeper.language.grammar import grammar_for
from voicekeeper.language.pronouncing import pronounce, pronounce_all, pronunciations

_LONGEST_SPELLED_BY_SURPRISE = 3  # short words are often spelled with no warning
_SPELLINGS_KEPT = 12


@cache
def _alphabets() -> tuple[dict[str, str], dict[str, str]]:
    """The phones of each letter: by its name, and in the NATO alphabet."""
    names, nato = dict[str, str](), dict[str, str]()
    for phrase, letter in grammar_for().lists["letter"].items():
        (nato if letter in names else names).setdefault(letter, pronounce_all(phrase))
    return names, nato


def spelled_phones(word: str, nato: Sequence[bool] = ()) -> str:
    styles = nato or [False] * len(word)
    return "".join(_alphabets()[style][letter] for letter, style in zip(word, styles, strict=True))


class Vocabulary:
    """Words with their sounds, to be searched by either."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(words)
        self.sounds: list[str] = []
        self.word_of_sound: list[str] = []
        for word in self.words:
            ways = pronunciations(word)
            self.sounds += ways
            self.word_of_sound += [word] * len(ways)


def _nearest(query: str, keys: list[str], words: list[str], count: int) -> list[str]:
    found = process.extract(query, keys, scorer=Levenshtein.distance, limit=count)
    return [words[at] for _, _, at in found]


@dataclass(frozen=True, eq=False)
class WordSound:
    phonogram: Phonogram
    starts: tuple[Start, ...]  # the first is where the grammar put it
    end: int
    spelled: bool
    written: dict[str, float] = field(default_factory=dict)  # the recogniser's own readings

    @cached_property
    def _letters(self) -> tuple[str, list[bool], bool]:
        """The best spelling, which of its letters were NATO's, and whether "double" was said."""
        grammar = grammar_for()
        trellis = letter_search(grammar).run(self.phonogram, self.starts[0][0], self.end)
        phrases = [s.arc.text for s in trellis.path("spelled").steps] if trellis.scores() else []
        letters, nato, times = "", [], 1
        for phrase in phrases:
            if phrase != "double":
                letters += grammar.lists["letter"][tuple(phrase.split())] * times
                nato += [len(phrase) > len("zed")] * times
            times = 1 + (phrase == "double")
        return letters[: 2 * SIZE], nato[: 2 * SIZE], "double" in phrases

    def _as_spelled(self, word: str) -> list[str]:
        letters, nato, doubling = self._letters
        usual = sum(nato) * 2 > len(nato)
        ways = [spelled_phones(word, [usual] * len(word))]
        if len(set(nato)) > 1 and len(word) == len(letters):
            ways.append(spelled_phones(word, nato))
        if doubling:
            parts = re.findall(r"((.)\2?)", word)
            double = pronounce("double")
            ways.append(
                "".join(double * (len(run) > 1) + spelled_phones(c, [usual]) for run, c in parts)
            )
        if "Z" in word and not usual:
            ways.append(ways[0].replace(spelled_phones("Z"), pronounce("zed")))
        return ways

    def _by_sound(self, words: Sequence[str]) -> Scores:
        if self.spelled:
            as_spelled = list(map(self._as_spelled, words))
            scores = self.phonogram.best_scores(as_spelled, self.starts[:1], self.end)
        else:
            scores = self.phonogram.best_scores(
                list(map(pronunciations, words)), self.starts, self.end
            )
            short = [
                at for at, word in enumerate(words) if len(word) <= _LONGEST_SPELLED_BY_SURPRISE
            ]
            spelled = self.phonogram.scores(
                [spelled_phones(words[at]) for at in short], self.starts, self.end
            )
            scores[short] = np.maximum(scores[short], spelled + weights.SPELLED_BY_SURPRISE)
        return scores

    def scores(self, words: Sequence[str]) -> Scores:
        # Which of two words with one sound a transcript has is a guess, and no evidence.
        key = str if self.spelled else pronounce
        written = {key(word): score for word, score in self.written.items()}
        agreement = np.array([written.get(key(word), 0.0) for word in words])
        phones = np.array([len(spelled_phones(w) if self.spelled else pronounce(w)) for w in words])
        if self.spelled:
            heard = weights.KNOWN_WORDS * self._by_sound(words) + weights.KNOWN_PHONE * phones
        else:
            sound = self._by_sound(words)
            closeness = np.maximum(0, 1 + sound / weights.CLOSE_WITHIN)
            heard = weights.SAID_WORD * sound + weights.SAID_PHONE * phones
            heard += weights.CLOSE_MATCH * closeness
        scores: Scores = heard + agreement
        return scores

    @cached_property
    def readings(self) -> list[str]:
        """What it could be, with no word list in mind."""
        written = [word for word in self.written if word.isascii() and word.isalpha()]
        if not self.spelled:
            return written
        best = self._letters[0]
        cuts = [(best[:at], best[at:]) for at in range(len(best) + 1)]
        near = {
            a + c + b[skip:] for a, b in cuts for c in ("", *ascii_uppercase) for skip in (0, 1)
        }
        pool = sorted(word for word in near.union(written) if 1 < len(word) <= 2 * SIZE)
        return [pool[at] for at in np.argsort(-self.scores(pool))[:_SPELLINGS_KEPT]]

    def _free_readings(self) -> list[str]:
        return list(
            dict.fromkeys(self.phonogram.phones(start, self.end) for start, _ in self.starts)
        )

    def shortlist(self, vocabulary: Vocabulary, count: int) -> list[str]:
        """The nearest by sound and by spelling."""
        words = vocabulary.words
        if len(words) <= count:
            return words
        searches = [(word, words, words) for word in self.readings[:2]]
        if not self.spelled:
            by_sound = vocabulary.sounds, vocabulary.word_of_sound
            searches += [(phones, *by_sound) for phones in self._free_readings()[:3]]
        return [word for each in searches for word in _nearest(*each, count // len(searches))]

    def matches_poorly(self, word: str) -> bool:
        return not self.spelled and bool(self._by_sound([word])[0] < weights.POOR_MATCH)

    def unknown(self) -> float:
        """The score of its being some word that is in no list."""
        if self.spelled:
            return -np.inf  # `readings` are such words
        readings = self._free_readings()
        scores = self.phonogram.scores(readings, self.starts, self.end)
        lengths = np.array(list(map(len, readings)))
        return float(np.max(weights.SAID_WORD * scores + weights.UNKNOWN_PHONE * lengths))


def nearest_fitting(sounds: Collection[WordSound], words: list[str], count: int) -> list[str]:
    vocabulary = Vocabulary(words) if len(words) > count else None
    return (
        [w for sound in sounds for w in sound.shortlist(vocabulary, count)] if vocabulary else words
    )
