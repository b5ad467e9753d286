"""A bot named on the command line, as `module:function`."""

import pkgutil
import sys
import traceback
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, SupportsIndex

from surefoot.errors import SurefootError

if TYPE_CHECKING:
    from surefoot.library.bots import Bot
    from surefoot.library.position import Position


class NamedBot:
    """What the bot prints goes to standard error, so that the command's own output stays whole."""

    def __init__(self, name: str) -> None:
        self.__name__ = name
        with redirect_stdout(sys.stderr):
            self._bot = _load(name)

    def __call__(self, position: "Position") -> Iterable[SupportsIndex]:
        with redirect_stdout(sys.stderr):
            return self._bot(position)

    def __reduce__(self) -> tuple[object, ...]:
        """A spawned process imports the bot for itself."""
        return NamedBot, (self.__name__,)


def _load(name: str) -> "Bot":
    module, _, function = name.partition(":")
    dotted = all(part.isidentifier() for part in f"{module}.{function}".split("."))
    if not dotted or module.endswith(".py"):
        raise SurefootError(
            f"A bot is named as module:function, such as mybot:play for mybot.py, not {name!r}."
        )
    sys.path.insert(0, str(Path.cwd()))
    try:
        bot: Bot = pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        cause = "".join(traceback.format_exception_only(error)).strip()
        raise SurefootError(f"The bot {name} cannot be loaded. {cause}") from None
    if not callable(bot):
        raise SurefootError(f"The bot {name} is not a function.")
    return bot
