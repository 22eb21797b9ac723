"""Odd but grammatical texts: `wandering(seed)`. To read one: python -m tests.release.wandering SEED

Lines come from a walk of the released grammar, inside a frame. Those that the release objects to
are then dropped, so that most texts compile and run.
"""

import hashlib
import json
import re
import sys
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.release.frames import frame
from tests.release.shrinking import block_at
from tests.release.versions import CACHE, release
from tests.release.walk import Walk

_MOST_SIFTINGS = 14
_MOST_STEPS = 80
_SHOW = "say the roll, the kept dice"
_OTHER_SECTIONS = (
    ("at the start", "at the start of the game"),
    ("each round", "at the start of each round"),
    ("after each round", "at the end of each round"),
    ("at the end", "at the end of the game"),
)
_BLOCKS = (
    "repeat", "repeat_times", "repeat_times", "repeat_until", "repeat_while", "each_player",
    "each_other_player", "each_item", "each_item", "each_item",
)  # fmt: skip
_CHANGES = ("set", "set", "add", "take", "gain", "forfeit", "keep", "reroll", "roll", "roll_rest")
_IN_UNITS = ("you lose a life", "they gain a life", "you gain 2 lives", "you lose 2 life")
_CHOICES = ("choose_one", "choose_one", "choose_some", "choose_some", "choose_player")
_LEAVING = ("order", "order", "order", "order", "win", "out", "skip")
_LEAVING_A_LOOP = ("stop repeating", "start again", "end the turn", "you are out")
_BOARD_HEADINGS = (
    "token_rule", "token_rule", "tokens_start", "entry_throws", "ban", "ban", "links", "route",
    "named_area", "supply",
)  # fmt: skip
_FAR_MOVERS = ("move the token", "choose a token to move", "choose where to move the token")
_HEADINGS = ("starts", "each_starts", "each_starts_with", "first_to", "best_wins", None)


class Wandering(NamedTuple):
    text: str
    players: int


class _Framing(str):
    """A line of the frame. It is dropped only if no wandering line is at fault."""


def wandering(seed):
    """The same for a seed every time. Sifting is slow, so each text is kept on disk."""
    file = _folder() / f"{seed}.json"
    if not file.exists():
        source = Random(seed)
        around = frame(source)
        text = _sifted(_Writer(around, source).lines(), around.players, seed, source)
        unfinished = file.with_suffix(".part")
        unfinished.write_text(json.dumps([text, around.players]))
        unfinished.replace(file)
    return Wandering(*json.loads(file.read_text()))


def straying(seed):
    """A wandering text with one line more, which the release refuses if such a line can be found."""
    text, players = wandering(seed)
    source = Random(seed)
    writer, lines = _Writer(frame(source), source), text.splitlines()
    places = [place for place, line in enumerate(lines) if line.startswith(f"    {_SHOW}")]
    place = source.choice(places or [len(lines)])
    for _ in range(_MOST_SIFTINGS):
        text = _joined([*lines[:place], *_indented(writer.block(1, 2)), *lines[place:]])
        if release().playthrough(text, players, seed, most_steps=0).startswith("refused"):
            break
    return Wandering(text, players)


@cache
def _folder():
    here = Path(__file__)
    recipe = b"".join(here.with_stem(name).read_bytes() for name in ("wandering", "walk", "frames"))
    folder = CACHE / f"wandering-{hashlib.sha256(recipe).hexdigest()[:8]}"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _joined(lines):
    return "".join(f"{line}\n" for line in lines)


def _sifted(lines, players, seed, source):
    # Some mistakes are left in, since they too must stay on their lines.
    unwanted = "refused" if source.random() < 0.12 else "refused|mistake"
    for _ in range(_MOST_SIFTINGS):
        played = release().playthrough(_joined(lines), players, seed, most_steps=_MOST_STEPS)
        objection = re.search(rf"^(?:{unwanted}): line(.*)", played, re.MULTILINE)
        if not objection:
            break
        places = [int(number) - 1 for number in re.findall(r"\d+", objection[1])]
        wandered = [place for place in places if not isinstance(lines[place], _Framing)]
        dropped = {each for place in wandered or places for each in with_its_own(lines, place)}
        lines = [line for place, line in enumerate(lines) if place not in dropped]
    return _joined(lines)


def with_its_own(lines, place):
    """A line's block, and an `if you cannot` or an `otherwise` that follows it."""
    end = block_at(lines, place).stop
    while end < len(lines) and re.match(r" +(if you can(not|'t):|otherwise|else)", lines[end]):
        end = block_at(lines, end).stop
    return range(place, end)


def _indented(lines):
    return [type(line)(f"    {line}") for line in lines]


