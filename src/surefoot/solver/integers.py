"""Arithmetic on big integers that the browser's Python lacks, or would round its own way."""

from collections.abc import Callable

MOST_BITS = 1024
_BITS, _PAIRS, _NIBBLES, _BYTES = [((1 << MOST_BITS) - 1) // gap for gap in (3, 5, 17, 257)]

_FACTORS_AT_ONCE = 32
_MOST_KEPT = 4096
_binomials: dict[int, int] = {}


def product(start: int, stop: int) -> int:
    """The product of `range(start, stop)`."""
    result = 1
    for factor in range(start, stop):
        result *= factor
    return result


def binomial(tiles: int, mines: int) -> int:
    """The ways to lay so many mines on so many tiles, both under 65,536."""
    if not 0 <= mines <= tiles:
        return 0
    mines = min(mines, tiles - mines)
    key = mines << 16 | tiles
    if key not in _binomials:
        if len(_binomials) >= _MOST_KEPT:
            _binomials.clear()
        ways = 1
        for done in range(0, mines, _FACTORS_AT_ONCE):
            then = min(done + _FACTORS_AT_ONCE, mines)
            ways *= product(tiles - then + 1, tiles - done + 1)
            ways //= product(done + 1, then + 1)
        _binomials[key] = ways
    return _binomials[key]


def bits_to_hold(number: int) -> int:
    """A multiple of 16 bits that is enough for a number."""
    bits = 16
    while number >> bits:
        bits += 16
    return bits


def as_key(number: int) -> int:
    """A number fit to be a dict's key. The browser's Python hashes only the lowest bits."""
    return number << 30 | number % 1_000_000_007


def _count_bits(number: int) -> int:
    """Add neighbouring bits, then pairs, and so on, and let one remainder add the 16-bit sums."""
    number -= number >> 1 & _BITS
    number = (number & _PAIRS) + (number >> 2 & _PAIRS)
    number = number + (number >> 4) & _NIBBLES
    return (number + (number >> 8) & _BYTES) % 0xFFFF


count_bits: Callable[[int], int] = getattr(int, "bit_count", _count_bits)
"""How many bits are set in a number of at most `MOST_BITS` bits."""


def nearest(numerator: int, denominator: int) -> int:
    """A quotient to the nearest whole number, halves upward."""
    return (2 * numerator + denominator) // (2 * denominator)


def percent(part: int, whole: int) -> int:
    """A share to the nearest percent, but 0 only for none and 100 only for all."""
    rounded = nearest(100 * part, whole)
    return min(max(rounded, 1), 99) if 0 < part < whole else rounded
