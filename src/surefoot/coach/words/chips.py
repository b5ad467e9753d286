"""Sentences that point at the numbers of a picture.

In them `|0|` stands for the picture's first outlined number, `|1|` for its second, and so on.
The page draws each as a chip with that number's outline.
"""

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def in_parts(text: str) -> list[str | int]:
    """`["The ", 0, " is met."]` for `The |0| is met.`"""
    return [int(piece) if at % 2 else piece for at, piece in enumerate(text.split("|")) if piece]


def in_plain(parts: list[str | int], digits: list[int]) -> str:
    """The text without chips, where `the first 1` and `the second 1` stand in for outlines."""
    return "".join([part if isinstance(part, str) else _called(part, digits) for part in parts])


def _called(at: int, digits: list[int]) -> str:
    digit = digits[at]
    if digits.count(digit) == 1:
        return str(digit)
    return f"{_ORDINALS[digits[:at].count(digit)]} {digit}"
