"""Joins a text's sections into one flow: the start, rounds of turns, and the ways to end."""

from thunderpig.lang.check import operations as op
from thunderpig.lang.check import teams
from thunderpig.lang.check.checked import Checked
from thunderpig.lang.check.scope import who_is_out
from thunderpig.lang.check.terms import (
    AGAIN,
    KEPT,
    ME,
    NO,
    NO_ITEMS,
    ONE,
    OUT,
    ROLL,
    ROUND,
    SHOWING,
    SKIPS,
    YES,
    ZERO,
    IfElse,
    Kind,
    Term,
    all_of,
    number,
)
from thunderpig.lang.ir.blocks import Blocks, Exits
from thunderpig.lang.ir.flow import Flow
from thunderpig.lang.ir.instructions import Finish, Label, Ran
from thunderpig.lang.ir.moves import forget_the_last_move
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Command, Time

_STILL_IN = op.COUNT(OUT.value, ZERO)


def whole_game(game: Checked) -> Flow:
    flow, sections, the_end = Flow(game.names), game.sections, Label()
    opening = (game.tokens_each, *game.starting) if game.tokens_each else game.starting
    Blocks(flow, game, Exits(the_end)).lower(opening)
    _section(Time.AT_THE_START, Exits(the_end), flow, game)

    new_round, exits = flow.mark(), Exits(the_end, round_end := Label())
    flow.line = (sections.get(Time.ON_YOUR_TURN) or sections[Time.EACH_ROUND]).line
    flow.add(Ran(flow.line))  # so that endless rounds are blamed on this line
    facts = (each.fact for each in game.outline.contents.every(tree.Known))
    if game.rounds or tree.Fact.THE_ROUND in facts:
        flow.store(ROUND, op.ADD(ROUND.value, ONE))
    if Time.EACH_ROUND in sections:
        _section(Time.EACH_ROUND, exits, flow, game)
        _see_if_it_is_over(flow, game)
        _see_if_it_ends(the_end, flow, game)
    if Time.ON_YOUR_TURN in sections:
        _turns(exits, flow, game)
    flow.mark(round_end)
    _section(Time.AFTER_EACH_ROUND, Exits(the_end, after := Label()), flow, game)
    flow.mark(after)
    is_cut_short = game.outline.can_go_out or game.outline.contents.has_order(Command.END_THE_ROUND)
    if Time.AFTER_EACH_ROUND in sections or is_cut_short:
        _see_if_it_is_over(flow, game)
        _see_if_it_ends(the_end, flow, game)
    if game.rounds:
        flow.line = game.rounds.line
        flow.unless(game.rounds.is_over, new_round)
    else:
        flow.jump(new_round)

    flow.mark(the_end)
    _section(Time.AT_THE_END, Exits(result := Label()), flow, game)
    flow.mark(result)
    _result(flow, game)
    if plan := game.outline.teams:  # whoever wins, their team does
        flow.instructions = [
            each._replace(term=teams.whole_teams(each.term, plan))
            if isinstance(each, Finish)
            else each
            for each in flow.instructions
        ]
    return flow


def _section(time: Time, exits: Exits, flow: Flow, game: Checked) -> None:
    if (section := game.sections.get(time)) is None:
        return
    flow.line = section.line
    if time is not Time.ON_YOUR_TURN:  # any dice are thrown by the first player who is still in
        first_in = IfElse(_STILL_IN, op.FIRST(op.SEATS_FROM(ZERO, OUT.value)), ZERO, Kind.PLAYER)
        flow.store(ME, first_in if game.outline.can_go_out else ZERO)
    if time in (Time.ON_YOUR_TURN, Time.EACH_ROUND):
        for dice in (ROLL, KEPT, SHOWING):
            flow.store(dice, NO_ITEMS)
        if board := game.outline.board:
            forget_the_last_move(flow, board)
    Blocks(flow, game, exits).lower(section.body)
    flow.line = section.line


