"""Word lists: reading them, looking words up, and finding what fits a board."""
