"""From a text to a class of game."""

from functools import lru_cache
from typing import cast

from thunderpig.lang.backends.python import python_for
from thunderpig.lang.check.checked import Checked
from thunderpig.lang.check.game import check
from thunderpig.lang.check.rows.worths import with_worths
from thunderpig.lang.check.sit_or_stand import sit_or_stand
from thunderpig.lang.check.terms import SCORES
from thunderpig.lang.design import Design
from thunderpig.lang.designed import Designed
from thunderpig.lang.ir.instructions import Ask, Store
from thunderpig.lang.ir.program import Program, lower
from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.runtime.machine import Code
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import singular_of
from thunderpig.lang.syntax.reading import read
from thunderpig.lang.text import rules_text

_HORIZON_ON_A_BOARD = 12


def compile_rules(text: str | bytes) -> type[Designed]:
    """The game that a rules text describes: call it as you would `Pig`. Raises BadRules."""
    return _compiled(rules_text(text))


@lru_cache(maxsize=16)
def tree_of(text: str) -> tuple[tree.Rules, tuple[Mistake, ...]]:
    """With the mistakes found in reading it. Warnings and fixes use the tree that was compiled."""
    mistakes: list[Mistake] = []
    return read(text, mistakes), tuple(mistakes)


@lru_cache(maxsize=32)
def _compiled(text: str) -> type[Designed]:
    rules, mistakes = tree_of(text)
    checked = check(rules, list(mistakes))
    program = lower(checked)
    code = Code(program, python_for)
    return _game_class(_design(text, checked, program), checked, code)


def _design(text: str, checked: Checked, program: Program) -> Design:
    outline = checked.outline
    unit = outline.in_place_of_points or outline.added_up_as_points or "points"
    blocks = (*outline.sections.values(), *outline.rules.values(), *outline.row_plan.rules.values())
    blocks += tuple(line for line, _ in outline.contents.with_lines(tree.EventCard))
    names = checked.names
    named = (name for name, each in names.named.items() if each not in names.of_rows)
    return Design(
        text=text,
        title=outline.title,
        notes=outline.notes,
        colour=outline.looks[tree.Aspect.COLOUR],
        emblem=outline.looks[tree.Aspect.EMBLEM],
        setting_lines=outline.setting_lines,
        dice=outline.dice,
        board=outline.board,
        names=(*named, *outline.settings, *outline.dice, *outline.board_names),
        lines_of_play=frozenset(
            line.number for each in blocks for line in tree.all_lines(each.body)
        ),
        keeps_score=any(
            isinstance(each, Store) and each.variable == SCORES for each in program.code
        ),
        scored_in=(singular_of(unit), unit),
        can_go_out=outline.can_go_out,
        sit_or_stand=None if outline.teams else sit_or_stand(checked),
        teams=outline.teams,
        cards=outline.cards.described(text) if outline.cards else None,
        rows=tuple(
            with_worths(row, outline.row_plan, text) for row in outline.row_plan.rows.values()
        ),
    )


def _game_class(design: Design, checked: Checked, code: Code) -> type[Designed]:
    outline, prompts = checked.outline, (stop.prompt for stop in code.program.stops)
    members = {
        "design": design,
        "_code": code,
        "_names": checked.names,
        "title": design.title,
        "player_counts": outline.player_counts,
        "settings": tuple(outline.settings.values()),
        "low_score_leads": outline.lowest_wins
        and (checked.ranked_by == SCORES or bool(outline.added_up_as_points)),
        "has_choices": any(isinstance(each, Ask) and each.what != "roll" for each in prompts),
        "has_secrets": any(
            isinstance(stop.prompt, Ask) and stop.prompt.is_secret for stop in code.program.stops
        ),
        "horizon": _HORIZON_ON_A_BOARD if design.board else None,
        "definition": {"rules": design.text},
    }
    return cast("type[Designed]", type("Designed", (Designed,), members))