def _turns(exits: Exits, flow: Flow, game: Checked) -> None:
    contents, me = game.outline.contents, ME.value
    seats_gone = flow.held(ZERO) if contents.has(tree.Reverse) else None
    next_seat = flow.mark()
    if seats_gone:
        _to_the_next_seat(flow)
    else:
        flow.store(ME, ZERO)
    turn, turn_end, next_player, done = flow.mark(), Label(), Label(), Label()
    flow.add(Ran(flow.line))
    if game.outline.can_go_out:
        flow.unless(op.EQUAL(op.OF_SEAT(OUT.value, me), ZERO), next_player)
    if contents.has(tree.Skip):
        skips = op.OF_SEAT(SKIPS.value, me)
        flow.unless(op.MORE(skips, ZERO), playing := Label())
        flow.store(SKIPS, op.WITH_SEAT(SKIPS.value, me, op.SUBTRACT(skips, ONE)))
        flow.jump(next_player)
        flow.mark(playing)
    flow.store(AGAIN, ZERO)
    _section(Time.ON_YOUR_TURN, exits._replace(turn=turn_end), flow, game)
    flow.mark(turn_end)
    _see_if_it_is_over(flow, game)
    _see_if_it_ends(exits.game, flow, game)
    if contents.has_order(Command.ANOTHER_TURN):
        flow.unless(op.EQUAL(AGAIN.value, ZERO), turn)
    flow.mark(next_player)
    counter = seats_gone or ME
    flow.unless(op.LESS(op.ADD(counter.value, ONE), op.PLAYER_COUNT()), done)
    flow.store(counter, op.ADD(counter.value, ONE))
    flow.jump(next_seat if seats_gone else turn)
    flow.mark(done)


def _to_the_next_seat(flow: Flow) -> None:
    """Where play can go the other way, a round carries on from wherever the last one stopped."""
    last = flow.names.beside(ME, "last seat, counted from 1", Kind.NUMBER)
    has_turned = all_of(op.MORE(last.value, ZERO), op.MORE(flow.names.is_reversed.value, ZERO))
    back = op.ADD(op.SUBTRACT(last.value, number(2)), op.PLAYER_COUNT())
    flow.store(
        ME, op.REMAINDER(IfElse(has_turned, back, last.value, Kind.NUMBER), op.PLAYER_COUNT())
    )
    flow.store(last, op.ADD(ME.value, ONE))


def _see_if_it_is_over(flow: Flow, game: Checked) -> None:
    if game.outline.can_go_out:
        _see_if_all_are_out(flow)
        still_in, plan = op.SEATS_FROM(ZERO, OUT.value), game.outline.teams
        if plan is None:
            is_one_left = all_of(op.EQUAL(_STILL_IN, ONE), op.MORE(op.PLAYER_COUNT(), ONE))
            _finish_if(is_one_left, still_in, "The last one in.", flow)
        elif plan.fewest > 1:
            is_one_left = op.EQUAL(op.LENGTH(teams.one_per_team(still_in, plan)), ONE)
            _finish_if(is_one_left, still_in, "The last team in.", flow)
    if goal := game.goal:
        line, flow.line = flow.line, goal.line
        _finish_if(goal.is_reached, goal.leaders, "First to the goal.", flow)
        flow.line = line


def _see_if_it_ends(the_end: Label, flow: Flow, game: Checked) -> None:
    line = flow.line
    for ending in game.endings:
        flow.line = ending.line
        if ending.winners:
            _finish_if(
                ending.is_due, ending.winners, f"That is the rule on line {flow.line}.", flow
            )
        else:
            flow.unless(op.NOT(ending.is_due), the_end)
    flow.line = line


def _see_if_all_are_out(flow: Flow) -> None:
    _finish_if(op.NOT(op.CONTAINS(OUT.value, ZERO)), NO_ITEMS, "Everyone is out.", flow)


def _finish_if(is_over: Term, winners: Term, reason: str, flow: Flow) -> None:
    flow.unless(is_over, onward := Label())
    flow.finish(winners, reason)
    flow.mark(onward)


def _result(flow: Flow, game: Checked) -> None:
    outline = game.outline
    if outline.can_go_out:
        _see_if_all_are_out(flow)
    if outline.can_be_won:  # alone, the best score is not enough
        _finish_if(
            teams.is_one_side(outline.teams), NO_ITEMS, "The game ended without a win.", flow
        )
    ranked_by, lowest_wins = game.ranked_by, outline.lowest_wins
    values: Term = ranked_by.value
    if outline.teams and outline.is_ranked_by_team:
        values = teams.team_totals(ranked_by, outline.teams, game.names)
    best = op.BEST_SEATS(values, who_is_out(outline), YES if lowest_wins else NO)
    flow.finish(
        best, f"The lowest {ranked_by.name}." if lowest_wins else f"The highest {ranked_by.name}."
    )
