"""The engine's answers as a player reads them."""

from surefoot.coach.words.text import plain


def as_read(value):
    """A copy in which each text that came in parts is one string."""
    if isinstance(value, dict):
        return {
            name: plain(each) if name in ("title", "text", "spoken") else as_read(each)
            for name, each in value.items()
        }
    return [as_read(each) for each in value] if isinstance(value, list) else value
