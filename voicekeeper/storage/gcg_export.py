"""Write a game as a GCG record."""

import re

from voicekeeper.game import entries as e
from voicekeeper.game.board import Direction
from voicekeeper.game.plays import Laid
from voicekeeper.game.position import Line, Position, Reason
from voicekeeper.game.tiles import BLANK, as_racked


def _racked(laid: Laid) -> str:
    return "".join(sorted(as_racked(laid.tiles.values()).elements()))


def notation(laid: Laid) -> str:
    start, column = laid.play.start, str(laid.play.start)[0]
    place = f"{start.row + 1}{column}" if laid.play.direction is Direction.ACROSS else str(start)
    return f"{place} {''.join(laid.tiles.get(square, '.') for square in laid.play.squares)}"


def _rack(position: Position, at: int) -> str:
    """Macondo wants a rack on every line. Where none is known, tiles still to come stand in."""
    line = position.lines[at]
    if known := getattr(line.entry, "rack", "") * (line.reason is not Reason.CHALLENGE_POINTS):
        return str(known)
    played = (_racked(x.laid) for x in position.lines[at:] if x.player == line.player and x.laid)
    left = position.leftovers.get(line.player) or min(position.unseen, default=BLANK)
    swapped = line.entry.tiles if isinstance(line.entry, e.Swapped) else ""
    return swapped or next(played, left)


def _move(line: Line, rack: str) -> str:
    entry = line.entry
    match line.reason:
        case Reason.PLAY if line.laid:
            return f"{rack} {notation(line.laid)} {line.points:+}"
        case Reason.TAKEN_OFF:
            return f"{rack} -- -{-line.points}"
        case Reason.SWAP if isinstance(entry, e.Swapped):
            return f"{rack} -{entry.tiles or entry.count} +0"
        case Reason.CHALLENGE_POINTS | Reason.ADJUSTMENT:
            overtime = line.points < 0 or getattr(entry, "reason", "") == "time"
            return f"{rack} ({'time' if overtime else 'challenge'}) {line.points:+}"
        case Reason.LEFTOVERS:
            return f"{line.tiles} ({line.tiles}) -{-line.points}"
        case Reason.GOING_OUT:
            return f"({line.tiles}) {line.points:+}"
    return f"{rack} - +0"


def write_gcg(position: Position) -> str:
    nicknames = [re.sub(r"[\s:]", "_", name) for name in position.players]
    rows = ["#character-encoding UTF-8"]
    for seat, name in enumerate(position.players):
        rows.append(f"#player{seat + 1} {nicknames[seat]} {name}")
    for at, line in enumerate(position.lines):
        rows.append(f">{nicknames[line.player]}: {_move(line, _rack(position, at))} {line.total}")
        if isinstance(line.entry, e.Adjusted) and line.entry.reason == "hand":
            rows.append("#note Points given or taken by hand.")
    return "\n".join(rows) + "\n"
