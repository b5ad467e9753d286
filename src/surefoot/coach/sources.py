"""Where puzzles come from: a skill's name, one of these, or `GAME` followed by a game's id."""

MIXED = "mixed"
GUESSES = "guess"
MISSES = "misses"
GAME = "game."
