"""Read a sentence that is not about a play, with a doubt if a slot is unclear."""

from collections.abc import Collection
from dataclasses import replace
from math import exp

import numpy as np

from voicekeeper.hearing import talk
from voicekeeper.hearing.play_evidence import PlayEvidence
from voicekeeper.hearing.ranking import Lexicon, rank_words
from voicekeeper.hearing.recogniser import Hearing
from voicekeeper.hearing.slots import Reading, Weighed
from voicekeeper.language.building import build
from voicekeeper.language.commands import Command, Doubt
from voicekeeper.language.matching import Capture
from voicekeeper.language.parser import command_of
from voicekeeper.language.phrasing import spelled, tile_name
from voicekeeper.language.table_talk import is_pronoun
from voicekeeper.table.keeper import Keeper

_LETTER_READING = 6.0  # for the recogniser's best reading of a spelling
_UNWRITTEN_SLACK = 0.6  # how closely a risky command must fit, if the transcript does not have it
_LIKE_A_RISKY_COMMAND = 0.6  # or else how like it the transcript must sound
_TAKEN_AS_HEARD = ("give_word", "check", "meaning")  # read back, and no harm is done
_HESITATIONS = ("um", "uh", "er", "erm")
_AS_WRITTEN = {"i": "I", "id": "I'd", "ill": "I'll", "im": "I'm", "ive": "I've"}


def spellings_of(hearing: Hearing, reading: Reading) -> dict[str, float]:
    """The recogniser's own readings, where the whole utterance is letters by their names."""
    word = reading.capture("word")
    if not word or word.kind != "spelled" or max(map(len, word.value.split(","))) > len("zed"):
        return {}
    readings = hearing.as_letters()
    best = max(readings.values())
    return {
        letters: max(0.0, _LETTER_READING + score - best) for letters, score in readings.items()
    }


def plain_command(reading: Reading, roles: Collection[str]) -> Command:
    captures = [capture for capture in reading.path.captures if capture.role in roles]
    filled = reading.variations(captures, 1)
    return build(reading.path.intent, filled[0][0] if filled else ())


def _new_word(
    hearing: Hearing, reading: Reading, capture: Capture, keeper: Keeper, lexicon: Lexicon
) -> Weighed:
    """A spelling is taken as it is. A word that is said is matched to the list, if it matches."""
    whole = reading.path.intent == "give_word"
    sound = reading.word_sound(capture, spellings_of(hearing, reading) if whole else None)
    if sound.spelled:
        heard = zip(sound.readings, sound.scores(sound.readings).tolist(), strict=True)
        scores = {word: score - lexicon.spelling.oddness(word) for word, score in heard}
    else:
        likelihood = keeper.table.likelihood({})
        scores = rank_words(PlayEvidence((sound,)), lexicon, likelihood, [])
        scores[""] = sound.unknown(list(scores))
    return sorted(scores.items(), key=lambda pair: -pair[1])


def _without_the_owner(players: Weighed, keeper: Keeper) -> Weighed:
    """Nobody challenges their own play, so a name like theirs is another's."""
    play = keeper.table.position.open_to_challenge
    return [each for each in players if not play or int(each[0]) != play.entry.player] or players


def _shown(capture: Capture, heard: str, keeper: Keeper) -> str:
    if capture.kind == "player":
        return keeper.table.name(int(capture.value))
    if capture.kind == "spelled":
        return spelled(capture.value)
    as_values = ("word", "board_word", "square", "number", "letter", "tile")
    return tile_name(capture.value) if capture.kind in as_values else heard


def _sentence(reading: Reading, filled: list[Capture], keeper: Keeper) -> str:
    slots = {capture.start: capture for capture in filled if capture.kind}
    words = []
    for step in (step for step in reading.path.steps if step.arc.opens):
        heard = step.arc.text
        if step.arc.label and step.start in slots:
            words.append(_shown(slots[step.start], heard, keeper))
        elif not step.arc.label and heard not in _HESITATIONS:
            words.append(_AS_WRITTEN.get(heard, heard))
    return " ".join(words)


def command_from(
    hearing: Hearing, reading: Reading, keeper: Keeper, lexicon: Lexicon, sure: float
) -> Command | None:
    path, written = reading.path, reading.transcribed
    if path.has("name"):  # only a transcript can spell a name
        return command_of(written, hearing.text) if written else None
    filled, certainty = [], 1.0
    for capture in path.captures:
        if capture.role in ("word", "said"):
            values = _new_word(hearing, reading, capture, keeper, lexicon)
        else:
            values = reading.values(capture)
        if not values or (capture.kind == "word" and is_pronoun(values[0][0])):
            return None
        if capture.kind == "board_word" and not reading.is_on_the_board(capture):
            return None  # "take the kettle off"
        if capture.kind == "player" and path.intent == "challenge":
            values = _without_the_owner(values, keeper)
        filled.append(capture._replace(value=values[0][0]))
        certainty *= exp(values[0][1] - np.logaddexp.reduce([score for _, score in values]))
    command = replace(build(path.intent, filled), sentence=_sentence(reading, filled, keeper))
    intent = reading.grammar.intents[path.intent]
    if path.intent in _TAKEN_AS_HEARD:
        word = reading.capture("word")
        unclear = word and word.kind == "word" and (certainty < sure / 2 or not command.play.word)
        return replace(command, doubt=Doubt("spell")) if unclear else command
    if path.has("word") and not command.play.word:
        return replace(command, doubt=Doubt("spell")) if written or path.misfit < 2 else None
    risky = intent.risky or bool(intent.answers) or intent.file == "setting-up"
    vouched = reading.vouched and (
        not intent.risky or talk.likeness(hearing.text, reading) >= _LIKE_A_RISKY_COMMAND
    )
    weak = not (written or vouched) and not talk.fits_closely(path, _UNWRITTEN_SLACK)
    weak |= path.has("counted") and not written  # "undo that" is close to "undo eight"
    weak |= intent.risky and not written and talk.is_inside_a_sentence(hearing.text, path)
    return (
        replace(command, doubt=Doubt("confirm"))
        if risky and (weak or certainty < sure * sure)
        else command
    )
