"""Long work, written as generators.

The browser's Python collects garbage only between calls from JavaScript, so long work
must stop often. A job yields its progress, from 0 to 1, every few milliseconds and returns
its result. The page steps it, and can show the progress or cancel; `finish` runs it out.
"""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Job: TypeAlias = Generator[float, None, T]


def finish(job: Job[T]) -> T:
    """Run a job to its end and give its result."""
    try:
        while True:
            next(job)
    except StopIteration as stop:
        result: T = stop.value
        return result


def within(job: Job[T], start: float, end: float) -> Job[T]:
    """Run a job as the part of a larger one that goes from `start` to `end`."""
    try:
        while True:
            yield start + next(job) * (end - start)
    except StopIteration as stop:
        result: T = stop.value
        return result


def once(start: Callable[[], Job[T]]) -> Callable[[], Job[T]]:
    """Share one job among its callers. If one is cancelled, the next goes on from there."""
    running: list[Job[T]] = []
    results: list[T] = []

    def shared() -> Job[T]:
        while not results:
            job = running.pop() if running else start()
            try:
                progress = next(job)
            except StopIteration as stop:
                results.append(stop.value)
            else:
                running.append(job)
                yield progress
        return results[0]

    return shared
