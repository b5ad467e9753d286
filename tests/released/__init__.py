"""What each release stored, written by that release itself. It must open in every later one."""

from pathlib import Path

FIRST, SECOND = (Path(__file__).with_name(release) for release in ("0.1.0", "0.2.0"))
