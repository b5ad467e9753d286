"""The game in play: starting it, its moves and clock, Undo, and coming back to it."""
