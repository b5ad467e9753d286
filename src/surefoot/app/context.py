"""What the features of one tab share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from surefoot.app.storage.games import GameStore
from surefoot.app.storage.rows import RowStore
from surefoot.app.storage.unsaved import Unsaved

T = TypeVar("T")


class Context:
    def __init__(self, utc_offset: Callable[[int], int]) -> None:
        self.utc_offset = utc_offset
        self.unsaved = Unsaved()
        self.games = GameStore(self.unsaved)
        self.rows = RowStore(self.unsaved)
        self._instances: dict[object, Any] = {}

    def get(self, feature: Callable[[Context], T]) -> T:
        """This tab's one instance of a class, which is made when it is first wanted."""
        if feature not in self._instances:
            self._instances[feature] = feature(self)
        instance: T = self._instances[feature]
        return instance
