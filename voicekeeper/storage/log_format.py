"""The lines of a game log, and what can be saved from a damaged one. See docs/formats.md."""

import json
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from voicekeeper.errors import VoicekeeperError
from voicekeeper.game.history import BrokenHistoryError, Change, Event, History, Insert
from voicekeeper.game.position import Position
from voicekeeper.game.replay import ContradictionError
from voicekeeper.game.rules import FEWEST_PLAYERS, Setup

FORMAT, VERSION = "voicekeeper-game", 1


@dataclass(frozen=True)
class Header:
    setup: Setup
    started: str = ""  # for show only: clocks jump, so nothing is ordered by it
    format: str = FORMAT
    version: int = VERSION


@dataclass(frozen=True)
class SavedGame:
    header: Header
    events: list[Event]
    position: Position
    lost_lines: int


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _checksum(fields: dict[str, Any]) -> str:
    return f"{zlib.crc32(json.dumps(fields, sort_keys=True).encode()):08x}"


def encode(record: Header | Event) -> bytes:
    fields = _adapter(Header | Event).dump_python(record, mode="json")
    return json.dumps(fields | {"check": _checksum(fields)}).encode() + b"\n"


def _fields(line: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _decode(line: bytes, kind: Any) -> Any:
    fields = _fields(line)
    try:
        sound = fields.pop("check", None) == _checksum(fields)
        return _adapter(kind).validate_python(fields) if sound else None
    except ValueError:
        return None


def _stand_in_header(events: list[Event]) -> Header:
    edits = (edit for event in events if isinstance(event, Change) for edit in event.edits)
    seats = [edit.entry.player or 0 for edit in edits if isinstance(edit, Insert)]
    count = max(FEWEST_PLAYERS, max(seats, default=0) + 1)
    return Header(Setup(tuple(f"Player {seat + 1}" for seat in range(count))))


def _position(setup: Setup, events: list[Event]) -> Position | None:
    try:
        return History(setup, events).position()
    except (BrokenHistoryError, ContradictionError):
        return None


def _consistent(setup: Setup, events: list[Event]) -> tuple[list[Event], Position]:
    """Without the events that lean on a lost one. Halving finds each in a few replays."""
    while (position := _position(setup, events)) is None:
        good, bad = 0, len(events)
        while bad - good > 1:
            middle = (good + bad) // 2
            good, bad = (middle, bad) if _position(setup, events[:middle]) else (good, middle)
        events = events[:good] + events[bad:]
    return events, position


def decode(data: bytes, path: Path) -> SavedGame:
    lines = [line for line in data.split(b"\n") if line.strip()] or [b""]
    version = _fields(lines[0]).get("version")
    if isinstance(version, int) and version > VERSION:
        raise VoicekeeperError(
            f"{path} was saved by a newer voicekeeper (format {version}; this one reads "
            f"{VERSION}). Upgrade to open it. It has not been changed."
        )
    header = _decode(lines[0], Header)
    events = [event for line in lines if (event := _decode(line, Event))]
    if header is None and not events:
        raise VoicekeeperError(f"{path} is damaged beyond repair. It has not been changed.")
    whole = header or _stand_in_header(events)
    events, position = _consistent(whole.setup, events)
    lost = max(len(lines) - len(events) - bool(header), header is None)
    return SavedGame(whole, events, position, lost)
