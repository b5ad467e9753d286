"""The shapes of all that passes between the engine, the page and its storage.

These modules hold only types, so the page never downloads them. `web/build/contract.py` turns
them, and the verbs' signatures, into TypeScript. Tiles are numbered row by row from 0, and
times are whole milliseconds.
"""
