"""Answers each line of JSON with a playthrough, by whichever Thunderpig is on the path."""

import json
import resource
import signal
import sys
from contextlib import suppress

from tests.release.playthrough import playthrough

MOST_BYTES = 1_500_000_000


class TooSlow(BaseException):
    """Nothing that is being compared catches this."""


def on_alarm(*_):
    raise TooSlow


def answer(seconds, **asked):
    """None if it takes too long. Processor time is counted, so a busy machine changes nothing."""
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        written = playthrough(**asked)
        signal.setitimer(signal.ITIMER_PROF, 0)
    except TooSlow:
        return None
    return written


def main():
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    signal.signal(signal.SIGPROF, on_alarm)
    playthrough("on your turn: roll 1 die", 2, 0, most_steps=1)  # loading is no text's fault
    for line in sys.stdin:
        print(json.dumps(answer(**json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
