"""Puts a whole text together."""

from collections import defaultdict
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from . import (
    blocks,
    board_lines,
    board_values,
    choices,
    dice,
    headings,
    instructions,
    questions,
    rows,
    strategies,
    values,
)
from .board_headings import ban, board_headings
from .lists import total
from .phrases import Draft, Phrase, Scope, in_order
from .reading import Reading
from .table import EndGame
from .tokens import found

FORMS = defaultdict(list)
for module in (
    values, questions, instructions, dice, blocks, choices, strategies, board_values, board_lines, rows
):  # fmt: skip
    for kind, forms in module.FORMS.items():
        FORMS[kind] += forms

# In the order of play, with their wordings and the tags that hold in them.
SECTIONS = {
    "start": ("at the start[| of the game]", ""),
    "round": ("[|at the start of ]each round", "round"),
    "turn": ("[on your turn|on your turn|each turn]", "round turn go you"),
    "after": ("[after|at the end of] each round", "round"),
    "end": ("at the end[| of the game]", ""),
}


class Generated(NamedTuple):
    text: str
    players: int
    options: dict  # the settings that the reading takes to be changed
    after: Callable  # from steps to a `Position`


def generated(source: Random, *, as_released: bool = False, with_rows: bool = False):
    """With `with_rows`, it has lanes and a score card, which only English can say.

    With `as_released`, the text means the same under the first release's compiler.

    That one took `the choice` and a rerolled die from the last line written rather than played,
    counted a draw alone as a win, and refused `pick "Label"` on a board.
    """
    players, is_small = source.choice([1, 2, 2, 2, 3, 4]), source.random() < 0.3
    scope = Scope(Draft(source, FORMS, set()))
    top = board_headings(scope, players) if scope.chance(0.45) else []
    _settle_the_facts(scope, players, as_released)
    draft, options = scope.draft, {}
    draft.facts.update(("rows", "scoring") if with_rows else ())
    reading = Reading(players, draft.facts, draft.board)

    lines, is_solitaire = headings.players(scope, players)
    top = [*headings.looks(scope), *lines, *top, *headings.own_dice(scope)]
    top += headings.goal_setting(scope, reading, options)
    top += headings.starting_values(scope, reading) + headings.ways_to_win(scope, reading)
    if with_rows:
        top += rows.row_headings(scope, reading)
    if draft.board:
        top += [ban(scope.having("you")) for _ in range(source.choice([0, 0, 1, 2]))]
    rounds = 1 if is_small else source.randint(1, 3)
    if scope.chance(0.85):
        top += headings.rounds(scope, reading, rounds)

    scope = scope.having("nesting moving you" if is_solitaire else "nesting moving")
    body = _sections(scope.having("asking"), reading, rounds, is_small)
    body += [scope.under(f"rule {rule.name}", rule.body) for rule in draft.rules]
    for name in ("Careful", "Bold one")[: source.choice([0, 1, 1, 2])]:
        reading.strategies[name] = strategies.picks(scope.having("you strategy"))
        body.append(scope.under(f'strategy "{name}"', reading.strategies[name]))
    body = [_as_typed(scope, line) for line in "\n\n".join(body).split("\n")]
    return Generated("\n".join([*top, "", *body, ""]), players, options, reading.after)


def _settle_the_facts(scope, players, as_released):
    draft, has_words = scope.draft, scope.chance(0.2)
    kinds = ["coin", "mixed", "mixed", 3] if has_words else [2, 3, 3, 4, 6, "odd"]
    is_one_kind = scope.chance(0.6 if as_released else 0.2)
    draft.dice = [scope.source.choice(kinds)] if is_one_kind else [*kinds, None]
    is_roaming = not (as_released or has_words) and scope.chance(0.4)
    facts = {
        "board" if draft.board else "boardless": True,
        "words" if has_words else "wordless": True,
        "roaming" if is_roaming else "any_answer": True,
        # On a track with no scoring, `first to 6` is about squares.
        "scoring": not scope.has("track") or scope.chance(0.85),
        "rerolls": is_one_kind or not as_released,
        "draws": players > 1 or not as_released,
        "picks_labels": not (draft.board and as_released),
    }
    draft.facts.update(fact for fact, holds in facts.items() if holds)


def _sections(scope, reading, rounds, is_small):
    main = "turn" if scope.chance(0.9) else "round"
    written = []
    for name, (opener, tags) in SECTIONS.items():
        inner, lines = scope.having(tags), []
        if name == "start" and scope.has("roaming"):  # so that there always is a choice
            first = inner.without("nesting asking")
            lines.append(blocks.each_player(first, lambda each: choices.choose_number(each, 0)))
            scope = scope.having("choice")
        if name == "round" and not reading.rounds:
            lines.append(_last_round(rounds))
        if name == main:
            lines += _main_lines(inner, 1 if is_small else scope.source.randint(2, 4))
        elif scope.chance(0.1 if is_small else 0.3):
            lines.append(inner.block())
        if lines:
            reading.sections[name] = in_order(*lines)
            written.append(scope.under(scope.worded(opener), reading.sections[name]))
    return written


def _last_round(rounds):
    def read(t):
        if t.round > rounds:
            raise EndGame

    return Phrase(f"if the round is more than {rounds}: end the game", read)


def _main_lines(scope, count):
    lines = [dice.roll(scope)]
    if scope.has("board") and scope.has("you"):
        lines.append(scope.source.choice([board_lines.move, board_lines.choose_mover])(scope))
    lines += [scope.block(1) for _ in range(count)]
    if scope.has("scoring"):
        lines.append(
            _reckoning(scope) if scope.has("you") else blocks.each_player(scope, _reckoning)
        )
    return lines


def _reckoning(scope):
    """Only scores can be compared, so this makes them depend on the rest of the table."""
    terms = {
        "pot + bet + кон": lambda t: t.names["pot"] + t.names["bet"] + t.names["кон"],
        "your gems + your lives": lambda t: t.names["gems", t.me] + t.names["lives", t.me],
        "hand + your cards": lambda t: total(t.names["hand"] + t.names["cards", t.me]),
        "the roll + twice the kept dice": lambda t: total(t.roll) + 2 * total(t.kept),
    }
    if scope.has("route"):
        terms["the progress of your tokens"] = lambda t: sum(
            map(t.board.progress, found(t, [t.me]))
        )
    # Leaving some out lets the compiler find values that are never needed again.
    used = scope.source.sample(sorted(terms), scope.source.randint(1, len(terms)))

    def read(t):
        t.names["score", t.me] += sum(terms[words](t) for words in used) % 11

    return Phrase(f"you score the remainder of ({' + '.join(used)}) / 11", read)


def _as_typed(scope, line):
    """Capitals, a full stop and a comment make no difference."""
    words = line.lstrip()
    if words and scope.chance(0.1):
        line = line.removesuffix(words) + words[0].upper() + words[1:]
    if words and not words.endswith(":") and scope.chance(0.05):
        line += "."
    return line + "  # as agreed" if scope.chance(0.03) else line
