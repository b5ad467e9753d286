"""Puzzles, and what is kept of the answers.

puzzles  what every puzzle can do, and the kind that asks for a certain tile
drills   small positions that need one skill
guesses  small positions in which nothing is safe
clicks   small positions to clear in few clicks
own      moments from the player's own games
attempt  the way through one puzzle: where to look, and then the answer
progress runs, the rating, and when each of the player's own puzzles is due
"""
