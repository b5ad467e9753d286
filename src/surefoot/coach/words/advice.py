"""The next step with its evidence, and how the player stands in each skill."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.sources import GUESSES, MIXED
from surefoot.coach.words.numbers import counted, duration, grouped, spelt
from surefoot.coach.words.skills import NAMES
from surefoot.solver.skills import FULL, SATISFIED

if TYPE_CHECKING:
    from surefoot.contract.learn import NextStep

NEW = "new"
_PRACTISE = "Practise for two minutes"
_PUZZLES = "Try two minutes of puzzles"
_PLAY = "Play a game"
_SINGLES_MISSED = {
    FULL: "Look for the mines that one number gives away",
    SATISFIED: "Look for the tiles that one number makes safe",
}

TRY_IT_IN_A_GAME: NextStep = {
    "title": "Now try it in a game",
    "text": "Your practice went well. The next few games will show whether it has stuck.",
    "button": _PLAY,
    "source": None,
}
STILL_STUDYING: NextStep = {
    "title": "Going through your games",
    "text": "Each is looked at once, here in your browser. The latest go first.",
    "button": _PUZZLES,
    "source": MIXED,
}


def too_few_games(games: int, fewest: int) -> NextStep:
    so_far = f"There {'is' if games == 1 else 'are'} only {spelt(games)} to go on so far."
    text = f"It takes at least {spelt(fewest)} finished games to tell what slows you down."
    return _step("Too early to say", f"{text} {so_far}" if games else text, _PLAY, None)


def too_few_patterns(met: int, games: int) -> NextStep:
    text = (
        f"In your last {counted(games, 'game')}, {counted(met, 'move')} needed more than a single "
        "number. That is too little to tell a weakness from chance. Tricky boards need more."
    )
    return _step("Too early to say", text, _PUZZLES, MIXED)


def no_weakness(dearest: str, lost: int, crossing: int) -> NextStep:
    text = "Patterns take you hardly longer than single numbers do."
    if lost >= 100:
        text = (
            f"Of them all, {NAMES[dearest].plural.lower()} cost you most: {duration(lost)} a game."
        )
    if crossing:
        text += f" Crossing the board takes {duration(crossing)}, so finish each edge as you go."
    return _step("No skill is holding you up", text, _PUZZLES, MIXED)


def slow(skill: str, *, lost: int, moves: int, each: int, pace: int, games: int) -> NextStep:
    text = (
        f"You met {grouped(moves)} in your last {counted(games, 'game')}, and took "
        f"{duration(each)} over each. Single numbers take you {duration(pace)}."
    )
    title = f"{NAMES[skill].plural} cost you {duration(lost // games)} a game"
    return _step(title, text, _PRACTISE, skill)


def missed(skill: str, misses: int, games: int) -> NextStep:
    text = (
        f"In your last {counted(games, 'game')} you took a risk or a hint "
        f"{spelt(misses)} times, where {NAMES[skill].phrase} had the answer."
    )
    title = _SINGLES_MISSED.get(skill, f"{NAMES[skill].plural} keep slipping past you")
    return _step(title, text, _PRACTISE, skill)


def risky_guesses(lost: int, games: int) -> NextStep:
    text = (
        f"You lost {spelt(lost)} of your last {counted(games, 'game')} on a forced guess, "
        "where another tile had better odds."
    )
    return _step("Your guesses could be safer", text, _PRACTISE, GUESSES)


def evidence(met: int, right: int, asked: int) -> str:
    """What a skill's bar rests on."""
    parts = [f"met {counted(met, 'time')} in games"] if met else []
    parts += [f"{right} of {asked} right in practice"] if asked else []
    return ", ".join(parts) or "not met yet"


def _step(title: str, text: str, button: str, source: str | None) -> NextStep:
    return {"title": title, "text": text, "button": button, "source": source}
