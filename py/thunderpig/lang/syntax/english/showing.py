"""What a reader understands about secrets, though no line says so: when the picks are shown."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from thunderpig.lang.mistakes import Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.phrases.secret_values import ALL_THE_DICE, DICE
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    ONE,
    THE_CHOICE,
    YOU,
    Lines,
    may_be_several,
)
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import OWN_ROLL, Crowd, Time

_A_DIE = tree.Name("die")
_CHOOSING = (tree.MakePick, tree.ChooseOne, tree.ChooseSome, tree.ChooseOption)


class _Unshown(NamedTuple):
    name: tree.Name
    row: int
    is_of_several: bool = False


def with_secrets_settled(lines: Lines, names: MadeNames) -> Lines:
    if not (names.picks or names.hides_dice):
        return lines
    lines = tuple(line.rewritten(_shown_together) for line in lines)
    if names.picks:
        lines = _with_the_choice_as_a_pick(lines)
    if names.hides_dice:
        lines = tuple(line.rewritten(_about_dice) for line in lines)
    return _Showing(lines).sections(lines)


def _with_the_choice_as_a_pick(lines: Lines) -> Lines:
    """Where nothing else is chosen, `the choice` is the pick that is made nearest above it."""
    phrases = [line.phrase for line in tree.all_lines(lines)]
    picks = [each for each in phrases if isinstance(each, tree.MakePick)]
    choosers = tree.ChooseOne | tree.ChooseSome | tree.ChoosePiece
    if not picks or any(isinstance(each, choosers) for each in phrases):
        return lines

    def change(node: tree.Node) -> tree.Node:
        if node != THE_CHOICE:
            return node
        above = [each for each in picks if each.at.line <= node.at.line] or picks
        return tree.ThePick(above[-1].name.moved_to(node.at), at=node.at)

    return tuple(line.rewritten(change) for line in lines)


def _shown_together(node: tree.Node) -> tree.Node:
    """`everyone shows their dice` puts them all on the table."""
    if not isinstance(node, tree.Line):
        return node
    return _with_the_body(
        node, tuple(it for each in node.body for it in _with_its_show_after(each))
    )


def _with_its_show_after(line: tree.Line) -> Lines:
    is_for_all = line.phrase == tree.AsThose(EVERYONE) or (
        line.phrase == tree.EachPlayer() and not line.body[1:]
    )
    if not (is_for_all and line.body and isinstance((last := line.body[-1]).phrase, tree.Show)):
        return (line,)
    match secret := last.phrase.secret:
        case tree.Owned(owner, name) if owner == YOU:
            secret = tree.CrowdOwned(Crowd.EVERYONES, name, at=secret.at)
        case tree.CrowdOwned(Crowd.EVERYONES):
            pass
        case _:
            return (line,)
    if line.body[1:]:
        show = replace(last, phrase=tree.Show(secret, at=last.at))
        return _with_the_body(line, line.body[:-1]), show
    return (replace(line, phrase=tree.Show(secret, at=line.at), body=(), is_inline=False),)


def _about_dice(node: tree.Node) -> tree.Node:
    """`your dice` may be how many you have, but where a line looks among them, it is their faces."""
    match node:
        case tree.Count() | tree.Every() | tree.Extremes() | tree.Measure() | tree.Without():
            return replace(node, of=_faces(node.of))
        case tree.Compare(relation=tree.Relation.HOLDS):
            return replace(node, subject=_faces(node.subject))
        case tree.Compare(relation=tree.Relation.INSIDE):
            return replace(node, other=_faces(node.other))
        case tree.ChooseOne() | tree.ChooseSome() | tree.EachItem() | tree.MakePick():
            return replace(node, pool=_faces(node.pool))
        case tree.Gain() | tree.Lose() if _A_DIE in (node.unit, node.amount):
            amount = node.amount if node.unit else ONE.moved_to(node.amount.at)
            return replace(node, amount=amount, unit=DICE.moved_to(node.amount.at))
    return node


def _faces(value: tree.Expression) -> tree.Expression:
    if value == tree.CrowdOwned(Crowd.EVERYONES, DICE):
        return ALL_THE_DICE.moved_to(value.at)
    if isinstance(value, tree.Owned) and value.name == DICE:
        return replace(value, name=OWN_ROLL.moved_to(value.name.at))
    return value


def _names_in(line: tree.Line) -> set[tree.Node]:
    return {each for each in line.walk() if isinstance(each, tree.Name)}


def _hides_a_pick(line: tree.Line) -> bool:
    return any(isinstance(each, tree.MakePick) and each.is_secret for each in line.walk())


def _asks_of(line: tree.Line, unshown: Sequence[_Unshown]) -> bool:
    """As `if there is a tie, pick again` does, so those picks are shown first."""
    names = {each.name for each in unshown if each.is_of_several}
    asks = isinstance(line.phrase, tree.RepeatWhile) and isinstance(line.phrase.question, tree.Tie)
    return asks and not names.isdisjoint(line.phrase.walk())


def _asks_another(line: tree.Line) -> bool:
    """Whether someone may make a guess in it."""
    return any(
        isinstance(inner.phrase, _CHOOSING)
        and (isinstance(each.phrase, tree.AsThose) or tree.A_GUESS in inner.phrase.walk())
        for each in tree.all_lines([line])
        for inner in tree.all_lines([each])
    )


class _Showing:
    """Several picks are shown once they are all made, and a lone one once the others have guessed."""

    def __init__(self, lines: Lines) -> None:
        every = tree.all_lines(lines)
        shows = (each for each in every if isinstance(each.phrase, tree.Show))
        self._shown_by_a_line: Collection[tree.Node] = set().union(*map(_names_in, shows))
        self._last_columns: dict[int, int] = {}
        for line in sorted(every, key=lambda each: each.at):
            self._last_columns[line.number] = line.at.column

    def sections(self, lines: Lines) -> Lines:
        """What is picked at the start stays secret. What is left of a round is shown after it."""
        settled, left_over = list(lines), list[_Unshown]()
        for place, line in enumerate(lines):
            if line.body and line.phrase != tree.Section(Time.AT_THE_START):
                body, unshown = self._block(line.body)
                settled[place] = _with_the_body(line, body)
                is_each_turn = line.phrase == tree.Section(Time.ON_YOUR_TURN)
                left_over += (each._replace(is_of_several=is_each_turn) for each in unshown)
        for place, line in enumerate(settled):
            if line.phrase == tree.Section(Time.AFTER_EACH_ROUND):
                settled[place] = _with_the_body(line, (*self._shows(left_over), *line.body))
        return tuple(settled)

    def _block(self, lines: Sequence[tree.Line]) -> tuple[Lines, list[_Unshown]]:
        settled, unshown = list[tree.Line](), list[_Unshown]()
        last_guess = max((n for n, each in enumerate(lines) if _asks_another(each)), default=-1)
        is_guessed = False
        for place, line in enumerate(lines):
            is_guessed |= bool(unshown) and place == last_guess
            settled.append(self._line(line, unshown))
            following = lines[place + 1] if lines[place + 1 :] else None
            if following and (
                isinstance(following.phrase, tree.Otherwise | tree.IfYouCannot)
                or (_hides_a_pick(following) and not _asks_of(following, unshown))
            ):
                continue
            if is_guessed or unshown[1:] or any(each.is_of_several for each in unshown):
                settled += self._shows(unshown)
                unshown, is_guessed = [], False
        return tuple(settled), unshown

    def _line(self, line: tree.Line, unshown: list[_Unshown]) -> tree.Line:
        """Adds to `unshown` the picks that it leaves so."""
        unshown += self._unshown_by(line)
        is_for_each = _is_for_each(line.phrase)
        if _is_only_picking(line):
            body, every = line.body, tree.all_lines(line.body)
            inner = [it for each in every for it in self._unshown_by(each)]
            is_for_each |= any(_is_for_each(each.phrase) for each in every)
        else:
            body, inner = self._block(line.body)
        unshown += (
            each._replace(is_of_several=each.is_of_several or is_for_each) for each in inner
        )
        return _with_the_body(line, body)

    def _unshown_by(self, line: tree.Line) -> list[_Unshown]:
        match line.phrase:
            case tree.MakePick(name, _, True) if name not in self._shown_by_a_line:
                return [_Unshown(name, line.number)]
        return []

    def _shows(self, unshown: Sequence[_Unshown]) -> Lines:
        """Each is put down to the row of its pick, so that what the row means includes it."""
        shows = []
        for name, row in {each.name: each.row for each in unshown}.items():
            self._last_columns[row] += 1
            at = Spot(row, self._last_columns[row])
            secret: tree.Expression = tree.ThePick(name.moved_to(at), at=at)
            if [each.is_of_several for each in unshown if each.name == name] != [False]:
                secret = tree.CrowdOwned(Crowd.EVERYONES, name.moved_to(at), at=at)
            shows.append(tree.Line(tree.Show(secret, at=at), at=at))
        return tuple(shows)


def _is_for_each(phrase: tree.Phrase) -> bool:
    if isinstance(phrase, tree.AsThose | tree.ForThose):
        return may_be_several(phrase.group)
    return isinstance(phrase, tree.EachPlayer | tree.EachOtherPlayer)


def _is_only_picking(line: tree.Line) -> bool:
    """Nothing is shown inside such a block, since other players may have yet to pick."""
    if isinstance(line.phrase, tree.InSecret | tree.AtOnce):
        return True
    is_for_players = isinstance(line.phrase, tree.EachPlayer | tree.AsThose)
    return is_for_players and not any(map(_asks_another, line.body))


def _with_the_body(line: tree.Line, body: Lines) -> tree.Line:
    return replace(line, body=body, is_inline=line.is_inline and len(body) == 1)
