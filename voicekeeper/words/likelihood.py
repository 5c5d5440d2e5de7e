"""How likely a player is to make a play, before anything is heard. All figures are logs."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import comb, exp, log

from voicekeeper.game.board import Board
from voicekeeper.game.plays import Laid
from voicekeeper.game.tiles import BLANK, FULL_SET, RACK_SIZE, as_racked
from voicekeeper.words.wordlist import WordList

# The chance that a player thinks of a word, by its rarity: a family's, and a club player's.
_EVERYDAY = (0.0, -0.3, -0.9, -2.2, -3.0, -3.8, -5.0, -6.0)
_STUDIED = (0.0, 0.0, -0.1, -0.2, -0.4, -0.6, -1.0, -1.3)
_RARE = 4
_SHORT_WORDS_ARE_KNOWN = {2: 0.3, 3: 0.7}  # the share of the cost that they bear
_UNLISTED_CROSS_WORD = -6.0
_TILE_THAT_IS_GONE = -7.0
_PER_LOG_SCORE = 1.5


@cache
def _chance_to_hold(wanted: int, there_are: int, among: int) -> float:
    rack = min(RACK_SIZE, among)
    ways = sum(
        comb(there_are, held) * comb(among - there_are, rack - held)
        for held in range(wanted, rack + 1)
    )
    return log(ways / comb(among, rack)) if ways else _TILE_THAT_IS_GONE


class Likelihood:
    def __init__(self, words: WordList, board: Board, played: Iterable[str] = ()) -> None:
        """`played` are the game's words so far, which show how rare this table's words run."""
        self.rarity = cache(words.rarity)
        self._unseen = FULL_SET - as_racked(board.values())
        self._among = self._unseen.total()
        rarities = [self.rarity(word) for word in played if len(word) > 2]
        rare = sum(rarity is None or rarity >= _RARE for rarity in rarities)
        studied = min(1.0, 2.5 * (rare + 0.3) / (len(rarities) + 3)) ** 2
        self._knowing = [
            log(studied * exp(club) + (1 - studied) * exp(home))
            for home, club in zip(_EVERYDAY, _STUDIED, strict=True)
        ]

    def of_word(self, word: str, unlisted: float) -> float:
        rarity = self.rarity(word)
        if rarity is None:
            return unlisted
        return self._knowing[rarity] * _SHORT_WORDS_ARE_KNOWN.get(len(word), 1.0)

    def of_cross_words(self, words: Iterable[str]) -> float:
        return sum(self.of_word(word, 2 * _UNLISTED_CROSS_WORD) / 2 for word in words)

    def of_tiles(self, tiles: Counter[str]) -> float:
        """That a rack holds them. A blank counts as held, since the player has said so."""
        return sum(
            _chance_to_hold(count, self._unseen[tile], self._among)
            for tile, count in tiles.items()
            if tile != BLANK or count > self._unseen[BLANK]
        )

    @staticmethod
    def of_score(score: int) -> float:
        return _PER_LOG_SCORE * log(score + 1)

    def of_placing(self, laid: Laid) -> float:
        """All but the word itself."""
        return (
            self.of_cross_words(laid.spellings[1:])
            + self.of_tiles(as_racked(laid.tiles.values()))
            + self.of_score(laid.score)
        )
