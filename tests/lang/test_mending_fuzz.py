"""Spoils good texts at random. Nothing may crash, and every fix must keep its promise."""

import re
from random import Random

import pytest

from thunderpig.examples import example
from thunderpig.lang.mending.fixes import fixes_for_mistake
from thunderpig.lang.remarks import mistakes_in, tidied

PAGE = """Frog Race
You need 2 dice (any colour).
- Everyone starts with 3 lives.
- On your turn roll the dice. Add them to your score.
- If you roll a double you lose a life, ha ha!
First to 50 wins.
"""
TEXTS = (PAGE, *map(example, ("pig", "dice-war", "craps", "snakes-and-ladders", "drop-dead")))
ODDMENTS = (
    *"\"'():;,.#\\*[{`\t\r\0\u200f٣²İß🎲",
    " not ",
    " you ",
    " 99 ",
    "\n",
    ":\n",
    "note:",
    "\\1",
)


def spoilt(text, random):
    rows = text.split("\n")
    place = random.randrange(len(rows))
    row = rows[place]
    cut, words = random.randrange(len(row) + 1), re.findall(r"\S+", row) or [""]
    rows[place] = random.choice([
        row[:cut] + row[cut + 1 :],
        row[:cut] + row[cut : cut + 2][::-1] + row[cut + 2 :],
        row[:cut] + random.choice(ODDMENTS) + row[cut:],
        row[:cut],
        row.replace(random.choice(words), "", 1),
        " " * random.randrange(10) + row.lstrip(),
        row.lstrip(),
        random.choice(rows),
        "",
    ])  # fmt: skip
    return "\n".join(rows)


def check_the_promise(text):
    before = mistakes_in(text)
    for mistake in before[:2]:
        fixes = fixes_for_mistake(text, mistake)
        assert len(fixes) == len({fix.text for fix in fixes} - {text}) <= 3, text
        for fix in fixes:
            # Whatever is still wrong is on a row that the fix did not write.
            old_rows = [row.strip() for row in re.split(r"\r\n|[\r\n]", text)]
            new_rows = [row.strip() for row in re.split(r"\r\n|[\r\n]", fix.text)]
            del old_rows[mistake.line - 1]
            left = [new_rows[each.line - 1] for each in mistakes_in(fix.text)]
            assert fix.label, text
            assert set(left) <= set(old_rows), (text, fix)
    if (whole := tidied(text)) is not None:
        assert not mistakes_in(whole), text


@pytest.mark.parametrize("seed", range(6))
def test_every_fix_for_a_spoilt_text_keeps_its_promise(seed):
    random = Random(seed)
    for _ in range(12):
        text = TEXTS[seed % len(TEXTS)]
        for _ in range(random.randint(1, 3)):
            text = spoilt(text, random)
        check_the_promise(text)
