"""The one table of skills: the kinds of step that a proof can take, and a player can practise."""

FULL = "full"
SATISFIED = "satisfied"
ONE_ONE = "1-1"
ONE_TWO = "1-2"
ONE_TWO_ONE = "1-2-1"
ONE_TWO_TWO_ONE = "1-2-2-1"
REDUCTION = "reduction"
"""Seeing a pattern once known mines are taken off. A step keeps the name of the pattern."""
OVERLAP = "overlap"
COUNT = "count"
THREE_NUMBERS = "three-numbers"
WHAT_IF = "what-if"
EXACT = "exact"


class Skill:
    """`effort` is how hard a step is to see.

    A pattern has a `shape`: what its numbers need, in the order in which they stand. A long
    one also has the covered `edge` that it stands along, with `*` for each mine.
    """

    def __init__(
        self,
        name: str,
        effort: int,
        shape: tuple[int, ...] = (),
        edge: str = "",
        has_drill: bool = True,
    ) -> None:
        self.name = name
        self.effort = effort
        self.shape = shape
        self.edge = edge
        self.has_drill = has_drill


SKILLS = (
    Skill(FULL, 1),
    Skill(SATISFIED, 1),
    Skill(ONE_ONE, 10, shape=(1, 1)),
    Skill(ONE_TWO, 14, shape=(1, 2)),
    Skill(ONE_TWO_ONE, 10, shape=(1, 2, 1), edge=".*.*."),
    Skill(ONE_TWO_TWO_ONE, 10, shape=(1, 2, 2, 1), edge="..**.."),
    Skill(REDUCTION, 14),
    Skill(OVERLAP, 18),
    Skill(COUNT, 24),
    Skill(THREE_NUMBERS, 30),
    Skill(WHAT_IF, 40),
    Skill(EXACT, 100, has_drill=False),
)
"""In the order in which they are best learnt. A whole 1-2-1 is easier to spot than its 1-2."""

SKILL_NAMED = {skill.name: skill for skill in SKILLS}
SINGLE_NUMBERS = (FULL, SATISFIED)
PATTERNS = tuple([skill.name for skill in SKILLS if skill.shape])
