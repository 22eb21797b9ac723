"""Lowers a checked game to a program: its instructions, and what is kept wherever they wait."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from thunderpig.lang.board import NO_TOKEN
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.checked import Block, Checked
from thunderpig.lang.check.terms import (
    ASKED,
    COUNTS,
    ME,
    OUT,
    ROLL,
    SCORES,
    STEP,
    Constant,
    Kind,
    Variable,
)
from thunderpig.lang.ir.blocks import Blocks, Exits
from thunderpig.lang.ir.detail import Detail, detail_seen_by
from thunderpig.lang.ir.dice import tells_dice_apart
from thunderpig.lang.ir.flow import Flow
from thunderpig.lang.ir.graph import Graph
from thunderpig.lang.ir.instructions import Ask, Finish, Instruction, Label, Store, term_of
from thunderpig.lang.ir.liveness import Variables, live_before
from thunderpig.lang.ir.rounds import whole_game
from thunderpig.lang.ir.work import TO_RESUME, costed
from thunderpig.lang.syntax import tree

if TYPE_CHECKING:
    from thunderpig.lang.ir.secrets import Secrets
    from thunderpig.lang.ir.spills import Spills

_EMPTY_AT_FIRST = (Kind.LIST, Kind.PLAYERS, Kind.SQUARES, Kind.TOKENS, Kind.DICE)
_BLANKS = {Kind.PLAYER: None, Kind.TOKEN: NO_TOKEN} | dict.fromkeys(_EMPTY_AT_FIRST, ())


class Stop(NamedTuple):
    """A place where the game waits, or ends. Each state has ME, SCORES and what is asked, then `kept`."""

    place: int
    prompt: Ask | Finish
    kept: Sequence[Variable]
    secrets: "Secrets" = MappingProxyType({})


class Resume(NamedTuple):
    """A place where a stretch starts, and where the work done so far is paid for."""

    place: int
    line: int
    is_loop: bool
    kept: Sequence[Variable]


class Program(NamedTuple):
    blanks: Sequence[Store]  # to be run before the first instruction
    code: Sequence[Instruction | None]  # None for one that is not needed
    costs: Sequence[int]
    stops: Sequence[Stop]
    resumes: Sequence[Resume]
    strategies: Mapping[str, Sequence[Instruction]]
    at_choices: Sequence[Variable]  # what strategies look at, which every choice keeps first
    detail: Detail
    spills: "Spills | None" = None


def lower(game: Checked) -> Program:
    flow = whole_game(game)
    pairs = [costed(each) for each in flow.instructions]
    code, costs = [each for each, _ in pairs], [cost for _, cost in pairs]
    strategies = {name: _strategy(block, game) for name, block in game.strategies.items()}
    graph, variables = Graph(code, costs), Variables()

    in_every_state = variables.bits((ME, SCORES))
    always = in_every_state | variables.bits(_shown(game))
    looked_at = 0
    for instruction in (each for strategy in strategies.values() for each in strategy):
        looked_at |= variables.read_by(term_of(instruction))
    looked_at &= ~(in_every_state | variables.bits((ASKED,)))
    live = live_before(code, graph, variables, always, looked_at)

    def kept(first: int, others: int) -> list[Variable]:
        return [*variables.listed(first), *variables.listed(others & ~(first | in_every_state))]

    stops, from_the_step = [], variables.bits((STEP, ASKED))
    for place in sorted(graph.order):
        if isinstance(prompt := code[place], Finish):
            stops.append(Stop(place, prompt, kept(0, always)))
        elif isinstance(prompt, Ask):
            first = 0 if prompt.what == "roll" else looked_at
            stops.append(
                Stop(place, prompt, kept(first, always | (live[place + 1] & ~from_the_step)))
            )
    spills = None
    if flow.in_secret:
        stops, spills = _with_secrets(stops, flow, graph)
    needed = [each if _is_needed(each, place, live) else None for place, each in enumerate(code)]
    costs = [cost if each else 0 for each, cost in zip(needed, costs, strict=True)]
    for place in graph.resumes:
        costs[place] += TO_RESUME
    return Program(
        [_blank(each) for each in variables.listed(live[0] | in_every_state)],
        needed,
        costs,
        stops,
        [Resume(n, code[n].line, n in graph.loops, kept(0, live[n])) for n in graph.resumes],
        strategies,
        variables.listed(looked_at),
        _detail(game, needed, stops),
        spills=spills,
    )


def _with_secrets(stops: Sequence[Stop], flow: Flow, graph: Graph) -> tuple[list[Stop], "Spills"]:
    from thunderpig.lang.ir.secrets import (  # most games have none
        ALWAYS_SEEN,
        secrecy_of,
        secrets_before,
    )
    from thunderpig.lang.ir.spills import spills_in

    in_sight = {*ALWAYS_SEEN, *flow.names.of_rows}
    before = secrets_before(flow.instructions, graph, flow.in_secret, in_sight)
    return [
        stop._replace(secrets={**secrets, ASKED: secrecy_of(stop.prompt.term, secrets)})
        for stop in stops
        for secrets in [before[stop.place]]
    ], spills_in(flow.instructions, before, flow.in_secret, in_sight)


def _strategy(block: Block, game: Checked) -> list[Instruction]:
    Blocks(flow := Flow(game.names), game, Exits(Label())).lower(block)
    return [costed(each)[0] for each in flow.instructions]


def _shown(game: Checked) -> list[Variable]:
    """What a table shows at all times, whether or not it can still matter."""
    shown = [each for each in game.names.named.values() if each.is_each]
    shown += [game.names.named[row.held_in] for row in game.outline.row_plan.rows.values()]
    if game.outline.can_go_out:
        shown.append(OUT)
    if game.outline.board:
        shown.append(COUNTS)
    for pile in game.names.cards.piles.values() if game.names.cards else ():
        shown += [pile.cards, pile.discards]
        shown += [pile.suit] if game.outline.cards and game.outline.cards.follows_a_suit else []
    if game.names.cards and game.outline.contents.has(tree.InSecret):
        shown.append(game.names.cards.face_down)
    return shown


def _is_needed(instruction: Instruction, place: int, live: Mapping[int, int]) -> bool:
    if place not in live:
        return False
    if isinstance(instruction, Store) and instruction.is_harmless:
        return bool(live[place + 1] >> instruction.variable.number & 1)
    return True


def _blank(variable: Variable) -> Store:
    blank = Constant(0 if variable == ME else _BLANKS.get(variable.kind, 0), variable.kind)
    return Store(1, variable, op.FOR_EVERY_SEAT(blank) if variable.is_each else blank)


def _detail(game: Checked, code: Sequence[Instruction | None], stops: Sequence[Stop]) -> Detail:
    if tells_dice_apart(game):
        return Detail(tells_dice_apart=True)
    if any(ROLL in stop.kept for stop in stops):  # one throw could not then stand for another
        return Detail()
    return detail_seen_by(term for each in code if each and (term := term_of(each)))
