"""Who has how many tokens of each kind, and where they start."""

from collections.abc import Iterable, Mapping, Sequence

from thunderpig.lang import limits, nouns
from thunderpig.lang.board import Board, Squares, TokenKind
from thunderpig.lang.mistakes import Mistake, Noting
from thunderpig.lang.syntax import tree


def name_the_kinds(board: Board, lines: Sequence[tree.Line], mistakes: list[Mistake]) -> None:
    """An area with a kind's name, as from `F is the fox` in a key, is only where that kind starts."""
    kinds: dict[str, TokenKind] = {}
    for line in lines:
        if not isinstance(line.phrase, tree.Lineup):
            continue
        with Noting(mistakes, line.at):
            for each in line.phrase.counts:
                if each.kind not in kinds and len(kinds) == limits.KINDS_OF_TOKEN:
                    raise Mistake(
                        f"That is more than {limits.KINDS_OF_TOKEN} kinds of token, the limit."
                    )
                kinds.setdefault(each.kind, TokenKind(each.kind, {}))
    for kind in kinds.values():
        for name in sorted(nouns.spellings(kind.name)):
            kind.starts.update(_taken_out(board, name))
    board.give_kinds(tuple(kinds.values()))


def _taken_out(board: Board, area: str) -> Mapping[int | None, Squares]:
    parts = board.areas.pop(area, {})
    for square in (each for squares in parts.values() for each in squares):
        if not board.areas_at(square):
            board.marks.pop(square, None)
    return {owner: squares for owner, squares in parts.items() if squares}


def _total(held: Mapping[str, tree.KindCount]) -> int:
    """Leaving out any that a setting decides."""
    return sum(each.count.value for each in held.values() if type(each.count) is tree.Number)


class Lineups:
    """A line for one player adds to a line for each player."""

    def __init__(self, lineups: Iterable[tree.Lineup], most_players: int) -> None:
        lineups = list(lineups)
        named = {each.owner.value - 1 for each in lineups if each.owner}
        self.by_seat: list[dict[str, tree.KindCount]] = [{} for _ in range(most_players)]
        self.mistakes: list[Mistake] = []
        for lineup in lineups:
            with Noting(self.mistakes, lineup.at):
                for seat in self._seats(lineup, named):
                    self._add(seat, lineup)
        if not self.mistakes and {} in self.by_seat:
            advice = (
                f"Player {self.by_seat.index({}) + 1} has no tokens. "
                "Give them some, or make the game for fewer players."
            )
            self.mistakes.append(lineups[-1].mistake(advice))

    def _seats(self, lineup: tree.Lineup, named: set[int]) -> list[int]:
        seats = range(len(self.by_seat))
        if lineup.owner is None:
            return [seat for seat in seats if not (lineup.is_for_the_rest and seat in named)]
        if (seat := lineup.owner.value - 1) not in seats:
            raise Mistake(f"There is no player {seat + 1}. They count from 1 to {len(seats)}.")
        return [seat]

    def _add(self, seat: int, lineup: tree.Lineup) -> None:
        held = self.by_seat[seat]
        for each in lineup.counts:
            if each.kind in held:
                raise Mistake(
                    f"There is already a number of {nouns.plural(each.kind)}, "
                    f"on line {held[each.kind].at.line}. Keep just one.",
                    code="said-twice",
                )
            held[each.kind] = each
        if (total := _total(held)) > limits.TOKENS:
            raise Mistake(f"Each player can have from 1 to {limits.TOKENS} tokens, not {total}.")

    def add_up_to(self, count: tree.Expression) -> bool:
        return all(tree.Number(_total(held)) == count for held in self.by_seat)

    def owners(self, kind: str) -> list[int]:
        return [seat for seat, held in enumerate(self.by_seat) if kind in held]

    def is_one_each(self, kind: str) -> bool:
        """Whether nobody has two. With no kind named, that is two tokens of any kind."""
        for held in self.by_seat:
            counts = [each.count for each in held.values() if kind in ("", each.kind)]
            if counts not in ([], [tree.Number(1)]):
                return False
        return True
