"""The shapes of all that passes between the engine, the page and its storage.

These modules hold only types, so the page never downloads them. `web/build/contract.py` turns
them, and the verbs' signatures, into TypeScript. Tiles are numbered row by row from 0, and
times are whole milliseconds.

common   boards and words
coach    reasons, reviews and analyses
learn    the next step, practice and the first lesson
play     the game in play, and what the page keeps for it between loads
history  results, stats, files and backups
storage  the stored rows, and what the engine asks of the worker that holds them
"""
