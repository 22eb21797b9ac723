"""Rolling dice, and doing things with them."""

from collections.abc import Callable, Sequence

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.values import (
    THE_DICE,
    best_die,
    difference,
    needs_one_throw,
    product,
)
from thunderpig.lang.syntax.english.talk import (
    COIN,
    EVERYONE,
    ONE,
    SCORE,
    THE_KEPT_DICE,
    THE_ROLL,
    YOU,
    YOUR_TEAM,
    Lines,
    Talk,
    lines,
)
from thunderpig.lang.syntax.tree import Expression, Extreme, Gauge

_SIX = tree.Number(6)
_AGAIN = "(again [once|one time]|one more time|once more|a second time)"

fixed("dice_count", {tree.Number(2): "both|pair of|couple of"})
same("dice_count", "<value>", "(all|your) <figure>")


@phrase(
    "dice",
    "[<dice_count:count>] [normal|ordinary|regular|more|extra] dice",
    "[<dice_count:count>] <figure:sides> [-] sided dice",
    "[<dice_count:count>] dice (with|that have) <term:sides> (side|face)",
    "[<dice_count:count>] <die_size:sides> [dice]",
    "(another|one more|second|your) dice",
)
def _dice(talk: Talk, count: Expression = ONE, sides: Expression = _SIX) -> tree.Dice:
    return tree.Dice(count, sides)


@phrase("die_size", "<size>")
def _size(talk: Talk, size: str) -> tree.Number:
    return tree.Number(int(size))


@phrase("dice", "[<dice_count:count>] <own_die> [dice]")
def _own_dice(talk: Talk, own_die: tree.Name, count: Expression = ONE) -> tree.OwnDice:
    return tree.OwnDice(count, own_die.text)


@phrase("handful", "<dice> [(and|,) ~roll! <handful>]")
def _handful(talk: Talk, dice: tree.Dice, handful: Sequence[tree.Dice] = ()) -> Sequence[tree.Dice]:
    return [dice, *handful]


def rolls(talk: Talk, roll: tree.Roll) -> Lines:
    def do() -> Lines:
        talk.rolled(roll)
        return lines(roll)

    is_your_own = talk.subject == YOUR_TEAM  # it is you who rolls for it
    return talk.as_you(YOU if is_your_own else talk.subject, do)


def same_dice(talk: Talk) -> tree.Roll:
    if talk.dice is None or any(each != talk.dice for each in talk.other_dice):
        raise Mistake("Which dice? Say how many, as in `roll 2 dice`.")
    return tree.Roll(talk.dice.groups)


@phrase("deed", f"roll [it|them|{THE_DICE}] {_AGAIN}", "reroll [it|them|the dice]", "re - roll")
@phrase("deed", "(get|have|take) (another|an extra|one more|a bonus|a free) roll")
def _roll_again(talk: Talk) -> Lines:
    if talk.on_a_tie and talk.is_several and "tied" in talk.sentence and not talk.is_for_two:
        raise Mistake("After a tie, it is everyone who rolls again. Say `everyone rolls again`.")
    if talk.on_a_tie and talk.everyone_rolled and talk.subject == YOU and talk.they != YOU:
        with talk.supposing(subject=tree.EachTeam() if talk.have_teams_rolled else EVERYONE):
            return rolls(talk, same_dice(talk))
    if not talk.is_last_deed or not talk.in_turn or talk.on_a_tie:
        return rolls(talk, same_dice(talk))
    commands = [tree.Command.START_AGAIN] if talk.in_repeat else []
    command = talk.either(
        "Is that a whole new turn, or only a new roll?", *commands, tree.Command.ANOTHER_TURN, None
    )
    return lines(tree.Order(command)) if command else rolls(talk, same_dice(talk))


@phrase("deed", "roll <handful> [each|together|at once|at the same time|once|one time]")
@phrase("deed", "(take|pick up|get|shake) <handful> (,|and|, and) roll (it|them)")
def _roll(talk: Talk, handful: Sequence[tree.Dice]) -> Lines:
    return rolls(talk, tree.Roll(tuple(handful)))


@phrase("deed", "roll|(have|take) a! roll [of the dice]")
def _just_roll(talk: Talk) -> Lines:
    if talk.dice:
        return rolls(talk, same_dice(talk))
    count = talk.either("Roll how many dice?", ONE, tree.Number(2))
    return _roll(talk, [tree.Dice(count, _SIX)])


@phrase("clause", "[you|everyone|players] take [it in] turns (to roll|rolling) <handful>")
def _take_turns(talk: Talk, handful: Sequence[tree.Dice]) -> Lines:
    with talk.supposing(subject=YOU if talk.in_turn else EVERYONE):
        return _roll(talk, handful)


@phrase("deed", "roll <handful> <how_often> and add them [all] (up|together)")
def _roll_and_add_up(talk: Talk, handful: Sequence[tree.Dice], how_often: Expression) -> Lines:
    if handful[1:] or handful[0].count != ONE:
        raise Mistake("Say how many dice that is in all, as in `roll 4 dice`.")
    return rolls(talk, tree.Roll((tree.Dice(how_often, handful[0].sides),)))


@phrase("some_of_the_roll", "[any|all [of]|your] <faces> [you (roll|get)]")
def _every(talk: Talk, faces: int) -> Expression:
    return tree.Plural(faces)


@phrase("some_of_the_roll", "[only|just] bare! (one$|two$|three$)")
def _how_many_or_which(talk: Talk) -> Expression:
    raise Mistake("Which dice? Say something like `the lowest die` or `the 1s`.")


