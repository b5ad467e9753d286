"""The rules of the game.

tile      one square; inside the engine, the integer `row * columns + column`
layout    where the mines are
position  what the player can see: the numbers, the flags and the mine total
board     a position and its layout, changed by opening, flagging and chording
level     a size, a mine count and a kind of deal, written as a key: `9x9-10-safe`
origin    where a board came from, which decides whether its game is ranked
record    a level, a layout and timed events: the saved game and the replay
game      a board that keeps its record
"""
