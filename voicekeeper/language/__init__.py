"""Sentences to commands, and what happened to sentences."""
