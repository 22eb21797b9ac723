"""Two things that a reader understands about a round in which everyone rolls, though no line says so."""

from collections.abc import Sequence
from dataclasses import replace

from thunderpig.lang.mistakes import Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.talk import EVERYONE, OTHERS, THEY, YOU, YOUR_TEAM, Lines

_EACH_TEAM = tree.EachTeam()
_FROM_YOUR_SIDE = (OTHERS, tree.OtherTeam(), tree.EachTeam(but_yours=True), tree.Teammates())

_ROLLS = tree.Draw | tree.Roll | tree.MakePick  # to pick again is much like rolling again


def _needs_a_you(line: tree.Line) -> bool:
    if isinstance(line.phrase, tree.AsThose | tree.EachPlayer):
        return False
    nodes = line.phrase.walk()
    has_player = any(isinstance(each, tree.Player) and each != THEY for each in nodes)
    has_token = any(
        isinstance(each, tree.Tokens) and each.whose is tree.Whose.YOUR for each in nodes
    )
    return (
        has_player
        or has_token
        or any(each in nodes for each in _FROM_YOUR_SIDE)
        or any(map(_needs_a_you, line.body))
    )


def _is_only_of_your_team(row: Lines) -> bool:
    nodes = [node for line in tree.all_lines(row) for node in line.phrase.walk()]
    return YOUR_TEAM in nodes and nodes.count(YOU) == nodes.count(YOUR_TEAM)


def with_you_as_each_player(
    row: Lines, above: list[tree.Line], *, have_teams_rolled: bool
) -> Lines:
    """After `everyone rolls`, `if you roll a 6 you get a point` speaks to each player.

    A line that speaks only of `your team` is for each team.
    An `otherwise` joins its `if`, which is then taken out of `above`.
    """
    first, before = row[0], above[-1] if above else None
    if isinstance(first.phrase, tree.Otherwise):
        if (
            before
            and before.phrase in (tree.AsThose(EVERYONE), tree.AsThose(_EACH_TEAM))
            and isinstance(before.body[0].phrase, tree.If)
        ):
            return (replace(above.pop(), body=(*before.body, *row), is_inline=False),)
        return row
    if not any(map(_needs_a_you, row)):
        return row
    at = Spot(first.number, 1)  # in the margin, where no other line of that row starts
    group = _EACH_TEAM if have_teams_rolled or _is_only_of_your_team(row) else EVERYONE
    opener = tree.AsThose(group.moved_to(first.at), at=at)
    return (tree.Line(opener, (replace(first, above=()), *row[1:]), False, first.above, at=at),)


def _tie_in(line: tree.Line) -> tree.Tie | None:
    match line.phrase:
        case tree.If(tree.Tie() as tie):
            return tie
    return None


def _is_only_a_roll(line: tree.Line) -> bool:
    return all(
        isinstance(each.phrase, _ROLLS | tree.AsThose | tree.Say) for each in tree.all_lines([line])
    )


def with_ties_settled(lines: Sequence[tree.Line]) -> Lines:
    """A line about a tie is often written after the line about the winner, but it is settled first."""
    settled: list[tree.Line] = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        tie, has_otherwise = (
            _tie_in(line),
            following and isinstance(following.phrase, tree.Otherwise),
        )
        if tie is None or has_otherwise:
            settled.append(line)
        elif any(isinstance(each.phrase, _ROLLS) for each in tree.all_lines(line.body)) and all(
            map(_is_only_a_roll, line.body)
        ):
            _roll_off(line, tie, settled)
        elif (
            settled
            and tree.OWN_ROLL not in tie.walk()
            and tree.Leaders(tie.contest) in settled[-1].phrase.walk()
        ):
            winner = settled.pop()  # what the winner gets could make a tie, or break one
            at = Spot(winner.number, 0)
            settled += [line, tree.Line(tree.Otherwise(at=at), (winner,), at=at)]
        else:
            settled.append(line)
    return tuple(settled)


def _roll_off(line: tree.Line, tie: tree.Tie, settled: list[tree.Line]) -> None:
    """`if it is a tie, roll again` has everyone roll until there is none, before anything is won."""
    rolls = [place for place, each in enumerate(settled) if _is_only_a_roll(each)]
    again = replace(line, phrase=tree.RepeatWhile(tie, at=line.at))
    rollers = (
        _EACH_TEAM
        if tree.AsThose(_EACH_TEAM) in (settled[place].phrase for place in rolls)
        else EVERYONE
    )
    again = again.rewritten(
        lambda node: rollers.moved_to(node.at) if node == tree.Leaders(tie.contest, True) else node
    )
    settled.insert(rolls[-1] + 1 if rolls else len(settled), again)
