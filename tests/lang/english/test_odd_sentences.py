"""Whatever the words, a text compiles or is refused. Only those that need the English reader load it."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

import thunderpig
from tests.lang.english.twins import table, text_of
from tests.matches import FIXTURES
from thunderpig import compile_rules
from thunderpig.lang.mistakes import BadRules

LINES = [
    row[:2] for name in ("twins.txt", "two_meanings.txt", "refused.txt") for row in table(name)
]
JOINTS = ("and", "or", ",", ".", "if", "but", "unless", "otherwise", "then", ":", "//")
# Each can be read in very many ways, or nests very deeply. A sentence may have 60 words.
WORST = (
    "if " + "not " * 50 + "you roll a 6 get a life",
    "if you " + "do not " * 26 + "roll a 6 get a life",
    "if it is " + "not " * 50 + "6 get a life",
    "get " + "half of " * 28 + "the roll",
    "get " + "double " * 56 + "it",
    "if you roll " + "1, " * 26 + "1 get a life",
    "get " + "1 and " * 28 + "1",
    "get " + "1 + " * 28 + "1 gold",
    "get " + "(" * 27 + "1" + ")" * 27 + " gold",
    "if 6 " * 28 + "get a life",
    "you may " * 28 + "get a life",
    "get it and " * 19 + "get it",
    "lose everything and " * 19 + "win",
    "anyone who is among " * 14 + "everyone wins",
)


def spliced(source):
    (frame, first), (_, second) = source.sample(LINES, 2)
    words, more = first.split(" "), second.split(" ")
    match source.randrange(4):
        case 0:
            words = words[: source.randint(1, len(words))] + more[source.randrange(len(more)) :]
        case 1:
            words += [source.choice(JOINTS), *more]
        case 2:
            words.insert(source.randrange(len(words)), words.pop(source.randrange(len(words))))
        case _:
            words[source.randrange(len(words))] = source.choice(more)
    return text_of(frame, " ".join(words))


@pytest.mark.parametrize("seed", range(6))
def test_spliced_sentences_compile_or_are_refused(seed):
    source = Random(seed)
    for _ in range(60):
        with suppress(BadRules):
            compile_rules(spliced(source))


@pytest.mark.parametrize("line", WORST, ids=lambda line: line[:20])
def test_the_worst_sentences_compile_or_are_refused(line):
    with suppress(BadRules):
        compile_rules(text_of("one", line))


def test_no_example_of_the_first_release_loads_the_english_reader():
    script = f"""
import sys
from pathlib import Path
sys.path.insert(0, {str(Path(thunderpig.__file__).parents[1])!r})
from thunderpig import compile_rules
paths = list(Path({str(FIXTURES)!r}).glob("examples-v1/*.rules"))
for path in paths:
    compile_rules(path.read_text(encoding="utf-8"))
assert paths
assert not [name for name in sys.modules if ".english" in name]
"""
    subprocess.run([sys.executable, "-c", script], check=True)
