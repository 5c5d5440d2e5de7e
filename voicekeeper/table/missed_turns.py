"""Put in a turn that nobody said, at the place where it belongs."""

from dataclasses import replace

from voicekeeper.game import entries as e
from voicekeeper.game.history import Insert, Replace
from voicekeeper.game.position import Position
from voicekeeper.game.replay import replay
from voicekeeper.language.commands import Command
from voicekeeper.language.describing import read_back, standings
from voicekeeper.language.phrasing import counted
from voicekeeper.table.mending import mend
from voicekeeper.table.settling import Scene, settle
from voicekeeper.table.state import Handler, Table
from voicekeeper.table.turns import swap_count


def _up_to(position: Position, turn: e.Turn | None) -> Position:
    entries = position.entries
    return replay(position.setup, entries[: entries.index(turn)]) if turn else position


def _gap(position: Position, seat: int) -> tuple[e.Turn | None, bool]:
    """The turn that a missed one goes before, and whether later turns went to the wrong seats."""
    if position.turn == seat:
        return None, False
    for turn in reversed(position.turns):
        if turn.player == seat or _up_to(position, turn).turn == seat:
            return turn, turn.player == seat
    return None, False


def scene_of_missed(table: Table, command: Command) -> Scene:
    before, _ = _gap(table.position, table.seat_of(command))
    return Scene(_up_to(table.position, before).board, table.position.unseen)


def missed(table: Table, command: Command) -> str:
    position, seat, new_id = table.position, table.seat_of(command), table.next_id
    entry: e.Turn
    if command.topic == "pass":
        entry, told = e.Passed(new_id, seat), "passed"
    elif command.topic == "swap":
        entry = e.Swapped(new_id, seat, swap_count(command))
        told = f"swapped {counted(entry.count, 'tile')}"
    else:
        scene = scene_of_missed(table, command)
        laid = settle(table, command, scene)
        entry, told = e.Played.of(new_id, seat, laid.play), read_back(laid, scene.board)
    before, shifted = _gap(position, seat)
    later = position.turns[position.turns.index(before) :] if before and shifted else []
    moved = [Replace(replace(turn, player=position.seat_after(turn.player))) for turn in later]
    mend(table, new_id, Insert(entry, before.id if before else None), *moved)
    shift = " The later turns move on by one player." * bool(moved)
    return f"Put in: {table.name(seat)}, {told}.{shift} {standings(table.position)}"


HANDLERS: dict[str, Handler] = {"missed": missed}
