"""What a sentence, or a tap, asks of the keeper."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal, Self

from voicekeeper.game.board import Direction, Square
from voicekeeper.game.plays import Play
from voicekeeper.game.rules import Rules

LAST = -1


@dataclass(frozen=True)
class LetterRef:
    """A letter of a word: "the P", "the second P", or with no letter "the third letter"."""

    letter: str = ""
    nth: int | None = None

    def places_in(self, word: str) -> list[int]:
        places = [at for at, found in enumerate(word.upper()) if self.letter in ("", found)]
        if self.nth is None:
            return places
        return places[-1:] if self.nth == LAST else places[self.nth - 1 : self.nth]


@dataclass(frozen=True)
class Anchor:
    """Tiles of the board that a play is told by: "through the P of CLAMP", "under CAT"."""

    relation: str  # a value of the list `relation` or `side`
    letter: LetterRef = LetterRef()
    word: str = ""


@dataclass(frozen=True)
class Place:
    """Whatever was said of where a play lies."""

    direction: Direction | None = None
    square: Square | None = None
    anchor: Anchor | None = None
    star: LetterRef | None = None
    making: tuple[str, ...] = ()

    @property
    def exact(self) -> bool:
        return self.square is not None and self.direction is not None

    @property
    def located(self) -> bool:
        """Whether it says more than a direction."""
        return replace(self, direction=None) != Place()

    def updated(self, newer: "Place") -> "Place":
        if newer.located:
            return replace(newer, direction=newer.direction or self.direction)
        return replace(self, direction=newer.direction or self.direction)


@dataclass(frozen=True)
class PlayRequest:
    """As much of a play as has been said."""

    word: str = ""
    place: Place = Place()
    blanks: tuple[LetterRef, ...] = ()
    score: int | None = None

    @classmethod
    def of(cls, play: Play) -> Self:
        word = play.word.upper()
        blanks = tuple(
            LetterRef(word[at], word[: at + 1].count(word[at]))
            for at, tile in enumerate(play.word)
            if tile.islower()
        )
        return cls(word, Place(play.direction, play.start), blanks)

    def updated(self, newer: "PlayRequest") -> "PlayRequest":
        word = newer.word or self.word
        kept = tuple(blank for blank in self.blanks if not word or blank.places_in(word))
        return PlayRequest(
            word,
            self.place.updated(newer.place),
            newer.blanks or kept,
            self.score if newer.score is None else newer.score,
        )


class Waiver(Enum):
    """A doubt that the table has already answered with a yes."""

    SURE = auto()
    TURN = auto()
    BLANK = auto()
    COUNT = auto()


@dataclass(frozen=True)
class Doubt:
    """What speech left unsettled, and the plays to offer."""

    kind: Literal["confirm", "choose", "spell", "place", "blank"]
    plays: tuple[Play, ...] = ()


@dataclass(frozen=True)
class Command:
    """`intent` is a name from grammars/; each uses only the fields that its sentences fill."""

    intent: str
    play: PlayRequest = PlayRequest()
    player: int | None = None
    number: int | None = None
    letters: str = ""
    topic: str = ""
    target: str = ""  # a word on the board
    entry: int | None = None  # a line of the score sheet, where a tap has named one
    named: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    draws: tuple[tuple[int, str], ...] = ()
    rules: Rules | None = None  # for a new game, from the page's form
    lexicon: str | None = None
    waived: frozenset[Waiver] = frozenset()
    # Set by hearing.
    spoken: bool = False
    spell_back: bool = False
    doubt: Doubt | None = None
    sentence: str = field(default="", compare=False)

    def waiving(self, *waivers: Waiver) -> "Command":
        return replace(self, waived=self.waived | set(waivers), doubt=None)

    def about(self, play: PlayRequest) -> "Command":
        return replace(self, play=play, doubt=None)
