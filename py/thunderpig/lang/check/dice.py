"""Checks the lines that throw dice, or set them aside."""

from collections.abc import Sequence

from thunderpig.lang import limits
from thunderpig.lang.check import operations as op
from thunderpig.lang.check.checked import Action, Assign, Rethrow, SetAside, Throw, in_order
from thunderpig.lang.check.instructions import action_for
from thunderpig.lang.check.outline import Outline
from thunderpig.lang.check.scope import Scope
from thunderpig.lang.check.teams import with_value
from thunderpig.lang.check.terms import ME, ROLL, Term, fixed_number, number
from thunderpig.lang.check.values import list_in, number_in
from thunderpig.lang.syntax import tree

_ABOUT_DICE = (tree.Roll, tree.RollCards, tree.RollTheRest, tree.Reroll, tree.Keep)


@action_for.register
def _roll(phrase: tree.Roll, scope: Scope) -> Action:
    scope.has_rolled, scope.dice_in_the_roll = True, None
    groups = tuple(term for each in phrase.groups for term in _group(each, scope))
    if (fixed := fixed_dice(groups)) and _is_the_only_line_about_dice(scope.outline):
        scope.dice_in_the_roll = sum(fixed[::2])
    return _and_remember(Throw(groups), scope)


def _and_remember(throw: Throw | Rethrow, scope: Scope) -> Action:
    """Each player has a roll of their own, if the text ever asks for one."""
    if (rolls := scope.names.named.get(tree.OWN_ROLL.text)) is None:
        return throw
    if not (scope.in_secret or scope.in_each_player) and _hides_dice(scope.outline):
        return throw  # a roll in the open leaves your secret dice as they are
    remember = Assign(rolls, with_value(rolls, ME.value, ROLL.value, scope))
    return in_order(scope.at.line, throw, remember)


def _hides_dice(outline: Outline) -> bool:
    hidden = (line for line, _ in outline.contents.with_lines(tree.InSecret))
    return any(isinstance(each.phrase, tree.Roll) for each in tree.all_lines(hidden))


def _is_the_only_line_about_dice(outline: Outline) -> bool:
    return sum(len(outline.contents.with_lines(each)) for each in _ABOUT_DICE) == 1


def _group(dice: tree.Dice | tree.OwnDice, scope: Scope) -> tuple[Term, Term]:
    count = number_in(dice.count, scope)
    if isinstance(dice, tree.OwnDice):
        return count, number(_own_kind(dice, scope.outline))
    sides = number_in(dice.sides, scope)
    fixed = fixed_number(sides)
    return count, op.SIDED(sides) if fixed is None else number(limits.sided(fixed))


def _own_kind(dice: tree.OwnDice, outline: Outline) -> int:
    if dice.die not in outline.dice:
        raise dice.mistake(f"Say what is on it first, as in `die {dice.die} has faces 1, 2, 3`.")
    return -1 - list(outline.dice).index(dice.die)


def fixed_dice(groups: Sequence[Term]) -> tuple[int, ...] | None:
    """The throw, if it is the same every time."""
    numbers = [each for each in map(fixed_number, groups) if each is not None]
    return limits.handful(*numbers) if len(numbers) == len(groups) else None


def only_die(outline: Outline) -> int | None:
    """The kind of every die in the text, if they are all alike."""
    sides = (each.sides for each in outline.contents.every(tree.Dice))
    kinds = {each.value if isinstance(each, tree.Number) else None for each in sides}
    kinds |= {_own_kind(each, outline) for each in outline.contents.every(tree.OwnDice)}
    return kinds.pop() if len(kinds) == 1 else None


@action_for.register
def _reroll(phrase: tree.Reroll | tree.RollTheRest, scope: Scope) -> Action:
    faces = _faces(phrase.dice, scope) if isinstance(phrase, tree.Reroll) else None
    if not scope.has_rolled:
        raise phrase.mistake("Which dice? An earlier line must `roll` some.", "nothing-rolled")
    return _and_remember(Rethrow(faces), scope)


@action_for.register
def _keep(phrase: tree.Keep, scope: Scope) -> Action:
    return SetAside(_faces(phrase.dice, scope))


def _faces(dice: Sequence[tree.Expression], scope: Scope) -> Term:
    """Those in the roll that are meant: `the 1s` is every 1, and `a 1` is one of them."""
    wanted = (
        op.AMONG(ROLL.value, list_in(each, scope))
        if isinstance(each, tree.Plural)
        else list_in(each, scope)
        for some in dice
        for each in tree.items_of(some)
    )
    return op.TAKEN(ROLL.value, *wanted)
