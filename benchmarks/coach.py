"""Whether the coach finds a planted weakness from ten games, and how near it gets to its seconds.

The baseline is what was planted. Each row is 20 simulated players, half of whom place no flags.
"""

import statistics

from surefoot.coach.advice import next_step
from surefoot.coach.review.findings import examine
from surefoot.coach.study import study_of, total_of
from surefoot.jobs import finish
from tests.coach.players import LEVEL_FOR, Simulated

PLAYERS = 20
PACES = (300, 600, 1500)


def trial(weak: str | None, level: str) -> None:
    named, errors = 0, []
    for seed in range(PLAYERS):
        player = Simulated(weak, pace=PACES[seed % len(PACES)], flags=bool(seed % 2), seed=seed)
        games = player.games(level)[::-1]
        studies = [study_of(finish(examine(game.record, in_full=False))) for game in games]
        source = next_step(studies, [])["source"]
        named += source == weak or (weak is None and source == "mixed")
        if weak and player.planted:
            errors.append(abs(total_of(weak, studies)["lost"] / player.planted - 1))
    found = (
        f", seconds out by {statistics.median(errors):.0%} (worst {max(errors):.0%})"
        if errors
        else ""
    )
    print(f"{weak or 'fluent'} on {level}: right for {named} of {PLAYERS}{found}", flush=True)


if __name__ == "__main__":
    for skill, key in LEVEL_FOR.items():
        trial(skill, key)
    for key in ("9x9-10-noguess", "14x14-40-tricky", "16x30-99-opening"):
        trial(None, key)
