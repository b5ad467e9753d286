"""How well each skill goes in a player's latest games.

A skill is judged on the last ten games, and on more only if it came up too seldom in those. So
the judgement follows a player who improves. A skill is *weak* if the player is steadily slow at
it, or keeps missing it. One long think is never enough, as the player may only have looked away.
"""

from surefoot.coach.study import total_of, with_disguises_assigned
from surefoot.contract.storage import Study
from surefoot.solver.skills import SINGLE_NUMBERS, SKILLS

MOST_GAMES = 50
RECENT_GAMES = 10

ENOUGH_TIMES = 8
"""How often a skill must have come up for no earlier game to be needed."""

FEWEST_LAPSES = 3

NOTICEABLE = 500
"""What a weak skill must lose each time, on average, however fast the player is."""

_SHARE_THAT_MATTERS = 2
_PLAIN_STALL = 1500
"""It must also lose that percentage of all the time played, or else this much each time."""


class SkillLevel:
    """How one skill went in the latest `games`, which took `time` in all."""

    def __init__(self, skill: str, studies: list[Study]) -> None:
        self.skill = skill
        self.games = 0
        times = 0
        while self.games < len(studies) and (self.games < RECENT_GAMES or times < ENOUGH_TIMES):
            charge = studies[self.games]["charges"].get(skill)
            times += charge["moves"] + charge["misses"] if charge else 0
            self.games += 1
        recent = studies[: self.games]
        self.time = sum([study["time"] for study in recent])
        self.timed = total_of(skill, [study for study in recent if study["pace"] is not None])
        """Its moves in the games that were long enough to have a pace."""
        missed = total_of(skill, recent)
        self.misses, self.hints, self.risked = missed["misses"], missed["hints"], missed["risked"]

    @property
    def each(self) -> int:
        """The mean time of its moves."""
        return self.timed["time"] // max(self.timed["moves"], 1)

    @property
    def pace(self) -> int:
        """What they would have taken as single numbers."""
        return self.each - self.timed["lost"] // max(self.timed["moves"], 1)

    @property
    def is_slow(self) -> bool:
        """Single numbers never are, as they set the pace."""
        moves, slow, lost = self.timed["moves"], self.timed["slow"], self.timed["lost"]
        steady = slow >= FEWEST_LAPSES and 3 * slow >= moves
        noticeable = lost >= moves * max(self.pace, NOTICEABLE)
        matters = 100 * lost >= _SHARE_THAT_MATTERS * self.time or self.is_plain_stall
        return steady and noticeable and matters and self.skill not in SINGLE_NUMBERS

    @property
    def is_plain_stall(self) -> bool:
        """Whether it loses so much each time that it cannot be chance."""
        return self.timed["lost"] >= self.timed["moves"] * _PLAIN_STALL

    @property
    def is_suspect(self) -> bool:
        """Whether it was a plain stall each time, but has come up too seldom to be called weak."""
        moves = self.timed["moves"]
        stalled = self.timed["slow"] == moves and self.is_plain_stall
        return stalled and moves == FEWEST_LAPSES - 1 and self.skill not in SINGLE_NUMBERS

    @property
    def is_missed(self) -> bool:
        return self.misses >= FEWEST_LAPSES and 5 * self.misses >= self.games

    @property
    def cost(self) -> int:
        """What its weakness costs a game."""
        lost = self.timed["lost"] if self.is_slow else 0
        risked = self.risked if self.is_missed else 0
        return (lost + risked) // self.games


def skill_levels(studies: list[Study]) -> list[SkillLevel]:
    """Of each skill that can be practised, in teaching order. The studies are newest first."""
    studies = with_disguises_assigned(studies[:MOST_GAMES])
    return [SkillLevel(skill.name, studies) for skill in SKILLS if skill.has_drill]
