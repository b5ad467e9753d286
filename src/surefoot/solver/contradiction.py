"""How counting stops when the numbers clash. `faults` then looks for the cause."""


class ContradictionError(Exception):
    """No layout fits. It came to light at `clue`, or else at the mine total."""

    def __init__(self, clue: int | None) -> None:
        self.clue = clue
