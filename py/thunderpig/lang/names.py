"""Finds the names that a text makes, and works out what kind of thing each one holds."""

from collections.abc import Iterator
from contextlib import suppress

from thunderpig.lang.expressions import (
    FACE,
    LIST,
    NUMBER,
    PLAYER,
    PLAYERS,
    Expressions,
    NotKnownYet,
)
from thunderpig.lang.lines import Line
from thunderpig.lang.mistakes import Mistake, closest
from thunderpig.lang.parser import Node
from thunderpig.lang.slots import ON_A_BOARD, Kind

_MAKERS = ("set", "choose_one", "choose_some", "each_item")
_OF_THE_MOVE = {
    "token": Kind.TOKEN,
    "landing": Kind.SQUARE,
    "origin": Kind.SQUARE,
    "distance": NUMBER,
    "path": Kind.SQUARES,
}
_LOOKS_INSIDE = ("measure", "extremes", "count", "every", "item")


def find_names(compiler: Expressions, mistakes: list[Mistake]) -> None:
    outline, slots = compiler.outline, compiler.slots
    lines = [*outline.starting, *outline.lines]
    made = [
        (line, place)
        for line in lines
        if line.node.kind in _MAKERS and (place := _place_made(line.node))
    ]
    if outline.board:
        _name_the_move(compiler, lines, {_name_in(place).text for _, place in made})
    for line, place in made:
        if outline.board and (area := _name_in(place)).text in outline.board.areas:
            advice = f"`{area.text}` is an area of the board. Pick another name."
            mistakes.append(Mistake(advice, area.column, line.number))
        elif _name_in(place).text not in outline.settings:
            slots.declare(_name_in(place).text, each=place.kind != "NAME")
    _flag_slips(compiler, lines, made, mistakes)

    as_lists = {name for line in lines for name in _used_as_lists(line.node)}
    waiting = [
        (line, _name_in(place).text) for line, place in made if _name_in(place).text in slots.named
    ]
    for _ in range(len(slots.named) + 1):
        before = [each.kind for each in slots.variables]
        for line, name in waiting:
            with suppress(NotKnownYet, Mistake):  # a mistake is reported when the line is compiled
                kind = _kind_made(compiler, line, name in as_lists)
                if name != "score":
                    slots.named[name].kind = _either(slots.named[name].kind, kind)
        if before == [each.kind for each in slots.variables]:
            break
    for variable in slots.variables:
        variable.kind = variable.kind or (LIST if variable.name in as_lists else NUMBER)
    compiler.choice, compiler.faces_seen, compiler.is_total_seen = None, set(), False


def _name_the_move(compiler: Expressions, lines: list[Line], made: set[str]) -> None:
    """Names such as `landing` come with a board, unless the text has its own use for them."""
    outline, slots = compiler.outline, compiler.slots
    used = {node.text for line in lines for node in line.node.walk() if node.kind == "NAME"}
    taken = {*made, *outline.settings, *outline.board_names} - {"token"}
    for name, kind in _OF_THE_MOVE.items():
        if name not in taken and name in {*used, "token", "landing"}:
            slots.of_the_move[name] = slots.declare(name, each=False)
            slots.of_the_move[name].kind = kind
    if any(
        line.node.kind == "choose_piece" and "square" in line.node.parts[0].text for line in lines
    ):
        slots.declare("square", each=False).kind = Kind.SQUARE


def pool_of(node: Node) -> Node:
    """What a `choose` or a `for each` takes its items from."""
    return node.parts[2 if node.kind == "choose_some" else 1]


def _place_made(node: Node) -> Node | None:
    place = node.parts[node.kind == "choose_some"]
    return None if place.kind == "THING" else place


def _name_in(place: Node) -> Node:
    return place if place.kind == "NAME" else place.parts[place.kind == "owned"]


def _kind_made(compiler: Expressions, line: Line, is_used_as_list: bool) -> Kind:
    node = line.node
    if node.kind != "set":
        return kind_chosen(compiler, node)
    value = node.parts[1]
    if (value.kind, value.text) == ("KNOWN", "choice"):
        earlier = [each.node for each in compiler.outline.lines if each.number <= line.number]
        choices = [each for each in earlier if each.kind in ("choose_one", "choose_some")]
        return kind_chosen(compiler, choices[-1]) if choices else NUMBER
    # `set point to the roll` means its total, unless `point` is looked into as a list.
    if value.kind == "KNOWN" and value.text in ("roll", "kept dice") and not is_used_as_list:
        return compiler.face
    return compiler.code(value).kind


def kind_chosen(compiler: Expressions, node: Node) -> Kind:
    if node.kind == "choose_some":
        return LIST
    pool = pool_of(node)
    if pool.kind == "range":
        return NUMBER
    one_of = {
        PLAYERS: PLAYER,
        **dict.fromkeys((Kind.SQUARE, Kind.SQUARES), Kind.SQUARE),
        **dict.fromkeys((Kind.TOKEN, Kind.TOKENS), Kind.TOKEN),
    }
    return one_of.get(compiler.code(pool).kind, compiler.face)


def _either(known: Kind | None, new: Kind) -> Kind:
    if known in (None, new):
        return new
    if {known, new} & {PLAYER, PLAYERS}:
        return known or new
    if {known, new} & {*ON_A_BOARD}:
        order = (Kind.SQUARES, Kind.SQUARE, Kind.TOKENS, Kind.TOKEN)
        return (
            known if known is Kind.TOKEN else next(each for each in order if each in (known, new))
        )
    return LIST if LIST in (known, new) else FACE


def _used_as_lists(line: Node) -> Iterator[str]:
    for node in line.walk():
        inside: Node | None = None
        if node.kind in _LOOKS_INSIDE and not node.parts[0].text.startswith(("total", "sum")):
            inside = node.parts[-1]
        elif node.kind in ("without", "keep", "reroll"):
            inside = node.parts[0]
        elif node.kind == "motion" and "B_ONE_OF" in (kinds := [each.kind for each in node.parts]):
            inside = node.parts[kinds.index("B_ONE_OF") + 1]
        elif node.kind in _MAKERS[1:]:
            inside = pool_of(node)
        elif node.kind == "compare" and node.parts[1].kind == "COMPARES":
            verb = node.parts[1].text
            inside = (
                node.parts[2]
                if verb.endswith(" in")
                else node.parts[0]
                if " ha" in f" {verb}"
                else None
            )
        elif node.kind == "quality" and node.parts[2].text in ("empty", "double", "all same"):
            inside = node.parts[0]
        if (
            inside
            and inside.kind in ("NAME", "owned", "owned_by")
            and all(each.kind != "CROWD" for each in inside.parts)
        ):
            yield _name_in(inside).text


def _flag_slips(
    compiler: Expressions, lines: list[Line], made: list[tuple[Line, Node]], mistakes: list[Mistake]
) -> None:
    """`set your scroe to 0` makes a new name. If it is used nowhere else, it was a slip."""
    mentions = [node.text for line in lines for node in line.node.walk() if node.kind == "NAME"]
    names = compiler.slots.named.keys()
    for line, place in made[: len(made) if len(names) < 100 else 0]:
        name = _name_in(place)
        others = (
            each
            for each in names - {name.text}
            if each.rstrip("0123456789") != name.text.rstrip("0123456789")
        )
        is_lone = mentions.count(name.text) == 1 and name.text != "score" and len(name.text) > 3
        if is_lone and (meant := closest(name.text, others)):
            mistakes.append(
                Mistake(
                    f"`{name.text}` is used nowhere else. Did you mean `{meant}`?",
                    name.column,
                    line.number,
                )
            )
