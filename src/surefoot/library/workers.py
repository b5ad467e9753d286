"""Numbered games, played in several processes and given back in order.

The standard pools do not fit work written by a user. One waits for ever on a process that has
died, the other cannot stop one that is stuck, and neither can say which game it was playing.
"""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import sys
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Generic, TypeVar

import cloudpickle

from surefoot.errors import SurefootError

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from multiprocessing.connection import Connection

T = TypeVar("T")

_PATIENCE = 0.2
"""Seconds to wait for a game before looking whether its process is still alive."""


class WorkerDiedError(Exception):
    """A process ended without a word while it played the game of this `number`."""

    def __init__(self, number: int) -> None:
        self.number = number


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def in_order(play: Callable[[int], T], games: int, jobs: int) -> Iterator[Iterator[T]]:
    """`play(0)`, `play(1)` and so on, up to the first error of ours. Leaving stops the processes.

    One job plays in this process. Otherwise each takes every `jobs`-th game.
    """
    jobs = min(jobs, games)
    if jobs == 1:
        yield map(play, range(games))
        return
    processes, pipes = [], []
    try:
        for first in range(jobs):
            ours, theirs = multiprocessing.Pipe(duplex=False)
            pipes.append(ours)
            process = multiprocessing.Process(
                target=_work, args=(_Parcel(play), range(first, games, jobs), ours, theirs)
            )
            with theirs:
                process.start()
            processes.append(process)
        yield _collect(processes, pipes, games)
    finally:
        for process in processes:
            process.kill()
            process.join()
        for pipe in pipes:
            pipe.close()


def _collect(
    processes: list[multiprocessing.Process],
    pipes: list[Connection[None, T | SurefootError]],
    games: int,
) -> Iterator[T]:
    for number in range(games):
        process, pipe = processes[number % len(pipes)], pipes[number % len(pipes)]
        # A pipe outlives its process if the bot has started others, which inherit it.
        while not pipe.poll(_PATIENCE):
            if not process.is_alive() and not pipe.poll():
                raise WorkerDiedError(number)
        try:
            answer = pipe.recv()
        except EOFError:
            raise WorkerDiedError(number) from None
        if isinstance(answer, SurefootError):
            raise answer
        yield answer


def _work(parcel: _Parcel[T], numbers: range, parents: Connection, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    parents.close()  # So that sending fails, and this ends, if the parent is killed.
    with suppress(BrokenPipeError):
        try:
            for number in numbers:
                _report(pipe, parcel.play(number))
        except SurefootError as error:
            _report(pipe, error)


def _report(pipe: Connection, answer: object) -> None:
    """What the bot printed goes out first, as any answer may be the last before this is killed."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.flush()
    pipe.send(answer)


class _Parcel(Generic[T]):
    """A function on its way to a process. A forked one simply inherits it.

    A spawned one is sent it by value, as it could not import a lambda or a notebook's cell.
    """

    def __init__(self, play: Callable[[int], T]) -> None:
        self.play = play

    def __getstate__(self) -> bytes:
        try:
            return bytes(cloudpickle.dumps(self.play))
        except (pickle.PicklingError, TypeError) as error:
            raise SurefootError(
                f"The bot cannot be sent to another process ({error}). Play with one job."
            ) from error

    def __setstate__(self, state: bytes) -> None:
        self.play = pickle.loads(state)