same("some_of_the_roll", "[only|just] <term>")


@phrase(
    "deed", "(reroll|re - roll) <some_of_the_roll:which>", f"roll <some_of_the_roll:which> {_AGAIN}"
)
def _reroll(talk: Talk, which: Expression) -> Lines:
    talk.needs_one_roll()
    talk.it = None
    return lines(tree.Reroll((which,)))


@phrase("deed", f"(roll|reroll) the (rest|others|other (dice|one|two)) [{_AGAIN}]")
def _roll_the_rest(talk: Talk) -> Lines:
    talk.needs_one_roll()
    return lines(tree.RollTheRest())


@phrase("deed", "(keep|save|set aside|put aside) <some_of_the_roll:which…>")
def _keep(talk: Talk, which: Later[Expression]) -> Lines:
    if talk.sentence & {"take", "steal"} and which.says("it", "them"):
        return ()  # `take 2 gold from the next player and keep it`
    talk.needs_one_roll()
    keep, talk.it = tree.Keep((which.read(),)), THE_KEPT_DICE
    return lines(keep)


# These only work something out, which is then `it`.

_FOR_IT = frozenset(("it", "that", "this", "them", "answer", "result", "total"))


def _worked_out(talk: Talk, value: Expression) -> Lines:
    is_followed = not talk.is_last_deed or any(each.text in (".", ";", "!") for each in talk.words)
    if not (is_followed or talk.said_later & _FOR_IT):
        raise Mistake("What is done with the answer? Add something like `and score it`.")
    talk.it, talk.counted = value, None
    return ()


_THE_REST = "the (rest|others|other (two|three|four))"


@phrase("deed", f"add (them|{THE_DICE}|the [two] numbers|it) [all] (up|together)")
@phrase(
    "deed",
    f"(add up|add together|total|sum|count up) (them|{THE_DICE}|the [two] numbers|{_THE_REST})",
)
def _add_up(talk: Talk) -> Lines:
    needs_one_throw(talk)
    return ()


@phrase(
    "deed", f"(multiply|times) (them|{THE_DICE}|the [two] numbers) [together|(by|with) each other]"
)
def _multiply(talk: Talk) -> Lines:
    needs_one_throw(talk)
    return _worked_out(talk, product(talk))


@phrase("clause", "<deed…> (to get|for|to make) your (point|score)")
def _for_your_points(talk: Talk, deed: Later[Lines]) -> Lines:
    """`multiply them to get your points`"""
    with talk.supposing(is_last_deed=False):
        does_more = deed.read()
    if does_more:
        raise Mistake("Say what is scored, as in `add the roll to your score`.")
    return lines(tree.Add(talk.it or talk.the_roll(), tree.Owned(YOU, SCORE)))


@phrase("deed", "<scaling> <roll>")
def _scale_the_roll(
    talk: Talk, scaling: Callable[[Expression], Expression], roll: Expression
) -> Lines:
    return _worked_out(talk, scaling(roll))


@phrase("deed", "square$ <roll>")
def _square_the_roll(talk: Talk, roll: Expression) -> Lines:
    return _worked_out(talk, tree.Arithmetic(roll, tree.Operator.MULTIPLIED_BY, roll))


@phrase("deed", "(flip|toss) [<figure>] coin")
def _flip(talk: Talk, figure: tree.Number = ONE) -> Lines:
    return rolls(talk, tree.Roll((tree.OwnDice(figure, COIN.name.text),)))


@phrase(
    "deed",
    "(multiply|times) (it|that|the roll|the total|your roll|the number [you roll]) by <term>",
)
def _multiply_by(talk: Talk, term: Expression) -> Lines:
    return _worked_out(talk, tree.Arithmetic(talk.what_it_is(), tree.Operator.MULTIPLIED_BY, term))


_SMALLER = "the (smaller|lower|smallest|lowest|small|little) [one|number|dice]"
_BIGGER = "the (bigger|higher|larger|biggest|highest|big) [one|number|dice]"


@phrase(
    "deed",
    f"(take [away]|subtract|minus) {_SMALLER} [away] from {_BIGGER}",
)
def _subtract(talk: Talk) -> Lines:
    return _worked_out(talk, difference(talk))


@phrase(
    "deed",
    "(find|work out|use|look at|count [up]|calculate) <value>",
    "(take|pick) <best_of_the_roll:value>",
)
def _work_out(talk: Talk, value: Expression) -> Lines:
    return _worked_out(talk, value)


@phrase("best_of_the_roll", "the <extreme> [one|number|dice]")
def _best(talk: Talk, extreme: Extreme) -> Expression:
    return best_die(talk, extreme)


@phrase(
    "deed",
    "(ignore|drop|discard|throw away|get rid of|take away|remove) the <extreme> (one|dice|number)",
)
@phrase("deed", "(ignore|drop|discard) the <extreme>")
def _drop(talk: Talk, extreme: Extreme) -> Lines:
    talk.needs_one_roll()
    size = tree.Measure(Gauge.SIZE_OF, THE_ROLL)
    others = Extreme.LOWEST if extreme is Extreme.HIGHEST else Extreme.HIGHEST
    talk.it, talk.has_dropped = THE_KEPT_DICE, True
    rest = tree.Extremes(others, tree.Arithmetic(size, tree.Operator.LESS, ONE), THE_ROLL)
    return lines(tree.Keep((rest,)))
