"""How much each kind of evidence counts, in natural logs of odds.

They were fitted, by logistic regression and then by ear, on the benchmark's tuning voices and
games (docs/hearing.md), and never on its held-out ones.
"""

# A phonogram is too sure of itself, most of all about a word that it has not met.
SAID_WORD, KNOWN_WORDS = 0.45, 0.7
# It also drops more phones than it invents, so each phone of a reading earns something back.
SAID_PHONE, KNOWN_PHONE = 1.25, 0.5
CLOSE_MATCH, CLOSE_WITHIN = 1.1, 4.0  # more, the nearer a word said is to the best reading of all
AS_TRANSCRIBED = 0.9  # for a word or a slot that the recogniser's own transcript has
SECOND_OPINION = 0.13
SPELLED_BY_SURPRISE = -2.0
RARITY = 0.7

UNKNOWN_WORD = -2.3  # that a word said aloud is in no list
UNKNOWN_PHONE = 0.55  # and for each of its phones, in place of SAID_PHONE
UNLISTED_SPELLING = -5.5
POOR_MATCH = -8.0  # a word said that matches its sound no better than this is always asked about
DOES_NOT_FIT = -7.5  # that a player really said a play that cannot lie there
WRONG_SCORE = -4.0
WRONG_BLANK = -6.0
ALREADY_OFFERED = -3.0
CHANGED_THEIR_MIND = -4.0  # the most that an earlier hearing can count against a later one

# The chance of being right that a play needs to be recorded without a question, by `caution`.
SURE = {"relaxed": 0.6, "normal": 0.8, "careful": 0.93}
