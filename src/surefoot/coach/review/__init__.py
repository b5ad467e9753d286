"""Looking back on a game.

timeline  the moves of a record, and the position before any of them
judge     what each move risked, given only what could be seen
findings  the judgements of one game, its pauses, and the proofs behind them
report    those findings as a verdict, figures, moments and frames
"""
