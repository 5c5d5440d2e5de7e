"""A game as plain data: the position, the score sheet, and both as CSV and JSON."""

import csv
import io
import json
from dataclasses import asdict
from typing import Any

from voicekeeper.game.board import rows
from voicekeeper.game.plays import Laid
from voicekeeper.game.position import Line, Position

_COLUMNS = ("player", "kind", "word", "square", "direction", "tiles", "score", "total")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def game_data(position: Position) -> dict[str, Any]:
    names = position.players
    return {
        "turn": names[position.turn] if names and not position.over else None,
        "scores": dict(zip(names, position.scores, strict=True)),
        "bag": position.bag,
        "over": position.over,
        "winners": [names[seat] for seat in position.winners],
        "board": rows(position.board),
    }


def play_data(laid: Laid) -> dict[str, Any]:
    play = laid.play
    return {
        "word": play.word,
        "square": str(play.start),
        "direction": str(play.direction),
        "score": laid.score,
    }


def line_data(line: Line, position: Position) -> dict[str, Any]:
    return {
        "player": position.players[line.player],
        "kind": line.reason.name.lower().replace("_", "-"),
        **(play_data(line.laid) if line.laid else {}),
        **({"tiles": line.tiles} if line.tiles else {}),
        "score": line.points,
        "total": line.total,
    }


def write_json(position: Position) -> str:
    game = {
        "players": position.players,
        "rules": asdict(position.setup.rules),
        "lexicon": position.setup.lexicon,
        "sheet": [line_data(line, position) for line in position.lines],
        **game_data(position),
    }
    return json.dumps(game, indent=2, ensure_ascii=False) + "\n"


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name such as =SUM(A1) as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def write_csv(position: Position) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for line in position.lines:
        writer.writerow({key: _as_text(cell) for key, cell in line_data(line, position).items()})
    return text.getvalue()
