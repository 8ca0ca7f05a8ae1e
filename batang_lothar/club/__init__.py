"""For club players: the viewer, the review and the puzzles, all on the Apple screen."""