class _Writer:
    def __init__(self, around, source):
        self.frame, self.source = around, source
        self.walk = Walk(around.vocabulary, source)
        self.has_board = around.vocabulary.has_board
        self.has_rule = source.random() < 0.25

    def lines(self):
        source, walk = self.source, self.walk
        lines = list(map(_Framing, self.frame.headings))
        lines.append(_Framing(source.choice(("play 2 rounds", "setting rounds is 3"))))
        lines += [walk("heading", source.choice(_HEADINGS)) for _ in range(source.randrange(3))]
        if self.has_board:
            phrases = source.sample(_BOARD_HEADINGS, source.randrange(4))
            lines += [walk("board_heading", phrase) for phrase in phrases]
        turn = list(map(_Framing, self.frame.opening))
        for _ in range(source.randint(2, 4)):
            turn += [*self.block(4, 0), self._show(), _Framing(source.choice(self.frame.rolls))]
        opener = source.choice(("on your turn:", "on each turn:", "each turn:"))
        sections = [[_Framing(opener), *_indented(turn)]]
        for spellings in _OTHER_SECTIONS:
            if source.random() < 0.15:
                body = [source.choice(self.frame.rolls), *self.block(3, 1)]
                sections.append([f"{source.choice(spellings)}:", *_indented(body)])
        if self.has_rule:
            self.has_rule = False  # it may not do itself
            sections.append(self._under("rule extra bit", 1))
        if source.random() < 0.35:
            sections.append(['strategy "Wander":', *_indented(self._picks())])
        source.shuffle(sections)
        return lines + [line for section in sections for line in section]

    def _show(self):
        return _Framing(", ".join([_SHOW, *self.frame.shown]))

    def _mark(self):
        return f'say "mark {self.source.randrange(100)}"'

    def block(self, size, depth):
        writers = {self._say: 5, self._ask: 5, self._change: 4, self._choose: 2, self._leave: 0.7}
        if depth < 2:
            writers |= {self._branches: 0.7, self._loop: 1.3, self._options: 0.6}
        if self.has_board:
            writers[self._move] = 5
        if self.has_rule:
            writers[lambda _: ["do the extra bit"]] = 1
        chosen = self.source.choices(list(writers), list(writers.values()), k=size)
        return [line for write in chosen for line in write(depth)]

    def _under(self, opener, depth, *more):
        body = [self._mark(), *self.block(self.source.randint(1, 2), depth + 1), *more]
        return [f"{opener}:", *_indented(body)]

    def _say(self, _):
        kind = self.source.choice([None, None, None, *self.frame.vocabulary.phrases])
        return [self.walk("statement", "say", kind)]

    def _ask(self, _):
        colon = self.source.choice((":", ":", ":", " then:"))
        return [f"{self.walk('opener', 'if')}{colon} {self._mark()}"]

    def _change(self, _):
        if self.source.random() < 0.08:
            return [self.source.choice(_IN_UNITS)]
        return [self.walk("statement", self.source.choice(_CHANGES))]

    def _choose(self, _):
        line = self.walk("statement", self.source.choice(_CHOICES))
        if self.source.random() < 0.15:  # where `the dice` means the choice
            thing = self.source.choice(("dice", "numbers", "die", "number", "face"))
            count = self.source.choice(("", "some ", "2 "))
            line = f"choose {count}{thing} from the roll where the {thing} is at least 2"
        return [*self._or_else(line), "say the choice"]

    def _move(self, _):
        if self.source.random() < 0.25:  # far enough to meet the end of the route
            return self._or_else(f"{self.source.choice(_FAR_MOVERS)} by the roll")
        return self._or_else(self.walk("board_statement"))

    def _or_else(self, line):
        if line.startswith(("choose", "move", "advance", "put")) and self.source.random() < 0.8:
            otherwise = self.source.choice((self._mark(), self._mark(), "go on"))
            return [line, f"{self.walk('opener', 'if_you_cannot')}: {otherwise}"]
        return [line]

    def _sometimes(self, line):
        return f"if the roll has a {self.source.randint(1, 6)}: {line}"

    def _leave(self, _):
        return [self._sometimes(self.walk("statement", self.source.choice(_LEAVING)))]

    def _branches(self, depth):
        phrases = ("if", *["otherwise_if"] * self.source.randrange(2), "otherwise")
        return [line for each in phrases for line in self._under(self.walk("opener", each), depth)]

    def _loop(self, depth):
        phrase = self.source.choice(_BLOCKS)
        ending = [self._show(), self._sometimes(self.source.choice(_LEAVING_A_LOOP))]
        if phrase in ("repeat", "repeat_until", "repeat_while"):
            ending = ["roll 2 dice", *ending, "if the roll is more than 5: stop repeating"]
        return self._under(self.walk("opener", phrase), depth, *ending)

    def _options(self, depth):
        lines = []
        for label in self.source.sample(('"Go"', '"Stop"', '"red"', '"2"', '"done"'), 3):
            only = f" {self.walk('opener', 'if')}" if self.source.random() < 0.5 else ""
            lines += self._under(label + only, depth + 1)
        return ["choose:", *_indented(lines)]

    def _picks(self):
        lines = []
        for _ in range(6):
            kind = self.source.choice([None, *self.frame.vocabulary.phrases])
            usual = ('pick "Stop"', 'pick "done"', "pick the highest of the options")
            pick = self.source.choice((*usual, *[self.walk("statement", "pick", kind)] * 4))
            is_asked = self.source.random() < 0.5
            lines.append(f"{self.walk('opener', 'if')}: {pick}" if is_asked else pick)
        return lines


if __name__ == "__main__":
    print(wandering(int(sys.argv[1])).text, end="")
