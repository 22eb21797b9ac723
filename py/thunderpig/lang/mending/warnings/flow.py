"""Lines that are never reached, loops that are never left, and endings that come too soon."""

from collections.abc import Iterator
from itertools import pairwise

from thunderpig.lang.check.grouping import groups_in
from thunderpig.lang.mending import edits
from thunderpig.lang.mending.warnings.findings import (
    YOU,
    Drop,
    Finding,
    Insert,
    Offer,
    Reword,
    dropping,
    said,
    writing,
)
from thunderpig.lang.mending.warnings.holdings import SCORE
from thunderpig.lang.mending.warnings.leaving import always_leaves, leaves, may_leave
from thunderpig.lang.mending.warnings.logic import question_on
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.mending.warnings.throws import roll_in
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Command, Time

_AGAIN = tree.Order(Command.ANOTHER_TURN)
# After a line that leaves, these only say again what has happened.
_NO_LOSS = (
    tree.Gain(YOU, tree.Number(0)),
    tree.Order(Command.GO_ON),
    tree.Order(Command.END_THE_TURN),
)
_ASK_TO_STOP = f'choose:\n{edits.INDENT}"Again": go on\n{edits.INDENT}"Stop": stop repeating'


def never_reached(study: Study) -> Iterator[Finding]:
    for block in study.blocks:
        for last, line in pairwise(block):
            if always_leaves(last.phrase) and line.phrase not in _NO_LOSS:
                words = said(last.phrase)
                offers = [
                    *_into_the_if_above(study, last),
                    Offer(f"Move `{words}` to the end", [Drop(last), Insert(block[-1], words)]),
                    dropping(line),
                ]
                message = f"This never happens, because `{words}` comes before it."
                yield Finding(line.at, "never-reached", message, offers)
                break


def _into_the_if_above(study: Study, line: tree.Line) -> list[Offer]:
    above = study.before(line, 1)
    if not (above and isinstance(above[0].phrase, tree.If | tree.Otherwise)):
        return []
    words = said(line.phrase)
    label = f"Make `{words}` part of the `if` above it"
    return [Offer(label, [Drop(line), Insert(above[0].body[-1], words)])]


def happens_every_time(study: Study) -> Iterator[Finding]:
    """`you win`, with no `if` and no way round it."""
    if study.is_for_one or study.rounds == 1:
        return
    for time in (Time.EACH_ROUND, Time.ON_YOUR_TURN, Time.AFTER_EACH_ROUND):
        section = study.outline.sections.get(time)
        for line in section.body if section else ():
            phrase = line.phrase
            offers = [*_into_the_if_above(study, line), dropping(line)] if not line.body else []
            if phrase == _AGAIN:
                message = "This happens on every turn, so nobody else ever gets a go."
            elif isinstance(phrase, tree.Win) and phrase.who == YOU:
                message = "This has no `if`, so the first player wins on their first turn."
            elif isinstance(phrase, tree.Win) and (study.rounds or study.outline.first_to):
                message = "This wins the whole game, the first time that it is played."
                offers.insert(0, writing(line, tree.Gain(phrase.who, tree.Number(1))))
            elif (leader := _winning_leader(line)) and (study.rounds or study.outline.first_to):
                message = "This wins the whole game, the first time that it is played."
                offers = [writing(line, tree.Gain(leader, tree.Number(1))), dropping(line)]
            elif phrase == tree.GoOut(YOU):
                message = "This has no `if`, so players go out on their first turn."
            elif any(may_leave(each.phrase) for each in tree.all_lines([line])):
                break
            else:
                continue
            yield Finding(line.at, "happens-every-time", message, offers)
            break


def _winning_leader(line: tree.Line) -> tree.Expression | None:
    """Whoever leads alone, for `whoever has the most gold wins`."""
    match line.phrase, line.body[0].phrase if line.body else None:
        case tree.If(tree.Anybody()), tree.Win(tree.Leaders(contest)):
            return tree.Leaders(contest)
    return None


def endless_loop(study: Study) -> Iterator[Finding]:
    for line in study.lines:
        if not isinstance(line.phrase, tree.Repeat | tree.RepeatUntil | tree.RepeatWhile):
            continue
        inside = tree.all_lines(line.body)
        ways_out = (each for each in inside if each.phrase != tree.Order(Command.START_AGAIN))
        if any(may_leave(each.phrase) for each in ways_out):
            continue
        offers = [
            Offer("Let the player choose when to stop", [Insert(line.body[-1], _ASK_TO_STOP)])
        ]
        if question := question_on(line):
            if not _stays_the_same(question, inside):
                continue
            message = "Nothing inside this `repeat` changes the answer to its question, so it cannot stop."
            if roll_in(question):
                again = said(next(iter(study.contents.every(tree.Roll))))
                offers.insert(0, Offer(f"Add `{again}`", [Insert(line.body[-1], again)]))
            if isinstance(line.phrase, tree.RepeatWhile):
                offers.append(writing(line, tree.If(question)))
        else:
            message = "Nothing stops this `repeat`, so the turn never ends."
            offers += [writing(line, "repeat 3 times:"), writing(line, "repeat 1 time:")]
        yield Finding(line.at, "endless-loop", message, offers)


