"""The word lists, and how they are rebuilt: `make lexicon`."""
