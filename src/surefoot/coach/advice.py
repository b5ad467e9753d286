"""The one thing that would help a player most, from the studies of their latest games.

It is a weak skill or a habit that loses games, if there is either. Failing that, it is whatever
else takes an undue share of the time.
"""

from surefoot.coach.review.judge import KNOWN_MINE, NEEDLESS
from surefoot.coach.review.lapses import RISKY_GUESS, WRONG_FLAG
from surefoot.coach.review.pace import CROSSING, GUESSING, ROAMING
from surefoot.coach.skill_levels import (
    ENOUGH_TIMES,
    FEWEST_LAPSES,
    MOST_GAMES,
    NOTICEABLE,
    RECENT_GAMES,
    SkillLevel,
    skill_levels,
)
from surefoot.coach.study import count_losses, total_of
from surefoot.coach.words import advice as words
from surefoot.contract.learn import NextStep
from surefoot.contract.storage import Study
from surefoot.solver.skills import SINGLE_NUMBERS

_FEWEST_GAMES = 3

# Percentages of all the time played.
_DITHERING = 10
_WORTH_A_WORD = 1


def next_step(studies: list[Study], practised: list[str]) -> NextStep:
    """The studies are newest first. What was `practised` since the last game needs no more yet."""
    if len(studies) < _FEWEST_GAMES:
        return words.too_few_games(len(studies), _FEWEST_GAMES)
    skills, recent = skill_levels(studies), studies[:RECENT_GAMES]
    steps = _dearest_first(_weaknesses(skills, recent)) + _other_habits(recent)
    if not steps:
        return _nothing_weak(skills, studies[:MOST_GAMES])
    wanted = [step for step in steps if step["source"] not in practised]
    return wanted[0] if wanted else words.TRY_IT_IN_A_GAME


def _weaknesses(skills: list[SkillLevel], recent: list[Study]) -> list[tuple[int, NextStep]]:
    """Each with its cost a game, the most basic first. A skill says more than a known mine does."""
    weak = [level for level in skills if level.is_slow or level.is_missed]
    singles = [(each.cost, _mending(each)) for each in weak if each.skill in SINGLE_NUMBERS]
    patterns = [(each.cost, _mending(each)) for each in weak if each.skill not in SINGLE_NUMBERS]
    known_mines = _losing_by(KNOWN_MINE, recent)
    return (
        _losing_by(WRONG_FLAG, recent) + ([] if known_mines else singles) + patterns + known_mines
    )


def _dearest_first(weaknesses: list[tuple[int, NextStep]]) -> list[NextStep]:
    """They keep their order, but for one that costs over twice as much as those before it."""
    ordered = []
    while weaknesses:
        most = max([cost for cost, _ in weaknesses])
        dear_enough = [2 * cost >= most for cost, _ in weaknesses]
        ordered.append(weaknesses.pop(dear_enough.index(True))[1])
    return ordered


def _mending(weak: SkillLevel) -> NextStep:
    lost, moves = weak.timed["lost"], weak.timed["moves"]
    if weak.is_slow and not (weak.is_missed and weak.risked > lost):
        return words.slow(
            weak.skill, lost=lost, moves=moves, each=weak.each, pace=weak.pace, games=weak.games
        )
    return words.missed(weak.skill, weak.misses, weak.games)


def _losing_by(cause: str, recent: list[Study]) -> list[tuple[int, NextStep]]:
    """Nothing, unless it is a habit. It costs the time of the games that it threw away."""
    times = [study["time"] for study in recent if study["loss"] == cause]
    if len(times) < FEWEST_LAPSES:
        return []
    return [(sum(times) // len(recent), words.losing(cause, len(times), len(recent)))]


def _other_habits(recent: list[Study]) -> list[NextStep]:
    steps = [step for cause in (NEEDLESS, RISKY_GUESS) for _, step in _losing_by(cause, recent)]
    guessing, crossing = total_of(GUESSING, recent), total_of(CROSSING, recent)["time"]
    steady = (
        guessing["slow"] >= FEWEST_LAPSES and guessing["lost"] >= guessing["moves"] * NOTICEABLE
    )
    if steady and _share(guessing["lost"], recent) >= _DITHERING:
        steps.append(words.dithering(guessing["lost"], guessing["moves"], len(recent)))
    if _share(crossing, recent) >= ROAMING:
        steps.append(words.roaming(crossing // len(recent), _share(crossing, recent), len(recent)))
    return steps


def _nothing_weak(skills: list[SkillLevel], studies: list[Study]) -> NextStep:
    """That may only be for want of evidence."""
    patterns = [level for level in skills if level.skill not in SINGLE_NUMBERS]
    recent = studies[:RECENT_GAMES]
    for level in patterns:
        if level.is_suspect:
            return words.suspect(level.skill, level.timed["moves"], level.each)
    met = sum([level.timed["moves"] for level in patterns])
    if met < ENOUGH_TIMES or len(studies) < RECENT_GAMES // 2:
        mostly_won = 2 * sum(count_losses(recent).values()) < len(recent)
        winning = mostly_won and len(recent) >= RECENT_GAMES // 2
        return words.too_few_patterns(met, len(studies), winning)
    dearest = max(patterns, key=lambda level: level.timed["lost"] // level.games)
    costs = [
        (total_of(CROSSING, recent)["time"] // len(recent), CROSSING),
        (dearest.timed["lost"] // dearest.games, dearest.skill),
    ]
    return words.no_weakness(
        [cost for cost in costs if _share(cost[0] * len(recent), recent) >= _WORTH_A_WORD]
    )


def _share(time: int, studies: list[Study]) -> int:
    """As a percentage of all the time of some games."""
    return 100 * time // max(sum([study["time"] for study in studies]), 1)
