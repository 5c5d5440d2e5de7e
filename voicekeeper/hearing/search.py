"""The best path through a sound graph for each intent, by Viterbi's algorithm."""

import heapq
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voicekeeper.hearing.phonogram import COLUMN, REST, Phonogram
from voicekeeper.hearing.sound_graph import ANY_TALK, ANY_WORD, Arc, Label, SoundGraph
from voicekeeper.language import templates as t
from voicekeeper.language.grammar import Grammar
from voicekeeper.language.matching import Capture
from voicekeeper.language.pronouncing import PHONES

_NEVER = -1e9
_UNLIKELY = 7.0
_OPEN_FRAME_COSTS = {ANY_WORD: 1.3, ANY_TALK: 2.2}  # so that known words win where they fit
Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Step:
    """A word of a path. Its frames reach over the rests on either side."""

    arc: Arc
    start: int
    end: int
    misfit: float  # how far its sound falls short of the best reading


@dataclass(frozen=True)
class Path:
    intent: str
    score: float
    steps: tuple[Step, ...]
    captures: tuple[Capture, ...]  # a slot's value is the words that matched, joined by commas

    @property
    def misfit(self) -> float:
        return sum(step.misfit for step in self.steps)

    @property
    def known_phones(self) -> int:
        return sum(len(step.arc.phones) for step in self.steps if step.arc.text)

    @property
    def known_words(self) -> int:
        return sum(len(step.arc.text.split()) for step in self.steps)

    def has(self, role: str) -> bool:
        return any(capture.role == role for capture in self.captures)


class Search:
    def __init__(self, graph: SoundGraph) -> None:
        self.ends = graph.ends
        self.arcs = arcs = sorted(graph.arcs, key=lambda arc: arc.target)
        columns = COLUMN.copy()
        columns[[ord(ANY_WORD), ord(ANY_TALK)]] = len(PHONES) + 1, len(PHONES) + 2
        self.columns = columns[np.frombuffer("".join(a.phones for a in arcs).encode(), np.uint8)]
        self.lasts = np.cumsum([len(arc.phones) for arc in arcs]) - 1
        self.firsts = np.r_[0, self.lasts[:-1] + 1]
        self._open = np.flatnonzero(self.columns > len(PHONES))
        self._costs = np.array([arc.cost for arc in arcs], np.float32)
        self._roles = np.array([arc.label.node.role if arc.label else "" for arc in arcs])
        self._texts = np.array([arc.text for arc in arcs])
        # Arcs end at few junctions. `into` says from which of those each junction is reached.
        targets, self.groups = np.unique([arc.target for arc in arcs], return_index=True)
        self.into: dict[int, list[tuple[int, float, tuple[Label, ...]]]] = {}
        for group, junction in enumerate([*targets.tolist(), 0]):
            for reached, cost, marks in _closure(graph, junction):
                self.into.setdefault(reached, []).append((group, cost, marks))
        sources = sorted({arc.source for arc in arcs} & self.into.keys())
        links = [link for source in sources for link in self.into[source]]
        self._link_groups = np.array([link[0] for link in links])
        self._link_costs = np.array([link[1] for link in links], np.float32)
        self._link_starts = np.cumsum([0, *(len(self.into[source]) for source in sources[:-1])])
        numbering = {source: number for number, source in enumerate(sources)}
        self._sources = np.array([numbering.get(arc.source, len(sources)) for arc in arcs])

    def run(
        self,
        phonogram: Phonogram,
        start: int = 0,
        end: int | None = None,
        unlikely_roles: Collection[str] = (),
        unlikely_words: Collection[str] = (),
    ) -> "Trellis":
        costs = self._costs.copy()
        for kinds, unlikely in ((self._roles, unlikely_roles), (self._texts, unlikely_words)):
            for kind in unlikely:
                costs[kinds == kind] += _UNLIKELY
        frames = phonogram.frames[start:end].astype(np.float32)
        anything = frames[:, 1:].max(axis=1, keepdims=True)
        frames = np.hstack([frames, *(anything - cost for cost in _OPEN_FRAME_COSTS.values())])
        count = len(frames) + 1
        sounding = np.full((count, len(self.columns)), _NEVER, np.float32)
        resting = sounding.copy()
        leaving = np.full((count, len(self.groups) + 1), _NEVER, np.float32)
        leaving[:, -1] = np.r_[0, np.cumsum(frames[:, REST])]
        either, arriving = sounding[0].copy(), sounding[0].copy()
        for at, frame in enumerate(frames):
            linked = leaving[at, self._link_groups] - self._link_costs
            entering = np.append(np.maximum.reduceat(linked, self._link_starts), np.float32(_NEVER))
            arriving[1:] = either[:-1]
            arriving[self.firsts] = entering[self._sources] - costs
            arriving[self._open] = np.maximum(arriving[self._open], either[self._open])
            np.maximum(arriving, sounding[at], out=arriving)
            np.add(arriving, frame.take(self.columns), out=sounding[at + 1])
            np.add(either, frame[REST], out=resting[at + 1])
            np.maximum(sounding[at + 1], resting[at + 1], out=either)
            leaving[at + 1, :-1] = np.maximum.reduceat(either[self.lasts], self.groups)
        return Trellis(self, costs, frames, sounding, resting, leaving, start)


