"""A limit on work, counted in steps so that it falls at the same place on every machine."""

from surefoot.errors import TooComplexError

_STEPS_BETWEEN_PAUSES = 1500


class Budget:
    """A step is about one turn of an inner loop on small numbers."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.spent = 0
        self._pause = _STEPS_BETWEEN_PAUSES

    def spend(self, steps: int) -> bool:
        """Count some steps, and say whether the job should now yield its `progress`."""
        self.spent += steps
        if self.spent > self.limit:
            raise TooComplexError
        if self.spent < self._pause:
            return False
        self._pause = self.spent + _STEPS_BETWEEN_PAUSES
        return True

    @property
    def progress(self) -> float:
        return self.spent / self.limit
