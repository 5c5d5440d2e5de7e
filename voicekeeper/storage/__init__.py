"""What is kept on disk: games, settings, and other formats."""