def _stays_the_same(question: tree.Expression, inside: list[tree.Line]) -> bool:
    """Only for a question about the roll or a name, and lines too simple to change it unseen."""
    if not (isinstance(question, tree.Compare) and isinstance(question.other, tree.Number)):
        return False
    phrases = [each.phrase for each in inside]
    if isinstance(question.subject, tree.Known) and roll_in(question):
        dice = tree.Roll | tree.Reroll | tree.RollTheRest | tree.Keep
        return not any(isinstance(each, dice) for each in phrases)
    if not isinstance(name := question.subject, tree.Name):
        return False
    simple = (
        tree.Roll | tree.Set | tree.Add | tree.Take | tree.Gain | tree.Lose | tree.Say | tree.If
    )
    return all(isinstance(it, simple) and getattr(it, "place", None) != name for it in phrases)


def ends_the_whole_game(study: Study) -> Iterator[Finding]:
    """`it is a draw`, said of one round."""
    if not ((study.rounds or 0) > 1 or study.outline.first_to):
        return
    gains = (each.line for each in study.holdings.changes[SCORE] if each.sign > 0)
    scoring = {id(owner) for line in gains for owner in study.around(line)}
    for line, order in study.every(tree.Order):
        if order.command not in (Command.DRAW, Command.NOBODY_WINS):
            continue
        test = study.owner_of(line)
        near = [*study.before(test, 2), *study.after(test, 2)] if test else []
        arms = [it for it in near if isinstance(it.phrase, tree.If | tree.Otherwise | tree.AsThose)]
        others_score = any(id(each) in scoring for each in arms)
        if study.time_of(line) is Time.EACH_ROUND and others_score:
            message = f"`{order.command.value}` ends the whole game, and not just this round."
            offers = [writing(line, "go on", "Let the game go on"), writing(line, "end the round")]
            yield Finding(line.at, "ends-the-whole-game", message, offers)


def skips_the_next_turn(study: Study) -> Iterator[Finding]:
    """`you lose your turn`, with more of this turn to come."""
    for line, skip in study.every(tree.Skip):
        has_more = any(
            not isinstance(it.phrase, tree.If | tree.Otherwise) for it in study.later(line)
        )
        is_mid_turn = (has_more or study.is_in(line, tree.Repeat)) and not leaves(
            study.beside(line)
        )
        if skip.who == YOU and is_mid_turn and study.says(line, "lose your turn"):
            message = "This makes you miss your next turn. The turn that you are on goes on."
            offers = [writing(line, "end the turn"), writing(line, skip)]
            yield Finding(line.at, "skips-the-next-turn", message, offers)


def unused_rule(study: Study) -> Iterator[Finding]:
    done = {each.rule for each in study.contents.every(tree.Do)}
    for line, rule in study.every(tree.Rule):
        if rule.name not in done:
            words = said(tree.Do(rule.name, rule.wording))
            offers = [
                Offer(f"Add `{words}` to the turn", [Insert(study.turn.body[-1], words)]),
                dropping(line, "Take this rule out"),
            ]
            message = f"This rule is never played, because no line says `{words}`."
            yield Finding(line.at, "unused-rule", message, offers)


def over_either_way(study: Study) -> Iterator[Finding]:
    """`if …: you win` and `otherwise: you lose`, said of one turn among several."""
    if (study.rounds or 0) < 2 or study.time_of(study.turn) is not Time.ON_YOUR_TURN:
        return
    for first, *rest in groups_in(study.turn.body):
        if len(rest) != 1 or rest[0].phrase != tree.Otherwise():
            continue
        ends = {each.body[-1].phrase: each.body[-1] for each in (first, *rest)}
        if ends.keys() == {tree.Win(YOU), tree.GoOut(YOU)}:
            win, loss = ends[tree.Win(YOU)], ends[tree.GoOut(YOU)]
            offer = Offer(
                "Score 1 point for a win", [Reword(win, "you score 1"), Reword(loss, "go on")]
            )
            message = "This wins or loses the whole game, so there is never a second round."
            yield Finding(win.at, "over-either-way", message, [offer])


def start_again_keeps_it(study: Study) -> Iterator[Finding]:
    """`if the roll is 1: start again`, said of a pot."""
    for line, order in study.every(tree.Order):
        test = study.owner_of(line)
        if order.command is not Command.START_AGAIN or not test or test.body[1:]:
            continue
        if not (roll_in(test.phrase) and tree.Number(1) in test.phrase.walk()):
            continue
        for above in study.before(test):
            match above.phrase:
                case tree.Add(_, tree.Name(name) as pot) if study.holdings.is_a_pile(name):
                    emptied = said(tree.Set(pot, tree.Number(0)))
                    offers = [
                        Offer(f"Add `{emptied}`", [Insert(line, emptied, is_after=False)]),
                        writing(line, emptied),
                        writing(line, "end the turn"),
                    ]
                    message = (
                        f"This only goes back to the top of the `repeat`. `{name}` stays as it is."
                    )
                    yield Finding(line.at, "start-again-keeps-it", message, offers)


CHECKS = (
    never_reached,
    happens_every_time,
    endless_loop,
    ends_the_whole_game,
    skips_the_next_turn,
    unused_rule,
    over_either_way,
    start_again_keeps_it,
)
