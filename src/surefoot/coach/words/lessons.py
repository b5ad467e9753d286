"""What the first lesson and the drills say."""

LESSON = (
    (
        "Open a tile",
        "Four of these tiles hide mines. Open all the others and you win. "
        "The first is always safe, so tap or click the marked tile. "
        "With a keyboard, the arrows move and Space opens.",
        "Any tile would do in a real game. Here, tap or click the marked one.",
    ),
    (
        "What a number means",
        "A number counts the mines in the eight tiles around it, diagonals included. "
        "An empty tile has none. Tap or click a tile that touches two mines.",
        "Look for an open tile that shows a 2.",
    ),
    (
        "Flag a mine",
        "The outlined 1 touches only one covered tile, at its corner, so that is the mine. "
        "Flag it: press and hold, right-click, press F, or switch to Flag and tap.",
        "Flag the marked tile, the only covered one that the outlined 1 touches.",
    ),
    (
        "Find a safe tile",
        "This outlined 1 touches your flag, so it has its mine. "
        "Its other covered tile must be safe. Open it.",
        "Open the marked tile, the only unflagged one that the outlined 1 still touches.",
    ),
    (
        "Find the next mine",
        "The outlined 2 touches your flag and just one more covered tile. "
        "That is its second mine, so flag it.",
        "Flag the marked tile. It is the only place left for the 2’s second mine.",
    ),
    (
        "Open several at once",
        "The outlined 2 has both its flags. Tap or click the 2 itself to open all its other "
        "tiles. This is a chord, and it is only as safe as your flags are right.",
        "Tap or click the outlined 2 itself, not a covered tile.",
    ),
    (
        "Finish the board",
        "One safe tile is left. The outlined 1 already touches a flag, so open its other tile.",
        "Open the marked tile, next to the outlined 1.",
    ),
)
"""Each step's title and text, and what to say after a move that is not the one asked for."""

FINISHED = (
    "You cleared it",
    "Every safe tile is open, and that wins: the last two mines never needed flags. "
    "In a real game, Hint ticks a safe tile, crosses the mines that prove it, and says why.",
)
HIT_MINE = "That tile is a mine, and opening it would lose a real game."
NOT_FLAG = "A flag marks a mine, and this tile is safe. Open it with a short tap or a left click."
HOW_TO_FLAG = "To flag it, press and hold, right-click, or press F."

FIND_MINE = "Find a tile that must be a mine."
FIND_SAFE = "Find a tile that must be safe."

RIGHT = "Right"
WRONG = "Not that one"
_MODEL = "The covered tile ringed in yellow is an answer."
IS_OPEN = f"That tile is already open. {_MODEL}"
IS_FLAGGED = f"That tile is a mine that is already flagged. {_MODEL}"


def certain(mine: bool, right: bool) -> str:
    if right:
        return "That tile must be a mine." if mine else "That tile must be safe."
    return f"That tile is a mine. {_MODEL}" if mine else f"That tile is safe. {_MODEL}"


def uncertain(percent: int) -> str:
    return f"That tile could go either way: its chance of a mine is {percent}%. {_MODEL}"


def no_such_skill(skill: str) -> str:
    return f'There is no drill for "{skill[:40]}".'
