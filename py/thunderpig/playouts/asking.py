"""Sends tasks to the workers, and waits for the answers without blocking."""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from thunderpig.core.work import Progress, Work
from thunderpig.playouts import workers
from thunderpig.playouts.workers import Ticket


class HandedBack(Exception):
    """JavaScript met a mistake or a very large number, or cannot run. Python must do this work."""


def sent(message: str) -> Ticket:
    if (pool := workers.in_use()) is None:
        raise HandedBack
    return pool.send(message)


def result_of(ticket: Ticket, share: float = 0) -> Work[Any]:
    while (answer := ticket.answer()) is None:
        yield Progress(share)
    ticket.forget()
    if not answer:
        workers.use(None)  # whatever stopped this one would stop the next
    if "result" not in (found := json.loads(answer or "{}")):
        raise HandedBack
    return found["result"]


class Asking:
    """Keeps every worker busy with `messages`, whose results it gives in order.

    Leaving its `with` stops those that are still under way, so long work ends when it is dropped.
    """

    def __init__(self, messages: Iterable[str]) -> None:
        self._messages: Iterator[str] = iter(messages)
        self._tickets: deque[Ticket] = deque()

    def __enter__(self) -> "Asking":
        return self

    def __exit__(self, *_: object) -> None:
        for ticket in reversed(self._tickets):
            ticket.forget()

    def next(self, share: float = 0) -> Work[Any]:
        pool = workers.in_use()
        while len(self._tickets) < (2 * pool.count if pool else 1):
            if (message := next(self._messages, None)) is None:
                break
            self._tickets.append(sent(message))
        try:
            result = yield from result_of(self._tickets[0], share)
        except HandedBack:
            self._tickets.popleft()
            raise
        self._tickets.popleft()
        return result
