"""Where JavaScript runs, if it can. The page and the command each bring their own workers."""

from typing import Protocol


class Ticket(Protocol):
    def answer(self) -> str | None:
        """None until it comes, and empty if the worker failed. It may wait for a moment."""

    def forget(self) -> None:
        """Stops the task, if it has not ended."""


class Workers(Protocol):
    @property
    def count(self) -> int: ...

    def send(self, task: str) -> Ticket: ...


_in_use: list[Workers | None] = [None]


def use(workers: Workers | None) -> None:
    _in_use[0] = workers


def in_use() -> Workers | None:
    return _in_use[0]
