"""Runs the fuzzers, and reports each kind of fault once, with a seed that shows it."""

import argparse
import signal
import sys
import time
import traceback
from pathlib import Path
from random import Random

from tests.fuzz.agreement import texts_with_rows, valid_texts
from tests.fuzz.classroom import runs
from tests.fuzz.generated.cards import with_cards
from tests.fuzz.generated.secrets import with_secrets
from tests.fuzz.generated.teams import with_teams
from tests.fuzz.generated.token_kinds import generated_with_kinds
from tests.fuzz.readers import READERS
from thunderpig.ui.guide import view as guide

FUZZERS = READERS | {"valid_texts": valid_texts, "texts_with_rows": texts_with_rows}
FUZZERS["texts_with_cards"] = lambda source: valid_texts(source, with_cards)
FUZZERS["texts_with_teams"] = lambda source: valid_texts(source, with_teams)
FUZZERS["texts_with_secrets"] = lambda source: valid_texts(source, with_secrets)
FUZZERS["texts_with_kinds"] = lambda source: valid_texts(source, generated_with_kinds)
NAMES = (*FUZZERS, "classroom")
INPUTS_IN_ONE = dict.fromkeys(READERS, 1) | {"classroom": 500}  # and a valid text counts as 20
HANG_SECONDS = 10


class Hang(BaseException):
    """Nothing that is being fuzzed catches this."""


def on_alarm(*_):
    raise Hang


def fuzz(name, seeds):
    accepted, slowest, faults = 0, (0, 0), {}
    for seed in seeds:
        start = time.process_time()
        signal.alarm(HANG_SECONDS)
        try:
            accepted += FUZZERS[name](Random(seed))
        except (Exception, Hang) as error:  # noqa: BLE001 - finding these is the point
            where = traceback.extract_tb(error.__traceback__)[-1]
            faults.setdefault(
                (type(error).__name__, Path(where.filename).name, where.lineno), (seed, error)
            )
        slowest = max(slowest, (time.process_time() - start, seed))
    signal.alarm(0)
    print(
        f"{name}: {len(seeds):,} inputs, {accepted:,} accepted, {len(faults)} kinds of fault, "
        f"slowest {slowest[0]:.2f} s (seed {slowest[1]})",
        flush=True,
    )
    for place, (seed, error) in faults.items():
        print(f"  seed {seed}: {place} {ascii(error)[:200]}", flush=True)
    return bool(faults)


def main():
    parser = argparse.ArgumentParser("python3 tests/fuzz/run.py")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--first-seed", type=int, default=0)
    call = parser.parse_args()
    signal.signal(signal.SIGALRM, on_alarm)
    guide.guide("teachers")  # it takes seconds, once
    failed = False
    for name in call.names or NAMES:
        count = max(1, call.inputs // INPUTS_IN_ONE.get(name, 20))
        seeds = range(call.first_seed, call.first_seed + count)
        failed |= runs.at_length(seeds) if name == "classroom" else fuzz(name, seeds)
    return failed


if __name__ == "__main__":
    sys.exit(main())
