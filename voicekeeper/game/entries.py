"""What a score sheet can hold. Each entry keeps its id for life, so that it can be mended.

These fields are the saved format (docs/formats.md): add to them, but never rename or remove.
"""

from dataclasses import dataclass
from typing import Literal

from voicekeeper.game.board import Direction, Square
from voicekeeper.game.plays import Play


@dataclass(frozen=True)
class Challenge:
    """A verdict with the words that it judged, so that no later word list can change it."""

    challenger: int
    words: tuple[str, ...]
    missing: tuple[str, ...]
    overruled: bool = False
    recorded_points: int | None = None  # from an imported game, in place of the rules' cost

    @property
    def play_stands(self) -> bool:
        return bool(self.missing) == self.overruled


@dataclass(frozen=True)
class Played:
    id: int
    player: int
    word: str
    square: str
    direction: Direction
    challenge: Challenge | None = None
    recorded_score: int | None = None  # from an imported game, where it differs from ours
    rack: str = ""
    kind: Literal["play"] = "play"

    @classmethod
    def of(cls, entry_id: int, player: int, play: Play) -> "Played":
        return cls(entry_id, player, play.word, str(play.start), play.direction)

    @property
    def play(self) -> Play:
        return Play(self.word, Square.named(self.square), self.direction)

    @property
    def stands(self) -> bool:
        return self.challenge is None or self.challenge.play_stands


@dataclass(frozen=True)
class Passed:
    id: int
    player: int
    rack: str = ""
    kind: Literal["pass"] = "pass"


@dataclass(frozen=True)
class Swapped:
    id: int
    player: int
    count: int
    tiles: str = ""
    rack: str = ""
    kind: Literal["swap"] = "swap"


@dataclass(frozen=True)
class Adjusted:
    id: int
    player: int
    points: int
    reason: Literal["hand", "time", "challenge"] = "hand"
    rack: str = ""
    kind: Literal["points"] = "points"


@dataclass(frozen=True)
class Counted:
    """The table's own count of a rack, or of the bag if there is no player."""

    id: int
    player: int | None
    count: int
    kind: Literal["count"] = "count"


@dataclass(frozen=True)
class WentOut:
    """Going out on the table's word, against the count."""

    id: int
    player: int
    kind: Literal["out"] = "out"


@dataclass(frozen=True)
class Left:
    id: int
    player: int
    kind: Literal["left"] = "left"


@dataclass(frozen=True)
class Stopped:
    """The game was ended early, with the scores as they stood."""

    id: int
    player: None = None
    kind: Literal["stopped"] = "stopped"


@dataclass(frozen=True)
class Leftovers:
    id: int
    player: int
    tiles: str
    kind: Literal["leftovers"] = "leftovers"


@dataclass(frozen=True)
class Settled:
    """A line of an imported game's final count, which replaces our own."""

    id: int
    player: int
    tiles: str
    points: int
    rack: str = ""
    kind: Literal["settled"] = "settled"


Turn = Played | Passed | Swapped
Entry = Turn | Adjusted | Counted | WentOut | Left | Stopped | Leftovers | Settled
