"""An exception is written apart from its rule, but the two are an `if` and its `otherwise`.

you score the roll
if it is a 4 you get nothing      (or `you get 10 points instead`)
"""

from collections.abc import Sequence

from thunderpig.lang.mistakes import Mistake, Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.talk import EVERYONE, SCORE, YOU, ZERO, Lines, Talk

_CHANGES = (tree.Gain, tree.Lose, tree.Add, tree.Take, tree.Move)
_NOTHING = (ZERO, tree.Known(tree.Fact.NOTHING))
_GO_ON = tree.Order(tree.Command.GO_ON)
_ALREADY_GIVEN = "The line above is about everyone. Say there who it is for, with `anyone who`."
AS_WELL_OR_INSTEAD = "Does this happen as well as what comes before it, or instead?"


def _named(unit: tree.Name | None, talk: Talk) -> str:
    return (talk.names.counted_by(unit.text) or unit.text) if unit else SCORE.text


def _effect(line: tree.Line, talk: Talk) -> str | None:
    """What it does to you: a move, or the name of a value, with a `-` if that goes down."""
    match line.phrase:
        case tree.Gain(who, tree.Name() as unit) if who == YOU and talk.names.counted_by(unit.text):
            return _named(unit, talk)
        case tree.Lose(who, tree.Name() as unit) if who == YOU and talk.names.counted_by(unit.text):
            return f"-{_named(unit, talk)}"
        case tree.Gain(who, _, unit) if who == YOU:
            return _named(unit, talk)
        case tree.Add(_, tree.Owned(who, name)) if who == YOU:
            return name.text
        case tree.Lose(who, _, unit) if who == YOU:
            return f"-{_named(unit, talk)}"
        case tree.Take(_, tree.Owned(who, name)) if who == YOU:
            return f"-{name.text}"
        case tree.Move():
            return "move"
    return None


def _effects(lines: Sequence[tree.Line], talk: Talk) -> set[str | None]:
    return {_effect(each, talk) for each in lines}


def _is_nothing(line: tree.Line) -> bool:
    return isinstance(line.phrase, tree.Gain | tree.Lose) and line.phrase.amount in _NOTHING


def _denied(exception: tree.Line, talk: Talk) -> set[str]:
    """The effects that an `if` says do not happen."""
    if not isinstance(exception.phrase, tree.If):
        return set()
    denied, said, own = set[str](), talk.sentence, talk.names.own
    for line in exception.body:
        if _is_nothing(line):
            sign = "-" if isinstance(line.phrase, tree.Lose) else ""
            denied |= (
                {sign + name for name in own} if "nothing" in said else {_effect(line, talk) or ""}
            )
    if all(line.phrase != _GO_ON for line in exception.body):
        return denied
    if said & {"move", "stay"}:
        is_about_a_place = any(isinstance(each, tree.Tokens) for each in exception.phrase.walk())
        return denied if is_about_a_place else denied | {"move"}
    names = {_named(talk.unit_said, talk)} if talk.unit_said and "anything" not in said else own
    if "safe" in said or said >= {"not", "lose"}:
        return denied | {f"-{name}" for name in (own if "safe" in said else names)}
    if said & {"not", "no"} and said & {"score", "count", "get", "point", "win"}:
        return denied | names | ({SCORE.text} if "score" in said else set())
    return denied


def cancels(exception: tree.Line, rule: Sequence[tree.Line], talk: Talk) -> bool:
    return bool(rule) and _denied(exception, talk).issuperset(_effects(rule, talk))


def are_changes(rule: Sequence[tree.Line]) -> bool:
    return bool(rule) and all(isinstance(each.phrase, _CHANGES) for each in rule)


def last_changes(above: Sequence[tree.Line]) -> Lines:
    """Those that the last row ends with."""
    start = len(above)
    while (
        start
        and above[start - 1].number == above[-1].number
        and are_changes(above[start - 1 : start])
    ):
        start -= 1
    return tuple(above[start:])


def _otherwise(rule: Lines) -> tree.Line:
    at = Spot(rule[0].number, 0)
    return tree.Line(tree.Otherwise(at=at), rule, at=at)


def _is_a_rule_with_exceptions(line: tree.Line) -> bool:
    return line.phrase == tree.Otherwise() and line.at.column == 0


def _cancels_everyones(exception: tree.Line, rule: tree.Line, talk: Talk) -> bool:
    if rule.phrase != tree.AsThose(EVERYONE):
        return False
    nothings = [each for each in exception.body if _is_nothing(each)]
    return bool(_effects(nothings, talk) & _effects(rule.body, talk) - {None}) or cancels(
        exception, rule.body, talk
    )


def in_place_of_the_last(row: Lines, above: list[tree.Line], talk: Talk, written: str) -> Lines:
    """If the row is an exception to the row above, that is taken out of `above`, to be its `otherwise`."""
    exception, has_others = row[0], bool(above) and _is_a_rule_with_exceptions(above[-1])
    rule = above[-1].body if has_others else last_changes(above)
    question = exception.phrase.question if isinstance(exception.phrase, tree.If) else None
    if above and _cancels_everyones(exception, above[-1], talk):
        raise exception.mistake(_ALREADY_GIVEN)
    if not (rule and question and len(row) == 1):
        if talk.is_instead:
            raise exception.mistake("Instead of what? Write the `if` first, and then `otherwise`.")
        return row
    if not (talk.is_instead or cancels(exception, rule, talk)):
        _refuse_if_unclear(exception, rule, talk, written.strip().rstrip(".!"))
        return row
    if has_others:
        asked = tree.Otherwise(question, at=exception.at)
        return (tree.Line(asked, exception.body, exception.is_inline, at=exception.at), above.pop())
    del above[-len(rule) :]
    return (exception, _otherwise(rule))


def _refuse_if_unclear(exception: tree.Line, rule: Lines, talk: Talk, written: str) -> None:
    """After `score the roll`, a 6 that `is worth 10 points` may be worth 16."""
    is_a_price = talk.sentence & {"worth", "count"} and _effects(exception.body, talk) & _effects(
        rule, talk
    )
    says_but = talk.words[0].text == "but" and are_changes(exception.body)
    if (is_a_price or says_but) and talk.line == exception.number:
        from thunderpig.lang.syntax.printer import printed_lines

        readings = [f"{written} instead", printed_lines((exception,))]
        raise Mistake(AS_WELL_OR_INSTEAD, exception.at, readings, "two-meanings")


def denials_in(row: Lines, talk: Talk) -> set[str]:
    return _denied(row[-1], talk)


def unless_denied(row: Lines, denied: set[str], talk: Talk) -> Lines:
    """The rule may come second: `if you roll a 1 you do not move`, and then `move that many`."""
    return (_otherwise(row),) if denied.issuperset(_effects(row, talk)) else row
