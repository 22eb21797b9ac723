"""From a text to a class of game."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice
from types import CodeType
from typing import cast

from thunderpig.core.errors import BadRecord
from thunderpig.core.text import decoded
from thunderpig.lang import limits
from thunderpig.lang.design import Compiled, Design
from thunderpig.lang.designed import Designed
from thunderpig.lang.emit import SCORES, Emitter, strategy_source
from thunderpig.lang.expressions import is_the_roll
from thunderpig.lang.flow import Flow, TooLong
from thunderpig.lang.lines import read_lines
from thunderpig.lang.mistakes import BadRules, Mistake
from thunderpig.lang.names import find_names
from thunderpig.lang.outline import Outline
from thunderpig.lang.program import Program
from thunderpig.lang.slots import Slots
from thunderpig.lang.throws import Sight

_HORIZON_ON_A_BOARD = 12


def rules_text(data: str | bytes) -> str:
    """Raises BadRules if it is not text, or is past the limit."""
    too_long = BadRules([Mistake("These rules are longer than 64 KB, the limit.", 1, 1)])
    if len(data) > limits.FILE_BYTES:
        raise too_long
    try:
        text = decoded(data)
    except BadRecord:
        raise BadRules(
            [Mistake("This is not plain text. Save it as text, in UTF-8.", 1, 1)]
        ) from None
    if len(text.encode(errors="replace")) > limits.TEXT_BYTES:
        raise too_long
    return text


def compile_rules(text: str | bytes) -> type[Designed]:
    """The game that a rules text describes: call it as you would `Pig`. Raises BadRules."""
    return _compiled(rules_text(text))


@lru_cache(maxsize=32)
def _compiled(text: str) -> type[Designed]:
    design = _design(text)
    outline = design.outline
    members = {
        "design": design,
        "title": outline.title,
        "player_counts": outline.player_counts,
        "settings": tuple(outline.settings.values()),
        "low_score_leads": outline.lowest_wins,
        "has_choices": any(stop.ask.what not in ("roll", "over") for stop in design.stops),
        "horizon": _HORIZON_ON_A_BOARD if outline.board else None,
        "definition": {"rules": text},
    }
    return cast("type[Designed]", type("Designed", (Designed,), members))


def _design(text: str) -> Design:
    mistakes: list[Mistake] = []
    lines = read_lines(text, mistakes)
    outline, slots = Outline(lines, mistakes), Slots()
    if mistakes:  # whatever else was found now would mostly follow from these
        raise BadRules(mistakes)
    program = Program(outline, slots, mistakes)
    find_names(program, mistakes)
    try:
        flow = program.game()
        strategies = {name: program.strategy(name) for name in outline.strategies}
    except TooLong as mistake:
        mistakes.append(mistake)
    if not mistakes and all(line.node.kind != "roll" for line in outline.lines):
        advice = "Nothing is ever rolled. Put `roll 1 die` before this line."
        places = (
            (line, node) for line in outline.lines for node in line.node.walk() if is_the_roll(node)
        )
        mistakes += [Mistake(advice, node.column, line.number) for line, node in islice(places, 1)]
    if mistakes:
        raise BadRules(mistakes)

    looked_at = {
        slot for each in strategies.values() for step in each.instructions for slot in step.reads
    }
    at_choices = sorted(looked_at - {SCORES})
    shown = [each.slot for each in slots.named.values() if each.each]
    shown += [slots.out.slot] if outline.uses("out") else []
    shown += [slots.tokens.slot] if outline.board else []
    emitter = Emitter(flow, shown, at_choices)
    # One throw can stand for others only if no state remembers it.
    is_remembered = any(slots.roll.slot in stop.slots for stop in emitter.stops)
    is_partly_seen = program.faces_seen is not None and not is_remembered
    sight = (
        Sight(frozenset(program.faces_seen or ()), program.is_total_seen)
        if is_partly_seen
        else Sight()
    )

    @cache
    def compiled(tracing: bool) -> Compiled:
        return _python(emitter, slots, strategies, at_choices, tracing)

    keeps_score = any(each.sets == SCORES for each in flow.instructions)
    return Design(
        text, outline, slots, emitter.stops, emitter.resumes, sight, keeps_score, compiled
    )


def _python(
    emitter: Emitter,
    slots: Slots,
    strategies: Mapping[str, Flow],
    at_choices: Sequence[str],
    tracing: bool,
) -> Compiled:
    lines = list(emitter.functions(slots.variables, tracing=tracing))
    has_only_labels = all(stop.ask.what in ("roll", "over", "label") for stop in emitter.stops)
    for number, flow in enumerate(strategies.values()):
        lines += strategy_source(flow, number, at_choices, has_only_labels=has_only_labels)
    code: CodeType = compile("\n".join(python for python, _ in lines), Compiled.FILE, "exec")
    return Compiled(code, [line for _, line in lines])
