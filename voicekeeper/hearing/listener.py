"""An utterance to a command, with the help of everything that the keeper knows."""

from dataclasses import dataclass, replace

from rapidfuzz import fuzz

from voicekeeper.hearing import weights
from voicekeeper.hearing.expectation import expected_phrases
from voicekeeper.hearing.other_commands import command_from
from voicekeeper.hearing.play_commands import PlayReader
from voicekeeper.hearing.play_evidence import PlayEvidence
from voicekeeper.hearing.ranking import Lexicon
from voicekeeper.hearing.recogniser import Hearing, Recogniser
from voicekeeper.hearing.said_word import surprise
from voicekeeper.hearing.search import command_search
from voicekeeper.hearing.sentences import find_sentence
from voicekeeper.language.commands import Command
from voicekeeper.language.parser import Context
from voicekeeper.language.phrasing import printable
from voicekeeper.language.tokens import tokenise
from voicekeeper.sound import Audio
from voicekeeper.storage.settings import HearingSettings
from voicekeeper.table.keeper import Keeper
from voicekeeper.table.reply import Question, Reply
from voicekeeper.words.spots import spots_on

_WAKE_WORD_LIKENESS = 75


@dataclass(frozen=True)
class Understanding:
    """What an utterance would do. Nothing has been done yet."""

    heard: str
    command: Command | None = None  # None for talk
    evidence: PlayEvidence | None = None
    has_aside: bool = False  # whether words after the command were passed over


class Listener:
    def __init__(self, recogniser: Recogniser, keeper: Keeper, settings: HearingSettings) -> None:
        self.recogniser, self.keeper, self._settings = recogniser, keeper, settings
        self._lexicon: Lexicon | None = None
        self._remembered: tuple[Question | None, PlayEvidence | None] = (None, None)

    @property
    def lexicon(self) -> Lexicon:
        words, held = self.keeper.table.words, self._lexicon.words if self._lexicon else None
        key = (words.name, words.allowed, words.banned)
        if self._lexicon is None or held is None or key != (held.name, held.allowed, held.banned):
            self._lexicon = None  # freed before the next is built
            self._lexicon = Lexicon(words)
        return self._lexicon

    @property
    def _context(self) -> Context:
        return replace(self.keeper.context, wake_word=self._settings.wake_word)

    def prepare(self) -> None:
        """Work out what fits the board, while the player thinks."""
        command_search(self._context.grammar)
        surprise("")  # builds its table
        self.lexicon.index.prepare(spots_on(self.keeper.table.position.board))

    def transcribe(self, audio: Audio) -> Hearing:
        context = self._context
        return self.recogniser.hear(audio, expected_phrases(context.grammar, context.question))

    def understand(self, hearing: Hearing) -> Understanding:
        keeper, heard = self.keeper, printable(hearing.text)
        reading = find_sentence(hearing, self._context) if self._is_addressed(hearing) else None
        if reading is None:
            return Understanding(heard)
        sure, evidence = weights.SURE[self._settings.caution], None
        earlier = self._remembered[1] if self._remembered[0] is keeper.question else None
        plays = PlayReader(keeper, self.lexicon, sure, earlier)
        if plays.concerns(reading):
            command, evidence = plays.read(hearing, reading)
        else:
            command = command_from(hearing, reading, keeper, self.lexicon, sure)
        if command is None or not (keeper.table.listening or command.intent == "wake"):
            return Understanding(heard)
        return Understanding(
            heard, replace(command, spoken=True), evidence, reading.path.has("aside")
        )

    def act(self, understanding: Understanding) -> Reply:
        if understanding.command is None:
            return self.keeper.ignore(understanding.heard)
        asked, earlier = self._remembered
        kept = earlier if asked is self.keeper.question else None
        reply = self.keeper.act(understanding.command)
        self._remembered = (
            reply.question,
            understanding.evidence or _still_about(reply, understanding, kept),
        )
        return replace(reply, heard=understanding.heard)

    def hear(self, audio: Audio) -> Reply:
        return self.act(self.understand(self.transcribe(audio)))

    def _is_addressed(self, hearing: Hearing) -> bool:
        wake_word = tokenise(self._settings.wake_word)
        if not wake_word or self.keeper.question:
            return True
        opening = " ".join(tokenise(hearing.text)[: len(wake_word) + 1])
        return fuzz.partial_ratio(" ".join(wake_word), opening) >= _WAKE_WORD_LIKENESS


def _still_about(
    reply: Reply, understanding: Understanding, kept: PlayEvidence | None
) -> PlayEvidence | None:
    """A "no" or a "say that again" leaves the same play in question."""
    intent = understanding.command.intent if understanding.command else ""
    return kept if reply.question and intent in ("decline", "repeat", "help", "hush") else None
