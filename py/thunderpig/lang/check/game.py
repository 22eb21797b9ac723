"""Checks a whole text, pass by pass."""

from typing import TYPE_CHECKING

from thunderpig.lang.check import (  # noqa: F401 - each registers its phrases
    changes,
    choosing,
    dice,
    secrets,
    team_values,
)
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.blocks import block
from thunderpig.lang.check.boards import moves, values  # noqa: F401
from thunderpig.lang.check.by_choice import plan_copies
from thunderpig.lang.check.checked import Assign, Block, Checked, Section, Statement
from thunderpig.lang.check.endings import goal, last_round, ranked_by
from thunderpig.lang.check.kinds import settle_names
from thunderpig.lang.check.last_choice import LastChoice
from thunderpig.lang.check.names import Names
from thunderpig.lang.check.outline import Outline
from thunderpig.lang.check.rows.changes import blank_rows, check_boxes, endings
from thunderpig.lang.check.rows.values import declare_rows
from thunderpig.lang.check.rules import check_rules_can_be_written_out
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.terms import COUNTS
from thunderpig.lang.check.values import number_in
from thunderpig.lang.mistakes import BadRules, Mistake, Noting, Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Time

if TYPE_CHECKING:
    from thunderpig.lang.check.cards.game import WithCards

_IN_A_ROUND = (Time.EACH_ROUND, Time.ON_YOUR_TURN, Time.AFTER_EACH_ROUND)


def check(rules: tree.Rules, mistakes: list[Mistake]) -> Checked:
    """`mistakes` are those found in reading it. Raises BadRules."""
    outline = Outline(rules, mistakes)
    if mistakes:  # whatever else was found now would mostly follow from these
        raise BadRules(mistakes)
    check_rules_can_be_written_out(outline)
    names, last_choice = Names(), LastChoice(outline)
    declare_rows(Scope(outline, names, last_choice, mistakes))
    cards = _part_for_cards() if outline.cards else None
    if outline.has_kinds:
        from thunderpig.lang.check.boards.kinds import tokens  # noqa: F401 - it registers its phrases
    settle_names(Scope(outline, names, last_choice, mistakes))

    scope = Scope(outline, names, last_choice, mistakes, has_you=False, has_they=False)
    plan_copies(scope)
    tokens_each = _tokens_each(scope)
    starting = block(outline.starting, scope)
    starting = (*blank_rows(scope), *starting)
    sections = {time: _section(time, scope) for time in Time if time in outline.sections}
    # These may use a `they` or a choice from anywhere in play.
    with scope.changed(has_they=outline.contents.has(tree.ChoosePlayer)):
        rounds, first_to = last_round(scope), goal(scope)
        ends_when = tuple(endings(scope))
    if cards:
        starting, sections, first_to = cards(starting, sections, first_to, scope)
    if outline.contents.has(tree.WinsIf, tree.Catch):
        from thunderpig.lang.check.boards.kinds.goals import with_token_goals

        first_to = with_token_goals(first_to, scope)
    ranking = ranked_by(scope)
    check_boxes(scope)
    _check_unused_rules(scope)
    strategies = {name: _strategy(line, scope) for name, line in outline.strategies.items()}
    if not mistakes:
        mistakes += _rolls_never_made(outline)
    if mistakes:
        raise BadRules(mistakes)
    only_die = dice.only_die(outline)
    return Checked(
        outline,
        names,
        tokens_each,
        starting,
        sections,
        rounds,
        first_to,
        ranking,
        strategies,
        only_die,
        endings=ends_when,
    )


def _part_for_cards() -> "WithCards":
    from thunderpig.lang.check.cards.game import with_cards  # most games have none

    return with_cards


def _tokens_each(scope: Scope) -> Statement | None:
    outline = scope.outline
    if not outline.board:
        return None
    if outline.has_kinds:
        from thunderpig.lang.check.boards.kinds import gaits, tokens

        gaits.check_gaits(scope)
        at = outline.contents.every(tree.Lineup)[0].at
        with Noting(scope.mistakes, at):
            return Statement(at.line, Assign(COUNTS, tokens.lined_up(scope)))
        return None
    usual = tree.Name("tokens") if "tokens" in outline.settings else tree.Number(1)
    supply = outline.supply or tree.Supply(
        usual, at=Spot(outline.setting_lines.get("tokens", 1), 1)
    )
    with Noting(scope.mistakes, supply.at):
        return Statement(
            supply.at.line, Assign(COUNTS, op.SUPPLIES(number_in(supply.count, scope)))
        )
    return None


def _section(time: Time, scope: Scope) -> Section:
    line, is_turn = scope.outline.sections[time], time is Time.ON_YOUR_TURN
    has_you = is_turn or scope.outline.player_counts[-1] == 1
    with scope.changed(
        has_you=has_you, has_they=False, in_turn=is_turn, in_round=time in _IN_A_ROUND
    ):
        return Section(line.number, block(line.body, scope))


def _check_unused_rules(scope: Scope) -> None:
    """A rule that nothing does yet is still checked, as if it were done in a loop in a turn."""
    for name, rule in scope.outline.rules.items():
        if name not in scope.rules_done:
            with scope.changed(
                has_you=True, has_they=True, in_turn=True, in_round=True, in_loop=True
            ):
                block(rule.body, scope)


def _strategy(line: tree.Line, scope: Scope) -> Block:
    with scope.changed(in_strategy=True, has_you=True, choice=None):
        return block(line.body, scope)


def _rolls_never_made(outline: Outline) -> list[Mistake]:
    if outline.contents.has(tree.Roll, tree.RollCards):
        return []
    uses = [each for each in outline.contents.every(tree.Known) if each.fact is tree.Fact.THE_ROLL]
    advice = "Nothing is ever rolled. Put `roll 1 die` before this line."
    return [each.mistake(advice, "nothing-rolled") for each in uses[:1]]
