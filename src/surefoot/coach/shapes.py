"""Checks that a value from storage or a backup has the shape that its reader relies on."""

from typing import Any


def fits(value: Any, shape: Any) -> bool:
    """A shape is a type, None, a tuple of choices, a list of one shape, or a dict of shapes."""
    if type(shape) is tuple:
        return any([fits(value, choice) for choice in shape])
    if type(shape) is list:
        return type(value) is list and all([fits(item, shape[0]) for item in value])
    if type(shape) is dict:
        return type(value) is dict and all([k in value and fits(value[k], shape[k]) for k in shape])
    return value is None if shape is None else type(value) is shape
