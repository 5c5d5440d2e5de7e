"""House rules, and what else is agreed before a game."""

from dataclasses import dataclass, field
from typing import Literal

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
LONGEST_TURN_SECONDS = 3600


@dataclass(frozen=True)
class Rules:
    challenger: Literal["anyone", "next-player"] = "anyone"
    challenge: Literal["lose-turn", "no-penalty", "five-points", "ten-points"] = "lose-turn"
    unknown_words: Literal["stand", "refuse"] = "stand"
    ending: Literal["family", "club"] = "family"
    word_check: Literal["always", "after-game"] = "always"
    turn_seconds: int = 0  # 0: no clock

    @property
    def challenge_points(self) -> int:
        """What a play gains by surviving a challenge."""
        return {"five-points": 5, "ten-points": 10}.get(self.challenge, 0)


@dataclass(frozen=True)
class Setup:
    """Players are known by their seat, an index into `players`, so a name can change."""

    players: tuple[str, ...] = ()
    first: int = 0
    rules: Rules = field(default_factory=Rules)
    lexicon: str = "north-american"
    allowed: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
