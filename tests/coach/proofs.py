"""A reader who checks a shown proof from its pictures alone, with none of the solver's code."""

import re
from itertools import combinations

from tests.dealer.checker import everything
from tests.reading import as_read

COUNTS = re.compile("mines? (is )?left|accounted for")
SHARING = re.compile("(outlined numbers )?share (no covered tile|only known tiles)")
DIRECTIONS = re.compile(r"\b(right|above|below|upper|lower|top|bottom)\b|the left|left \d")


def check_proof(position, shown, flagged_mines=()):
    """Assert that each picture follows from those before it, and from some flags that are right."""
    known, would_be = dict.fromkeys(flagged_mines, True), {}
    known.pop(shown["tile"], None)
    for picture in [shown, *shown["steps"]]:
        check_drawing(position, picture)
    shown = as_read(shown)
    for picture in shown["steps"] or [shown]:
        if picture["supposed"] is not None:
            would_be = check_link(position, picture, known, would_be)
        elif picture["title"] == "The groundwork" or COUNTS.search(picture["text"]):
            check_with_total(position, picture, known)
        else:
            check_step(position, picture, known)
        known |= marks(picture)
    assert not would_be
    assert marks(shown).items() <= known.items()
    assert shown["tile"] in marks(shown)


def marks(picture):
    proved = dict.fromkeys(picture["mines"], True) | dict.fromkeys(picture["safe"], False)
    return proved | premises(picture)


def premises(picture):
    mines, safe = picture["knownMines"], picture["knownSafe"]
    return dict.fromkeys(mines, True) | dict.fromkeys(safe, False)


def covered_around(position, tile):
    return {other for other in position.grid.neighbours[tile] if position.is_covered(other)}


def clues_of(position, picture, given):
    """Each outlined number's tiles and mines, less those that are given."""
    clues = []
    for tile in (clue["tile"] for clue in picture["clues"]):
        around = covered_around(position, tile)
        needs = position.numbers[tile] - sum(given.get(other, False) for other in around)
        clues.append((around - set(given), needs))
    return clues


def given_in(picture, known):
    """A picture may lean only on tiles that it marks as known, and they must be."""
    assert premises(picture).items() <= known.items()
    return premises(picture)


def check_drawing(position, picture):
    digits = [str(position.numbers[clue["tile"]]) for clue in picture["clues"]]
    for chip in [part for part in picture["text"] if isinstance(part, dict)]:
        assert chip["text"].endswith(digits[chip["clue"]])
    check_sharing(position, picture)
    picture = as_read(picture)
    assert not DIRECTIONS.search(picture["text"])
    assert bool(picture["shared"]) == bool(picture["holds"]) == ("stripe" in picture["text"])
    drawn = {*marks(picture), *picture["shared"], *picture["wouldBeMines"], *picture["wouldBeSafe"]}
    assert all(map(position.is_covered, drawn))
    assert drawn | {clue["tile"] for clue in picture["clues"]} <= set(picture["area"])
    assert set(premises(picture)).isdisjoint(picture["mines"] + picture["safe"])
    for clue in picture["clues"]:
        if clue["needs"] is not None:
            mines = covered_around(position, clue["tile"]).intersection(picture["knownMines"])
            assert 0 < position.numbers[clue["tile"]] - clue["needs"] <= len(mines)


def check_sharing(position, picture):
    """What the two numbers last named, or else all that are outlined, are said to share."""
    parts = picture["text"] if isinstance(picture["text"], list) else [picture["text"]]
    for at, part in enumerate(parts):
        said = isinstance(part, str) and SHARING.search(part)
        if not said:
            continue
        named = [picture["clues"][chip["clue"]] for chip in parts[:at] if isinstance(chip, dict)]
        clues = picture["clues"] if said[1] else named[-2:]
        tiles = [tile for clue in clues for tile in covered_around(position, clue["tile"])]
        shared = {tile for tile in tiles if tiles.count(tile) > 1}
        assert bool(shared) == (said[2] == "only known tiles")
        assert shared <= set(premises(picture))


def check_step(position, picture, known):
    """The outlined numbers alone settle the marks, and the stripes hold what they are said to."""
    given = given_in(picture, known)
    clues = clues_of(position, picture, given)
    safe, mines = everything(clues)
    proved = given | dict.fromkeys(mines, True) | dict.fromkeys(safe, False)
    assert marks(picture).items() <= proved.items()
    assert not safe & mines
    if picture["shared"]:
        said = int(re.search(r"\d+", picture["holds"])[0])
        shared = set(picture["shared"]) - set(given)
        said -= sum(given.get(tile, False) for tile in picture["shared"])
        for other in set(range(len(shared) + 1)) - {said}:
            cannot_be_mines, cannot_be_safe = everything([*clues, (shared, other)])
            assert cannot_be_mines & cannot_be_safe


def check_with_total(position, picture, known):
    """The same, but the mine total may be used: list every way to meet the outlined numbers."""
    given = given_in(picture, known)
    clues = clues_of(position, picture, given)
    safe, mines = everything(clues)
    proved = given | dict.fromkeys(mines, True) | dict.fromkeys(safe, False)
    if marks(picture).items() <= proved.items():
        return
    ways, placed = [set()], set()
    for tiles, needs in clues:
        ways = [
            way.union(more)
            for way in ways
            if len(way & tiles) <= needs
            for more in combinations(tiles - placed, needs - len(way & tiles))
        ]
        placed |= tiles
    others = set(position.covered()) - placed - set(given)
    left = position.mines - sum(given.values())
    ways = [way for way in ways if 0 <= left - len(way) <= len(others)]
    assert ways
    for way in ways:
        forced = given | {tile: tile in way for tile in placed}
        if left - len(way) in (0, len(others)):
            forced |= dict.fromkeys(others, left > len(way))
        assert marks(picture).items() <= forced.items()


def check_link(position, picture, known, before):
    """One number forces what is new in the picture, or fails. Gives what is then supposed."""
    supposed = picture["supposed"]
    now = dict.fromkeys(picture["wouldBeMines"], True) | dict.fromkeys(
        picture["wouldBeSafe"], False
    )
    assert len(now) == len(picture["wouldBeMines"]) + len(picture["wouldBeSafe"])
    before = before or {supposed: now[supposed]}
    given = given_in(picture, known)
    ((tiles, needs),) = clues_of(position, picture, given | before)
    if supposed in marks(picture):
        assert marks(picture) == given | {supposed: not before[supposed]}
        assert needs < 0 if "too many" in picture["text"] else needs > len(tiles)
        return {}
    assert marks(picture) == given
    assert needs == (0 if "all its mines" in picture["text"] else len(tiles))
    assert now == before | dict.fromkeys(tiles, needs > 0)
    return now
