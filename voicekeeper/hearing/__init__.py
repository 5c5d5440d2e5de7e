"""From sound to a command. docs/hearing.md follows an utterance through these files."""
