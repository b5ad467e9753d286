"""Seeded random numbers that are the same on every Python: splitmix64."""

from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64
_MASK = _SPAN - 1


class Random:
    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def next64(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound - 1`, each as likely as the next."""
        fair = _SPAN - _SPAN % bound
        while True:
            draw = self.next64()
            if draw < fair:
                return draw % bound

    def sample(self, items: list[T], count: int) -> list[T]:
        """So many different items, in random order: the start of a Fisher-Yates shuffle."""
        pool = items[:]
        for at in range(count):
            pick = at + self.below(len(pool) - at)
            pool[at], pool[pick] = pool[pick], pool[at]
        return pool[:count]
