"""A designed game as JavaScript has it: its code, and a plan that is all numbers.

playouts/js/game.mjs reads the plan. States and steps are translated both ways here.
"""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from thunderpig.core.game import Choice, Step
from thunderpig.lang.backends.codes import Codes
from thunderpig.lang.backends.javascript import javascript_for
from thunderpig.lang.board import Board
from thunderpig.lang.check.terms import COUNTS, Constant, walk
from thunderpig.lang.designed import Designed
from thunderpig.lang.ir.instructions import Ask, term_of
from thunderpig.lang.ir.program import Program
from thunderpig.lang.labels import DONE, seat_label
from thunderpig.lang.rows import EMPTY
from thunderpig.lang.runtime.meter import Meter
from thunderpig.lang.runtime.picks import Endings
from thunderpig.lang.runtime.reading import FIRST_KEPT
from thunderpig.lang.runtime.squares import Geometry

Json: TypeAlias = dict[str, Any]


class Translation:
    """Raises OverflowError, here or later, for a number that JavaScript is not trusted with."""

    def __init__(self, game: Designed) -> None:
        self._game, self._program, board = game, game._code.program, game.design.board
        self._seats = range(game.players)
        self._codes = codes = Codes(self._values())
        self.plan: Json = {
            "source": javascript_for(self._program, codes),
            "players": game.players,
            "sideOf": game.side_of,
            "lowScoreLeads": game.low_score_leads,
            "settings": codes.of(game.options.values()),
            "dice": codes.of(game.design.dice.values()),
            "labels": {
                "words": codes.labels,
                "empty": codes.of(EMPTY),
                "done": codes.of(DONE),
                "seats": codes.of(map(seat_label, self._seats)),
            },
            "board": board and self._board(board),
            **self._shape(self._program),
        }

    def state(self, state: Any) -> list[object]:
        return [
            self._codes.of(_as_lists(each) if isinstance(each, Endings) else each) for each in state
        ]

    def label(self, option: str) -> int:
        return self._codes.of_label(option)

    def step(self, state: Any, code: int | Sequence[int]) -> Step:
        if not isinstance(code, int):
            return tuple(map(self._codes.face, code))
        choice = self._game.prompt(state)
        assert isinstance(choice, Choice)
        return next(option for option in choice.options if self.label(option) == code)

    def _values(self) -> Iterator[object]:
        """Between them, these hold every word that the game can meet."""
        program, design = self._program, self._game.design
        for code in (program.code, *program.strategies.values()):
            for term in (term_of(each) for each in code if each):
                yield from (
                    (each.value for each in walk(term) if isinstance(each, Constant))
                    if term
                    else ()
                )
        yield from (DONE, EMPTY, *map(seat_label, self._seats), *design.dice.values())
        if board := design.board:
            yield from (board.names, *board.areas, *self._token_labels(board))

    def _token_labels(self, board: Board) -> tuple[tuple[str, str], ...]:
        """For each token: as its owner picks it, and as anyone else does."""
        return tuple(
            (board.label(token, True, token // board.span), board.label(token, True, -1))
            for token in range(len(self._seats) * board.span)
        )

    def _shape(self, program: Program) -> Json:
        """What each stop asks and keeps, and what the game can tell about a throw."""
        variables = list(dict.fromkeys(each for stop in program.stops for each in stop.kept))
        places, detail = {each: place for place, each in enumerate(variables)}, program.detail
        kept = [each.kept for each in program.stops] + [each.kept for each in program.resumes]
        named, rows = self._game._names.named, self._game.design.rows
        special = {COUNTS: "counts"} | {named[row.held_in]: "row" for row in rows}
        stops = [
            {
                "what": stop.prompt.what if isinstance(stop.prompt, Ask) else "over",
                "isDraw": isinstance(stop.prompt, Ask) and bool(stop.prompt.pile),
                "kept": [places[each] for each in stop.kept],
            }
            for stop in program.stops
        ]
        return {
            "stops": stops,
            "variables": [
                {
                    "kind": special.get(each) or each.kind.name.lower(),
                    "isEach": each.is_each,
                }
                for each in variables
            ],
            "widest": FIRST_KEPT + max(map(len, kept)),
            "detail": {
                "counted": None if detail.faces is None else self._codes.of(detail.faces),
                "seesTotal": detail.sees_total,
                "tellsDiceApart": detail.tells_dice_apart,
            },
        }

    def _board(self, board: Board) -> Json:
        """Lists go by square, by token, by set or by seat."""
        codes, seats, squares = self._codes, self._seats, range(board.stride)
        tokens, geometry = range(len(seats) * board.span), Geometry(board, Meter())
        return {
            "stride": board.stride,
            "span": board.span,
            "hasKinds": bool(board.kinds),
            "isTrack": board.is_track,
            "isRace": board.is_race,
            "hasStarts": bool(board.starts),
            "atTheEnd": board.at_the_end,
            "entryThrows": codes.of(board.entry_throws),
            "rows": [
                [board.at.get((x, y), 0) for x in range(board.across)] for y in range(board.down)
            ],
            "places": [board.places.get(each, ()) for each in squares],
            "ends": [board.links[each].to if each in board.links else each for each in squares],
            "beside": [geometry.next_to((each,)) for each in squares],
            "names": codes.of(board.names),
            "squareLabels": list(map(codes.of_label, board.names)),
            "tokenLabels": [list(map(codes.of_label, each)) for each in self._token_labels(board)],
            "origins": list(map(board.origin, tokens)),
            "progress": list(map(board.progress, tokens)),
            "starts": list(map(board.starts_of, tokens[:: board.stride])),
            "routes": [_route(board, each) for each in seats],
            # After each seat's part of an area comes the part that everyone shares.
            "areas": {
                codes.of(name): [
                    *(board.area(name, (each,)) for each in seats),
                    board.area(name, ()),
                ]
                for name in board.areas
            },
        }


def _route(board: Board, seat: int) -> Json:
    route, line, places = board.course(seat)
    return {
        "squares": route.squares,
        "isLoop": route.is_loop,
        "line": line,
        "places": [places.get(square, -1) for square in range(board.stride)],
    }


def _as_lists(endings: Endings) -> tuple[object, ...]:
    ways = [way for way in range(endings.bits.bit_length()) if endings.bits >> way & 1]
    return endings.faces, endings.counts, ways
