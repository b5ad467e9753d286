"""What practice says."""

from surefoot.coach.words.numbers import chance_of_a_mine, duration, grouped
from surefoot.contract.storage import Rating, Score

FIND_MINE = "Find a mine"
FIND_SAFE = "Find a safe tile"
FIND_LIT_MINE = "Find a mine in the lit part"
FIND_LIT_SAFE = "Find a safe tile in the lit part"
WHICH_GUESS = "Which would you guess?"

RIGHT = "Right"
WRONG = "Not that one"
ANSWER = "The answer"
WHERE_TO_LOOK = "Where to look"
IS_OPEN = "That tile is already open. Choose a covered one."
IS_FLAGGED = "That mine is already flagged. Choose a tile with no flag."
NOT_LIT = "Choose a tile in the lit part of the board."
TOO_PLAIN = "Yes, but a single number shows that. Find one that takes more."
COMPARE_THE_ODDS = "The best guess is beside what is outlined. Compare the chances of a mine there."
LOOK_AWAY = "Look away from the numbers: no tile beside them is much safer."
PUZZLE_LOST = "That puzzle is no longer open."


def certain(mine: bool, right: bool) -> str:
    if right:
        return "That tile must be a mine." if mine else "That tile must be safe."
    return "That tile is a mine." if mine else "That tile is safe."


def uncertain(percent: int) -> str:
    return f"That tile could go either way: its chance of a mine is {percent}%."


def your_guess(percent: int) -> str:
    return certain(True, False) if percent == 100 else f"That tile has {chance_of_a_mine(percent)}."


def look_at(numbers: int, counting: bool) -> str:
    if counting:
        return f"Look at the count of mines left{', and at what is outlined' if numbers else ''}."
    return "Look at the outlined number." if numbers == 1 else "Look at the outlined numbers."


def no_such_source(source: str) -> str:
    return f'There is no practice called "{source[:40]}".'


def run(score: Score) -> str:
    best = f", best {grouped(score['bestRun'])}" if score["bestRun"] > score["run"] else ""
    return f"{grouped(score['run'])} in a row{best}"


def speed(each: int) -> str:
    return f"A right answer took you {duration(each)}."


def rating(row: Rating) -> str:
    return f"Your rating: {grouped(row['rating'])}"


def left(count: int) -> str:
    return f"{grouped(count)} to go"
