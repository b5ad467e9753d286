"""The next step with its evidence, and how the player stands in each skill."""

from surefoot.coach.review.judge import KNOWN_MINE, NEEDLESS
from surefoot.coach.review.lapses import RISKY_GUESS, WRONG_FLAG
from surefoot.coach.review.pace import CROSSING
from surefoot.coach.words.numbers import counted, duration, grouped, spelt
from surefoot.coach.words.skills import NAMES
from surefoot.coach.words.text import amount, say
from surefoot.contract.common import Amount, Text, Words
from surefoot.contract.learn import NextStep
from surefoot.solver.skills import FULL, SATISFIED

MIXED = "mixed"
GUESSES = "guess"
"""The sources of practice that advice can lead to, besides a skill."""

NEW = "new"
_PRACTISE = "Practise for two minutes"
_PUZZLES = "Try two minutes of puzzles"
_PLAY = "Play a game"
_TOO_EARLY = "Too early to say"
_TRICKY = "12x12-24-tricky"
_LOSING = {
    WRONG_FLAG: (
        "Flag only what you can prove",
        "You lost {lost} of your last {games} games by chording on a wrong flag.",
        FULL,
    ),
    KNOWN_MINE: (
        "Look twice before you open",
        "You lost {lost} of your last {games} games on a mine that the numbers had given away.",
        MIXED,
    ),
    NEEDLESS: (
        "Look around before you guess",
        "You lost {lost} of your last {games} games on a guess, while another tile was safe.",
        MIXED,
    ),
    RISKY_GUESS: (
        "Your guesses could be safer",
        "You lost {lost} of your last {games} games on a guess, where another had better odds.",
        GUESSES,
    ),
}
_SINGLES_MISSED = {
    FULL: "Look for the mines that one number gives away",
    SATISFIED: "Look for the tiles that one number makes safe",
}

TRY_IT_IN_A_GAME: NextStep = {
    "title": "Now try it in a game",
    "text": "Your practice went well. The next few games will show whether it has stuck.",
    "button": _PLAY,
    "source": None,
    "level": None,
}
STILL_STUDYING: NextStep = {
    "title": "Going through your games",
    "text": "Each is looked at once, here in your browser. The latest go first.",
    "button": _PUZZLES,
    "source": MIXED,
    "level": None,
}
UNREADABLE = "Your games cannot be read just now"
STUDIES_REFUSED: Words = {
    "title": "Your latest games are not taken into account",
    "text": "This browser’s storage is blocked or full, so the coach cannot keep what it finds.",
}


def too_few_games(games: int, fewest: int) -> NextStep:
    so_far = f"There {'is' if games == 1 else 'are'} only {spelt(games)} to go on so far."
    text = f"It takes at least {spelt(fewest)} finished games to tell what slows you down."
    return _step(
        _TOO_EARLY,
        f"{text} {so_far}" if games else f"{text} Replays that you add count too.",
        _PLAY,
        None,
    )


def too_few_patterns(met: int, games: int, winning: bool) -> NextStep:
    moves = counted(met, "move") if met else "no move"
    text = (
        f"In your last {counted(games, 'game')}, {moves} needed more than a single number. "
        "That is too little to tell a weakness from chance."
    )
    if not winning:
        return _step(_TOO_EARLY, text, _PUZZLES, MIXED)
    text += " You are winning, so try a board that cannot be cleared without patterns."
    return {**_step(_TOO_EARLY, text, "Play a tricky board", None), "level": _TRICKY}


def suspect(skill: str, times: int, each: int) -> NextStep:
    text = (
        f"{NAMES[skill].plural} took you {duration(each)} each, but you have met only "
        f"{spelt(times)}. Practice will show whether that was chance."
    )
    return _step(_TOO_EARLY, text, _PRACTISE, skill)


def no_weakness(costs: list[tuple[int, str]]) -> NextStep:
    """`costs` are what crossing the board and the slowest skill take a game, if that is much."""
    sentences = [
        f"Crossing the board takes {duration(cost)} a game, so finish each edge as you go."
        if use == CROSSING
        else f"{NAMES[use].plural} cost you most, at {duration(cost)} a game."
        for cost, use in sorted(costs, reverse=True)
    ]
    text = " ".join(sentences) or "Patterns take you hardly longer than single numbers do."
    return _step("No skill is holding you up", text, _PUZZLES, MIXED)


def slow(skill: str, *, lost: int, moves: int, each: int, pace: int, games: int) -> NextStep:
    text = say(
        "You met {moves} in your last {games}, and took {each} over each. "
        "Single numbers take you {pace}.",
        moves=grouped(moves),
        games=counted(games, "game"),
        each=_time(each),
        pace=_time(pace),
    )
    title = say(
        "{skill} cost you {time} a game", skill=NAMES[skill].plural, time=_time(lost // games)
    )
    return _step(title, text, _PRACTISE, skill)


def missed(skill: str, misses: int, games: int) -> NextStep:
    text = (
        f"In your last {counted(games, 'game')} there were {spelt(misses)} mistakes or hints "
        f"where {NAMES[skill].phrase} had the answer."
    )
    title = _SINGLES_MISSED.get(skill, f"{NAMES[skill].plural} keep slipping past you")
    return _step(title, text, _PRACTISE, skill)


def losing(cause: str, lost: int, games: int) -> NextStep:
    title, text, source = _LOSING[cause]
    return _step(title, text.format(lost=grouped(lost), games=games), _PRACTISE, source)


def dithering(lost: int, guesses: int, games: int) -> NextStep:
    text = (
        f"In your last {counted(games, 'game')} you made {grouped(guesses)} moves that nothing "
        f"proved, and each took {duration(lost // guesses)} more than a single number."
    )
    title = say("Choosing guesses costs you {time} a game", time=_time(lost // games))
    return _step(title, text, _PRACTISE, GUESSES)


def roaming(time: int, share: int, games: int) -> NextStep:
    text = (
        f"That is {share}% of your last {counted(games, 'game')}. Take every move that is near "
        "your last before you look elsewhere."
    )
    title = say("Crossing the board costs you {time} a game", time=_time(time))
    return _step(title, text, _PLAY, None)


def evidence(met: int, right: int, asked: int) -> str:
    """What a skill's bar rests on."""
    times = "once" if met == 1 else f"{grouped(met)} times"
    parts = [f"{times} in games"] if met else []
    parts += [f"{right} of {asked} in practice"] if asked else []
    return ", ".join(parts)


def _time(time: int) -> Amount:
    return amount(duration(time))


def _step(title: Text, text: Text, button: str, source: str | None) -> NextStep:
    return {"title": title, "text": text, "button": button, "source": source, "level": None}
