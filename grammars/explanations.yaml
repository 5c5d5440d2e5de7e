# What the keeper says of the rules. {name} is replaced by this game's house rule.

house_rules:
  challenger:
    anyone: Any other player may challenge.
    next-player: Only the next player may challenge.
  challenge:
    lose-turn: If a challenge fails, the challenger loses a turn.
    no-penalty: If a challenge fails, there is no penalty.
    five-points: If a challenge fails, the player who was challenged gains 5 points.
    ten-points: If a challenge fails, the player who was challenged gains 10 points.
  unknown_words:
    stand: Any word stands and scores unless somebody challenges it.
    refuse: Every word is checked as it is played.
  ending:
    family: >-
      The game ends when the bag is empty and somebody plays their last tile, or when everyone
      passes twice in a row. Each player loses the value of their leftovers, and whoever went out
      gains the sum.
    club: >-
      The game ends when the bag is empty and somebody plays their last tile, and they gain twice
      the others' leftovers. It also ends after six passes or other scoreless turns in a row, and
      then each loses their own.
  swap:
    family: The bag must hold at least as many tiles as you swap.
    club: The bag must hold at least seven tiles.
  word_check:
    always: Words may be looked up at any time.
    after-game: Words may be looked up only after the game.
  turn_seconds:
    other: There is no clock.
  lexicon:
    north-american: The word list is the North American one.
    international: The word list is the international one.
    other: The word list is your own.

topics:
  bingo: A bingo is all seven of your tiles in one play. It adds 50, after any multiplying.
  blank: >-
    A blank stands for any letter that you name, and stays that letter. It scores 0, but a word
    bonus under it still counts. The set has two.
  bonus: >-
    A bonus square doubles or triples a letter or a word, only on the turn that covers it. Letter
    bonuses come first, and two word bonuses multiply.
  double-letter: A double letter square doubles the tile put on it, in each word through it, on that turn only.
  triple-letter: A triple letter square triples the tile put on it, in each word through it, on that turn only.
  double-word: A double word square doubles each word through it, on the turn that covers it. The star is one.
  triple-word: A triple word square triples each word through it, on the turn that covers it.
  challenge: >-
    A play can be challenged until the next turn is taken. {challenger} If any of its words is not
    in the list, the tiles come off and it scores 0. {challenge}
  swap: Instead of playing, you may swap tiles for new ones, and score 0. {swap}
  pass: To pass is to give up your turn, for 0. {ending}
  end: "{ending} The highest score wins."
  going-out: Going out is playing your last tile when the bag is empty. {ending}
  leftovers: Leftovers are the tiles on a rack at the end. {ending}
  start: >-
    Each player draws a tile. A blank goes first, then the letter nearest to A; a tie draws again.
    The first word covers the star, which doubles it.
  values: "{values} A blank is 0."
  scoring: >-
    Add up the tiles of your word, with its bonus squares. Then do the same for each cross word:
    any other word that your new tiles make.
  play: >-
    On your turn, lay tiles in one line to make a word that touches the board's tiles, then draw
    back to seven. Or you may swap, or pass.
  words: >-
    Names, abbreviations, and words with a hyphen or an apostrophe are not allowed. {lexicon}
    {unknown_words}
  rack: Your rack is the seven tiles that you hold.
  bag: The bag holds the tiles that nobody has drawn. The set has 100.
  hook: A hook is one letter added to a word to make another, as S makes CAT into CATS.
  parallel: A parallel play lies alongside a word, and scores every cross word that it makes.
  phony: A phony is a word that is not in the list. {unknown_words}
  overrule: Your own dictionary outranks my list. Say "overrule" to reverse my last verdict and its cost.
  quitting: >-
    The game is saved after every turn. To leave it for later, press Control and C, or close the
    page. To finish it now, say "end the game".
  square: Columns are A to O from the left, and rows are 1 to 15 from the top. The star is H8.

# For each moment of the game, and each kind of question.
help:
  starting: >-
    Say a play, such as "CAT across with the A on the star", or "CAT across from G8". After a play
    you can say "challenge", or "what's the score". House rules can be set now.
  playing: >-
    Say a word and where it lies, such as "YOGA through the A of CAT". Or say "challenge", "pass",
    "swap three tiles", "undo", or "what's the score".
  over: Say "rematch", "new game", "show the score sheet", or "undo".
  players: Say the names in seating order, such as "Ann, Ben and Sam". You can spell a name.
  confirm: Say "yes" or "no", or "cancel".
  choose: Say a number, such as "number two", or "none of those".
  spell: Say the letters one by one. Words such as "alpha" and "bravo" are clearer still.
  place: Say, for example, "through the A of CAT", or "across from H8".
  blank: Say, for example, "blank is the second P", or "no".
  who: Say a player's name, or "cancel".
  leftovers: Say the tiles, such as "Q, E and a blank". The last play can still face a challenge.
  count: Say a number, or "cancel".
  lesson: Answer the question, or say "next lesson", or "say that again".
