"""Prints the page's TypeScript types, from the engine's verbs and `surefoot.contract`.

So a field that is renamed or retyped on one side fails the type check of the other.
"""

import importlib
import inspect
import sys
import types
import typing
from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).parents[2] / "src"
SHAPES = ("common", "coach", "learn", "play", "history", "storage", "files")

_PLAIN = {int: "number", str: "string", bool: "boolean", object: "unknown", Any: "unknown"}


def shapes() -> dict[str, Any]:
    """Every named type of the contract."""
    modules = [importlib.import_module(f"surefoot.contract.{name}") for name in SHAPES]
    return {
        name: shape
        for module in modules
        for name, shape in vars(module).items()
        if name[0].isupper() and (typing.is_typeddict(shape) or typing.get_args(shape))
    }


def verbs() -> Iterator[tuple[str, Callable[..., object]]]:
    late = importlib.import_module("surefoot.app.dispatch").MODULES
    for feature, module in ({"play": "play.verbs"} | late).items():
        holder = importlib.import_module(f"surefoot.app.{module}").Verbs
        for name, function in inspect.getmembers(holder, inspect.isfunction):
            if not name.startswith("_"):
                yield f"{feature}.{name}", function


class Writer:
    def __init__(self) -> None:
        self._shapes = shapes()
        self._names = {shape: name for name, shape in self._shapes.items()}

    def declarations(self) -> Iterator[str]:
        for name, shape in self._shapes.items():
            if typing.is_typeddict(shape):
                fields = self._fields(typing.get_type_hints(shape), shape.__optional_keys__)
                yield f"{_comment(shape)}export interface {name} {fields}"
            else:
                yield f"export type {name} = {self._spelt_out(shape)};"
        listed = "".join(self._verb(name, function) for name, function in verbs())
        yield f"/** Each verb's arguments and result. */\nexport interface Verbs {{\n{listed}}}"

    def _verb(self, name: str, function: Callable[..., object]) -> str:
        hints = typing.get_type_hints(function)
        result = hints.pop("return")
        if typing.get_origin(result) is Generator:
            result = typing.get_args(result)[2]
        return f'{_comment(function)}"{name}": [{self._fields(hints)}, {self._type(result)}];\n'

    def _fields(self, hints: dict[str, Any], optional: frozenset[str] = frozenset()) -> str:
        lines = [f"  {n}{'?' * (n in optional)}: {self._type(h)};\n" for n, h in hints.items()]
        return "{\n" + "".join(lines) + "}"

    def _type(self, hint: Any) -> str:
        return self._names.get(hint) or self._spelt_out(hint)

    def _spelt_out(self, hint: Any) -> str:
        origin, parts = typing.get_origin(hint), typing.get_args(hint)
        if origin is typing.Literal:
            return " | ".join(f'"{p}"' if isinstance(p, str) else str(p).lower() for p in parts)
        if origin in (typing.Union, types.UnionType):
            return " | ".join(map(self._type, parts))
        if origin is tuple:
            return f"[{', '.join(map(self._type, parts))}]"
        if origin in (list, Sequence):
            return f"Array<{self._type(parts[0])}>"
        if origin is dict:
            return f"Record<string, {self._type(parts[1])}>"
        return "null" if hint in (None, types.NoneType) else _PLAIN[hint]


def _comment(documented: object) -> str:
    return f"/** {documented.__doc__} */\n" if documented.__doc__ else ""


if __name__ == "__main__":
    sys.path.insert(0, str(SOURCE))
    print("// Made by web/build/contract.py. Change the Python, and run `make check`.\n")
    print("\n\n".join(Writer().declarations()))