def _closure(graph: SoundGraph, start: int) -> list[tuple[int, float, tuple[Label, ...]]]:
    """Every junction that jumps alone lead to, with the least cost and the marks on the way."""
    marks_to: dict[int, tuple[Label, ...]] = {start: ()}
    costs, queue = {start: 0.0}, [(0.0, start)]
    while queue:
        cost, junction = heapq.heappop(queue)
        for jump in graph.jumps.get(junction, ()):
            if cost + jump.cost < costs.get(jump.target, np.inf):
                costs[jump.target] = cost + jump.cost
                marks_to[jump.target] = marks_to[junction] + ((jump.mark,) if jump.mark else ())
                heapq.heappush(queue, (costs[jump.target], jump.target))
    return [(junction, cost, marks_to[junction]) for junction, cost in costs.items()]


@dataclass(frozen=True)
class Trellis:
    """The best score of every state after every frame, from which any path can be traced back."""

    search: Search
    costs: Floats
    frames: Floats
    sounding: Floats
    resting: Floats
    leaving: Floats
    offset: int

    def _way_into(self, junction: int, at: int) -> tuple[float, int, tuple[Label, ...]]:
        links = self.search.into.get(junction, ())
        ways = (
            (float(self.leaving[at, group]) - cost, group, marks) for group, cost, marks in links
        )
        return max(ways, key=lambda way: way[0], default=(_NEVER, 0, ()))

    def scores(self) -> dict[str, float]:
        ends = self.search.ends.items()
        found = {name: self._way_into(end, len(self.frames))[0] for name, end in ends}
        return {name: score for name, score in found.items() if score > _NEVER / 2}

    def _either(self, at: int, state: int) -> float:
        return float(max(self.sounding[at, state], self.resting[at, state]))

    def _trace_arc(self, number: int, at: int) -> tuple[int, int, float]:
        """Back from an arc's end: its first frame, the frame after its last sound, its misfit."""
        search, arc = self.search, self.search.arcs[number]
        first, state = search.firsts[number], search.lasts[number]
        is_open, misfit, last_sound = not arc.text, 0.0, 0
        sounds = self.sounding[at, state] >= self.resting[at, state]
        while True:
            at -= 1
            frame = self.frames[at]
            heard = frame[1 : len(PHONES) + 1].max() if is_open else frame[search.columns[state]]
            misfit -= float(heard if sounds else frame[REST])
            if sounds:
                last_sound = last_sound or at + 1
                stay = self._either(at, state) if is_open else float(self.sounding[at, state])
                if state == first:
                    if self._way_into(arc.source, at)[0] - self.costs[number] >= stay:
                        return at, last_sound, misfit
                elif self._either(at, state - 1) >= stay:
                    state -= 1
                elif not is_open:
                    continue
            sounds = self.sounding[at, state] >= self.resting[at, state]

    def path(self, intent: str) -> Path:
        search, at = self.search, len(self.frames)
        score, group, marks = self._way_into(search.ends[intent], at)
        traced: list[Label | tuple[Arc, int, int, float]] = [*marks[::-1]]
        while group < len(search.groups):
            numbers = range(search.groups[group], np.r_[search.groups, len(search.arcs)][group + 1])
            number = max(numbers, key=lambda n: self._either(at, search.lasts[n]))
            end = at
            at, last_sound, misfit = self._trace_arc(number, at)
            traced.append((search.arcs[number], last_sound, end, misfit))
            _, group, marks = self._way_into(search.arcs[number].source, at)
            traced += marks[::-1]
        return self._assembled(intent, score, traced[::-1], -float(self.leaving[at, -1]))

    def _assembled(
        self,
        intent: str,
        score: float,
        traced: list[Label | tuple[Arc, int, int, float]],
        skipped: float,
    ) -> Path:
        steps: list[Step] = []
        captures: list[Capture] = []
        start = self.offset
        for item in traced:
            if isinstance(item, Label):
                assert isinstance(item.node, t.Mark)
                captures.append(Capture(item.node.role, item.node.value))
                continue
            arc, last_sound, end, misfit = item
            steps.append(Step(arc, start, end + self.offset, misfit + skipped))
            if arc.label and isinstance(slot := arc.label.node, t.Slot):
                if arc.opens:
                    captures.append(Capture(slot.role, arc.text, slot.kind, start, steps[-1].end))
                else:
                    text = f"{captures[-1].value},{arc.text}"
                    captures[-1] = captures[-1]._replace(value=text, end=steps[-1].end)
            start, skipped = last_sound + self.offset, 0.0
        return Path(intent, score, tuple(steps), tuple(captures))


@lru_cache(maxsize=2)
def command_search(grammar: Grammar) -> Search:
    sentences = {name: intent.sentences for name, intent in grammar.intents.items()}
    return Search(SoundGraph(grammar, sentences))


@lru_cache(maxsize=2)
def letter_search(grammar: Grammar) -> Search:
    return Search(SoundGraph(grammar, {"spelled": t.Slot("spelled", "word")}, fillers=False))
