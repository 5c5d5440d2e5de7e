"""How much each kind of evidence counts, in natural logs of odds.

They were set on the benchmark's tuning voices and games (docs/figures.md), never on its held-out ones.
"""

SOUND = 0.8  # for each unit of a phonogram's score, which is a little too sure of itself
AS_TRANSCRIBED = 2.0  # for a word or a slot that the recogniser's own transcript has
SECOND_OPINION = 0.3
SPELLED_BY_SURPRISE = -2.0

UNKNOWN_WORD = -5.0  # that a word said aloud is in no list
UNKNOWN_PHONE = -0.7  # and for each of its phones
UNLISTED_SPELLING = -8.0
DOES_NOT_FIT = -11.0  # that a player really said a play that cannot lie there
WRONG_SCORE = -5.0
WRONG_BLANK = -9.0
ALREADY_OFFERED = -3.0
CHANGED_THEIR_MIND = -7.0  # the most that an earlier hearing can count against a later one

# The chance of being right that a play needs to be recorded without a question, by `caution`.
SURE = {"relaxed": 0.7, "normal": 0.88, "careful": 0.98}
