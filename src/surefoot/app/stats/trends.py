"""One level's speed, where its time goes and why its games were lost."""

from surefoot.app import studies
from surefoot.app.context import Context
from surefoot.app.stats.tally import CHARTED, RECENT_WINS, with_trend
from surefoot.app.storage.requests import Task
from surefoot.coach.skill_levels import RECENT_GAMES, skill_levels
from surefoot.coach.study import add_up, count_losses, total_waste
from surefoot.coach.words import pace as words
from surefoot.coach.words import waste
from surefoot.contract.history import Best, Breakdown, LevelStudy
from surefoot.contract.storage import Study

_GAMES = 30
"""How many of the latest games the causes of loss are drawn from."""


class Verbs:
    """Apart from the rest of Stats, which need not wait for the coach's code to load."""

    def __init__(self, context: Context) -> None:
        self._backlog = context.get(studies.Backlog)

    def of_level(self, level: str) -> Task[LevelStudy]:
        wins = yield from studies.of_level("won", level, CHARTED, backward=True)
        games = yield from studies.of_level("level", level, _GAMES, backward=True)
        flagless = yield from studies.of_level("flagless", level, 1, backward=False)
        speeds = [(win["id"], win["date"], win["speed"]) for win in reversed(wins) if win["speed"]]
        recent = [speed for _, _, speed in speeds[-RECENT_WINS:]]
        sample = (wins or games)[:RECENT_GAMES]  # Only wins are whole games.
        pending = None if self._backlog.is_blocked else (yield from self._backlog.first())
        return {
            "speeds": with_trend(speeds),
            "speed": sum(recent) // len(recent) if recent else None,
            "wasted": with_trend(
                [(win["id"], win["date"], _wasted(win)) for win in reversed(wins)]
            ),
            "waste": _waste(sample, bool(wins)),
            "flagless": _best(flagless[0]) if flagless else None,
            "uses": _uses(sample, bool(wins), games),
            "losses": _losses(games),
            "pending": pending is not None,
        }


def _best(study: Study) -> Best:
    return {"id": study["id"], "date": study["date"], "time": study["time"]}


def _uses(sample: list[Study], won: bool, games: list[Study]) -> Breakdown | None:
    """The skill that is slowest in all the `games` is marked."""
    skills = skill_levels(games)
    slow = [(level.cost, level.skill) for level in skills if level.is_slow]
    marked = max(slow)[1] if slow else None
    bars = words.uses(add_up(sample), len(sample), marked) if sample else []
    return {"bars": bars, "about": words.of_the_last(len(sample), won)} if bars else None


def _wasted(study: Study) -> int:
    return sum([clicks for clicks, _ in study["waste"].values()])


def _waste(sample: list[Study], won: bool) -> Breakdown | None:
    bars = waste.bars(total_waste(sample), len(sample), None)
    return {"bars": bars, "about": waste.share_of(len(sample), won)} if bars else None


def _losses(games: list[Study]) -> Breakdown | None:
    counts = count_losses(games)
    lost = sum(counts.values())
    return (
        {"bars": words.losses(counts), "about": words.lost_of(lost, len(games))} if lost else None
    )
