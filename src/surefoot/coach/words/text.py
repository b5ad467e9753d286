"""Sentences with named values.

Most values are written into the sentence at once. Three kinds stay apart, for the page to show in
its own way: a tile, which it names as the board is turned; a number that is outlined on the board;
and an amount, which it keeps on one line. `plain` writes those in too.
"""

from surefoot.contract.common import Amount, Chip, Part, Place, Text
from surefoot.rules.grid import Grid
from surefoot.solver.deductions import Clue

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def say(template: str, **values: Text | Part | int) -> Text:
    """`say("The tile at {tile} is safe.", tile=place(grid, 7))`."""
    pieces = template.split("{")
    parts: list[Text | Part] = [pieces[0]]
    for piece in pieces[1:]:
        name, after = piece.split("}")
        value = values[name]
        parts += [str(value) if isinstance(value, int) else value, after]
    return _merged(parts)


def join(texts: list[Text], between: str = " ") -> Text:
    """Some sentences, or the items of a list. Empty ones are left out."""
    parts: list[Text | Part] = []
    for text in texts:
        if text:
            parts += [between, text] if parts else [text]
    return _merged(parts)


def plain(text: Text) -> str:
    """A text as the command line and the library give it."""
    return text if isinstance(text, str) else "".join([_written(part) for part in text])


def place(grid: Grid, tile: int) -> Place:
    row, column = grid.place(tile)
    return {"kind": "place", "row": row, "column": column}


def chip(clues: list[Clue], index: int) -> Chip:
    """One of a picture's outlined numbers. Without the outline it is `2`, or `second 2`."""
    digits, digit = [clue.shows for clue in clues], clues[index].shows
    name = str(digit)
    if digits.count(digit) > 1:
        name = f"{_ORDINALS[digits[:index].count(digit)]} {digit}"
    return {"kind": "chip", "clue": index, "text": name}


def amount(text: str) -> Amount:
    return {"kind": "amount", "text": text}


def _written(part: Part) -> str:
    if isinstance(part, str):
        return part
    if part["kind"] == "place":
        return f"row {part['row'] + 1}, column {part['column'] + 1}"
    return part["text"]


def _merged(texts: list[Text | Part]) -> Text:
    """One list with no two strings in a row, or just a string if that is all there is."""
    parts: list[Part] = []
    words = ""
    for text in texts:
        for part in text if isinstance(text, list) else [text]:
            if isinstance(part, str):
                words += part
            else:
                parts += [words, part] if words else [part]
                words = ""
    if parts and words:
        parts.append(words)
    return parts or words
