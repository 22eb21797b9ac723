"""Reads match records from files and standard input, and answers each with a line of JSON."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TypeAlias

from thunderpig.catalog import DESIGNED, rules_of_record
from thunderpig.cli.checkout import make_sure_of_lark
from thunderpig.core.errors import BadRecord, ThunderpigError
from thunderpig.core.match import AnyMatch
from thunderpig.formats.record import MAX_FILE_BYTES, parse_record, replay

Answer: TypeAlias = Callable[[AnyMatch], Mapping[str, object]]


def answer_each(files: Sequence[str], answer: Answer) -> int:
    """Goes on past a bad record, and returns the exit status."""
    failed = False
    for name in files:
        try:
            with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as stream:
                assert isinstance(stream, io.BufferedReader)
                if name != "-" and not stream.peek(1):
                    raise BadRecord("This file is empty.")
                if name == "-" or name.lower().endswith(".jsonl"):
                    failed |= not _answer_lines(stream, answer)
                else:
                    _say(answer(_match_in(stream.read(MAX_FILE_BYTES + 1))))
        except BrokenPipeError:
            raise
        except (ThunderpigError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            print(f"{name}: {cause}", file=sys.stderr)
            failed = True
    return 1 if failed else 0


def _match_in(data: bytes) -> AnyMatch:
    record = parse_record(data)
    if record.game == DESIGNED:
        make_sure_of_lark()
    return replay(record, rules_of_record(record))


def _answer_lines(stream: io.BufferedReader, answer: Answer) -> bool:
    all_good = True
    for line in _lines(stream):
        if len(line) <= MAX_FILE_BYTES and not line.removeprefix(codecs.BOM_UTF8).strip():
            continue
        try:
            _say(answer(_match_in(line)))
        except ThunderpigError as error:
            _say({"error": str(error)})
            all_good = False
    return all_good


def _lines(stream: io.BufferedReader) -> Iterator[bytes]:
    """Each line as soon as it arrives. Of one that is too long, just enough to be refused."""
    encoding = json.detect_encoding(stream.peek(4))
    # Bad bytes pass through, so that they spoil their own line and no other.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    text = io.TextIOWrapper(stream, encoding, errors)
    try:
        while line := text.readline(MAX_FILE_BYTES + 1):
            yield line.encode(errors=errors)
            while line and not line.endswith("\n"):
                line = text.readline(MAX_FILE_BYTES)
    finally:
        text.detach()


def _say(answer: Mapping[str, object]) -> None:
    print(json.dumps(answer), flush=True)
