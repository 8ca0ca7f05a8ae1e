"""The names that a place gives to the viewer and to the puzzles."""

GAMES, PUZZLES = "games", "puzzles"
