# `voicekeeper learn`. Each lesson starts from `board`. With `score`, the last of those plays is to
# be added up; with `expect`, the pupil says a command, and `word` is the word to be played.
# The engine does the marking, so no answer is written here.

- title: Tiles and the star
  say: >-
    Each player holds seven tiles, and each tile shows its value. You take turns to make words,
    across or down. The first word must cover the star in the middle, which doubles it.
    Here is CAT. C is worth 3, and A and T are worth 1 each.
  board: [CAT across from G8]
  ask: What does CAT score?
  expect: score

- title: Telling me a play
  say: >-
    After your turn, draw tiles until you have seven again. Every later word must touch the tiles
    on the board. You tell me the word and where it lies, and I do the sums. Suppose that you lay
    Y, O and G above the A of CAT.
  board: [CAT across from G8]
  ask: Say "YOGA down, ending on the A of CAT".
  expect: play
  word: YOGA

- title: Tiles that are already there
  say: >-
    A tile of the board counts again in your word, but a bonus square works only once, on the turn
    that covers it. Y is worth 4, O 1, G 2 and A 1. The star under the A is spent.
  board: [CAT across from G8, YOGA down from H5]
  ask: What does YOGA score?
  expect: score

- title: Cross words
  say: >-
    If your tiles lie beside others, everything that they spell must be a word, and every one of
    those words scores. Here E and H make EH going down, and YE and OH going across. E and O are
    worth 1, and H and Y are worth 4.
  board: [CAT across from G8, YOGA down from H5, EH down from I5]
  ask: What do the three words score together?
  expect: score

- title: Bonus squares
  say: >-
    Coloured squares double or triple a letter, or the whole word. Letters come first, then the
    word. In HAPPY, H is 4, A is 1, each P is 3 and Y is 4. The Y is on a double letter, and the
    star doubles the word.
  board: [HAPPY across from H8]
  ask: What does HAPPY score?
  expect: score

- title: Blanks
  say: >-
    Two tiles are blank. A blank can be any letter that you name, but it is worth nothing. Tell me
    which it is, by adding "blank is Y". Here is HAPPY again, with a blank for the Y.
  board: ["HAPPY across from H8, blank is Y"]
  ask: What does it score now?
  expect: score

- title: A bingo
  say: >-
    If you play all seven of your tiles at once, that is a bingo, and 50 is added at the very end.
    The letters of PAINTED add up to 10, and it covers the star.
  board: [PAINTED across from E8]
  ask: What does PAINTED score?
  expect: score

- title: Challenges
  say: >-
    Names and abbreviations are not allowed. But I let any word stand until somebody challenges
    it. If it is not in the list, it comes off. If it is, the challenger loses a turn. Your
    opponent has just played BLORF.
  board: [BLORF across from H8]
  ask: Say "challenge".
  expect: challenge

- title: When you are stuck
  say: >-
    You never have to play. You can pass, or give up your turn to swap some tiles for new ones from
    the bag. And if I ever get something wrong, say "undo".
  board: [CAT across from G8]
  ask: Say "swap three tiles".
  expect: swap

- title: The end
  say: >-
    The game ends when the bag is empty and somebody plays their last tile, or when everyone passes
    twice in a row. Each player loses the value of the tiles that they still hold, and whoever went
    out gains the sum. The highest score wins. You can ask me about the game at any time.
  board: [CAT across from G8, YOGA down from H5]
  ask: Ask me "what's the score?"
  expect: scores
