"""The one thing that would help a player most, from the studies of their latest games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from surefoot.coach.review.lapses import RISKY_GUESS
from surefoot.coach.review.pace import CROSSING
from surefoot.coach.standing import (
    ENOUGH_TIMES,
    FEWEST_LAPSES,
    MOST_GAMES,
    RECENT_GAMES,
    standings,
    weakest_first,
)
from surefoot.coach.study import count_losses, total_of
from surefoot.coach.words import advice as words
from surefoot.solver.skills import SINGLE_NUMBERS

if TYPE_CHECKING:
    from surefoot.coach.standing import Standing
    from surefoot.contract.learn import NextStep
    from surefoot.contract.storage import Study

_FEWEST_GAMES = 3
_ROAMING = 10
"""The percentage of the time, spent crossing the board, that is worth a word."""


def next_step(studies: list[Study], practised: list[str]) -> NextStep:
    """The studies are newest first. What was `practised` since the last game needs no more yet."""
    if len(studies) < _FEWEST_GAMES:
        return words.too_few_games(len(studies), _FEWEST_GAMES)
    skills = standings(studies)
    steps = [_mending(standing) for standing in weakest_first(skills)] + _guessing(studies)
    wanted = [step for step in steps if step["source"] not in practised]
    if steps:
        return wanted[0] if wanted else words.TRY_IT_IN_A_GAME
    patterns = [standing for standing in skills if standing.skill not in SINGLE_NUMBERS]
    met = sum([standing.timed["moves"] for standing in patterns])
    if met < ENOUGH_TIMES or len(studies) < RECENT_GAMES // 2:
        return words.too_few_patterns(met, min(len(studies), MOST_GAMES))
    dearest = max(patterns, key=lambda standing: standing.timed["lost"] // standing.games)
    recent = studies[:RECENT_GAMES]
    crossing = total_of(CROSSING, recent)["time"]
    roams = 100 * crossing >= _ROAMING * sum([study["time"] for study in recent])
    lost = dearest.timed["lost"] // dearest.games
    return words.no_weakness(dearest.skill, lost, crossing // len(recent) if roams else 0)


def _mending(weak: Standing) -> NextStep:
    lost, moves = weak.timed["lost"], weak.timed["moves"]
    if weak.is_slow and not (weak.is_missed and weak.risked > lost):
        return words.slow(
            weak.skill, lost=lost, moves=moves, each=weak.each, pace=weak.pace, games=weak.games
        )
    return words.missed(weak.skill, weak.misses, weak.games)


def _guessing(studies: list[Study]) -> list[NextStep]:
    recent = studies[:RECENT_GAMES]
    lost = count_losses(recent)[RISKY_GUESS]
    return [words.risky_guesses(lost, len(recent))] if lost >= FEWEST_LAPSES else []
