"""Which sentence of the grammar was said, if any: the transcript and the sound each get a say."""

import re

from voicekeeper.hearing import talk
from voicekeeper.hearing.phonogram import Phonogram
from voicekeeper.hearing.recogniser import Hearing
from voicekeeper.hearing.search import command_search
from voicekeeper.hearing.slots import Reading
from voicekeeper.language.matching import Match
from voicekeeper.language.parser import LONGEST_LINE, Context, match_text
from voicekeeper.language.tokens import tokenise

_UNWRITTEN, _UNWRITTEN_AND_RISKY = -3.0, -7.5  # for an intent that the transcript does not have
_ANSWER = 2.0
_LONGEST_COMMAND = 130  # phones
_SLACK_WHEN_WRITTEN = 3.0
_SPELLING_AID = re.compile(r"\b\w+,? as in (\w)\w*", re.IGNORECASE)


def _best_reading(phonogram: Phonogram, written: Match | None, context: Context) -> Reading | None:
    grammar = context.grammar
    trellis = command_search(grammar).run(phonogram)
    heard = trellis.scores()
    odds = {}
    for intent in grammar.heard_after(context.question):
        if intent.name in heard:
            unwritten = _UNWRITTEN_AND_RISKY if intent.risky else _UNWRITTEN
            is_written = written is not None and written.intent is intent
            odds[intent.name] = (
                heard[intent.name] + unwritten * (not is_written) + _ANSWER * bool(intent.answers)
            )
    if not odds:
        return None
    path = trellis.path(max(odds, key=odds.__getitem__))
    agreeing = written if written and written.intent.name == path.intent else None
    return Reading(grammar, context.board_words, phonogram, path, agreeing)


def _is_firm(match: Match) -> bool:
    """Whether a transcript says enough to be believed against the sound."""
    roles = {capture.role for capture in match.captures}
    return match.intent.name != "play" or bool(roles & {"square", "anchor", "star", "making"})


def _from_transcript(text: str, written: Match, context: Context) -> Reading | None:
    tokens = list(tokenise(text))
    for capture in written.captures:  # letters that it ran together, as in "spell HAPPY"
        if capture.kind == "word" and tokens[capture.start - 1 : capture.start] == ["spell"]:
            tokens[capture.start] = " ".join(tokens[capture.start])
    return _best_reading(Phonogram.of_text(tokenise(" ".join(tokens))), written, context)


def find_sentence(hearing: Hearing, context: Context) -> Reading | None:
    text = _SPELLING_AID.sub(r"\1", hearing.text[:LONGEST_LINE])
    written = match_text(text, context, by_sound=True)
    if not 0 < len(hearing.phonogram.phones()) <= _LONGEST_COMMAND:
        return None
    if written and text != hearing.text:
        return _from_transcript(text, written, context)
    reading = _best_reading(hearing.phonogram, written, context)
    if reading is None or talk.is_stray_word(reading):
        return None
    if reading.transcribed:
        unforced = (
            hearing.unforced == hearing.text or talk.likeness(hearing.unforced, reading) > 0.6
        )
        if unforced and talk.fits_closely(reading.path, _SLACK_WHEN_WRITTEN):
            return reading
    elif talk.stands_on_sound_alone(hearing.unforced, reading):
        return reading
    if written and _is_firm(written) and hearing.unforced == hearing.text:
        return _from_transcript(text, written, context)
    return None
