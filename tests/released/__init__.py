"""What release 0.1.0 stored, written by that release itself. It must open in every later one."""

from pathlib import Path

FIRST = Path(__file__).with_name("0.1.0")
