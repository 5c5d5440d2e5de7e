"""Measure the keeper: `make benchmark`. docs/figures.md has the method and the results."""
