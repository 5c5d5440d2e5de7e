"""An offline voice scorekeeper for Scrabble at a real table. See docs/scripting.md."""

from voicekeeper.api import Game, score_play
from voicekeeper.errors import VoicekeeperError

__all__ = ["Game", "VoicekeeperError", "score_play"]
