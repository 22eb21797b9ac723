"""Long work, as a generator that pauses every few milliseconds.

The command runs it straight through. The page runs it in slices, shows its progress, and cancels
it by not asking for more.
"""

from collections.abc import Callable, Generator
from itertools import count
from typing import NamedTuple, TypeAlias, TypeVar, cast

T = TypeVar("T")
U = TypeVar("U")


class Progress(NamedTuple):
    share: float
    so_far: object = None  # a partial result, of the same type as the final one


Work: TypeAlias = Generator[Progress, None, T]


def finish(work: Work[T], watch: Callable[[Progress], None] | None = None) -> T:
    while True:
        try:
            progress = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        if watch:
            watch(progress)


def at_once(result: T) -> Work[T]:
    """Work that takes no time."""
    yield from ()
    return result


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """`work` as one stage of something larger. Its partial results are its own business."""
    return _relayed(work, lambda progress: Progress(start + (end - start) * progress.share))


def mapped(
    work: Work[T], convert: Callable[[T], U], is_due: Callable[[], bool] = lambda: True
) -> Work[U]:
    """`work` with its results converted. Partial ones are passed on only when `is_due`."""

    def relay(progress: Progress) -> Progress:
        share, so_far = progress
        is_shown = so_far is not None and is_due()
        return Progress(share, convert(cast("T", so_far)) if is_shown else None)

    return convert((yield from _relayed(work, relay)))


def alongside(work: Work[T], chore: Callable[[], object], every: int) -> Work[T]:
    """`work`, with `chore` done once in so many of its pauses."""
    pauses = count(1)

    def relay(progress: Progress) -> Progress:
        if next(pauses) % every == 0:
            chore()
        return progress

    return _relayed(work, relay)


def _relayed(work: Work[T], relay: Callable[[Progress], Progress]) -> Work[T]:
    while True:
        try:
            progress = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield relay(progress)
