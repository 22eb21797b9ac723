"""What the headings about cards add to a game: filling the piles, the deal, and ways to end."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from thunderpig.lang.check import operations as op
from thunderpig.lang.check.blocks import block
from thunderpig.lang.check.cards import moving, values  # noqa: F401 - each registers its phrases
from thunderpig.lang.check.cards.drawing import ending_if_empty
from thunderpig.lang.check.cards.events import check_unused_events
from thunderpig.lang.check.cards.places import places_of, plan_of, steps, when_full
from thunderpig.lang.check.checked import Assign, Block, Goal, Section, Statement
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.teams import all_together, whole_teams
from thunderpig.lang.check.terms import SCORES, Each, Gather, Kind
from thunderpig.lang.check.values import of_seat
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Time, WhenEmpty

Parts: TypeAlias = tuple[Block, dict[Time, Section], Goal | None]
WithCards: TypeAlias = Callable[[Block, dict[Time, Section], Goal | None, Scope], Parts]


def with_cards(
    starting: Block, sections: dict[Time, Section], goal: Goal | None, scope: Scope
) -> Parts:
    check_unused_events(scope)
    opening = (*_filled(scope), *starting, *_dealt(scope))
    return opening, _with_their_endings(sections, scope), goal or _empty_hand_goal(scope)


def _filled(scope: Scope) -> Block:
    plan, piles = plan_of(scope), places_of(scope).piles
    return tuple(
        Statement(plan.lines[name].number, Assign(piles[name].cards, when_full(name, scope)))
        for name in piles
    )


def _dealt(scope: Scope) -> Block:
    deals = scope.outline.contents.with_lines(tree.DealFirst)
    return block([tree.Line(each.deal, at=line.at) for line, each in deals], scope)


def _with_their_endings(sections: Mapping[Time, Section], scope: Scope) -> dict[Time, Section]:
    """A game that ends with its pile does so before another turn or round can begin."""
    plan, changed, checks = plan_of(scope), dict(sections), list[Statement]()
    for name, line in plan.when_empty.items():
        if plan.when_it_is_empty(name) is WhenEmpty.GAME_ENDS:
            with scope.changed(at=line.at):
                checks += steps(scope, ending_if_empty(name, scope))
    for time in sections.keys() & {Time.EACH_ROUND, Time.ON_YOUR_TURN}:
        changed[time] = sections[time]._replace(body=(*checks, *sections[time].body))
    hand, seat = places_of(scope).hand, scope.names.hidden(Kind.PLAYER)
    for line, _ in scope.outline.contents.with_lines(tree.MostCardsWins):
        if _has_hands(line, scope) and hand:
            held = of_seat(hand, seat.value)
            if teams := scope.outline.teams:  # teammates have one score
                held = all_together(hand, whole_teams(seat.value, teams), scope.names)
            sizes = op.LENGTH(held)
            count = Assign(SCORES, Each(Gather.COLLECT, seat, op.EVERY_SEAT(), sizes, Kind.NUMBER))
            end = changed.get(Time.AT_THE_END, Section(line.number, ()))
            changed[Time.AT_THE_END] = end._replace(body=(*end.body, Statement(line.number, count)))
    return changed


def _has_hands(line: tree.Line, scope: Scope) -> bool:
    if not (has_hands := plan_of(scope).fills_hands):
        advice = "Nobody has a hand yet. Add a line like `everyone starts with 5 cards`."
        scope.mistakes.append(line.mistake(advice, "no-hands"))
    return has_hands


def _empty_hand_goal(scope: Scope) -> Goal | None:
    hand, seat = places_of(scope).hand, scope.names.hidden(Kind.PLAYER)
    for line, _ in scope.outline.contents.with_lines(tree.EmptyHandWins):
        if _has_hands(line, scope) and hand:
            is_empty = op.IS_EMPTY(of_seat(hand, seat.value))
            there = Each(Gather.KEEP, seat, scope.everyone(), is_empty, Kind.PLAYERS)
            return Goal(line.number, op.NOT(op.IS_EMPTY(there)), there)
    return None
