"""Starting a match, and who goes first in it."""

from thunderpig.core.dice import D6, throw
from thunderpig.core.game import AnyGame, Over, Roll, Throw
from thunderpig.core.match import AnyMatch, Match
from thunderpig.formats.extras import Extras
from thunderpig.ui.play.lineup import Lineup, lineup_of, seat_lineup


def new_match(game: AnyGame, lineup: Lineup, *, roll_off: bool = False) -> AnyMatch:
    """With `roll_off`, two players throw until their dice differ, and the luckier goes second."""
    match = Match(game, [player.name for player in lineup.players])
    if roll_off:
        throws: list[Throw] = []
        while not throws or throws[-1][0] == throws[-1][1]:
            throws.append(throw(Roll(0, (D6, D6))))
        order = sorted((0, 1), key=lambda seat: int(throws[-1][seat]))
        lineup = lineup.in_order(order)
        Extras(match).roll_off = [[int(faces[seat]) for seat in order] for faces in throws]
    seat_lineup(match, lineup)
    return match


def keeps_its_teams(game: AnyGame) -> bool:
    """Through a series. Where the teams are not of one size, everyone takes a turn in each seat."""
    return len(game.teams) > 1 and len(set(map(len, game.teams))) == 1


def _with_teams_moved_up(game: AnyGame) -> list[int]:
    """Each team takes the seats of the one before, so partners stay together."""
    if not keeps_its_teams(game):
        return []
    followers = (*game.teams[1:], (*game.teams[0][1:], game.teams[0][0]))
    taker = dict(zip(sum(game.teams, ()), sum(followers, ()), strict=True))
    return [taker[seat] for seat in range(game.players)]


def next_match(last: AnyMatch, *, luck_orders_seats: bool) -> AnyMatch:
    """The winner goes first where luck orders the seats. Elsewhere, players take turns to start."""
    result, seats = last.prompt, last.game.players
    assert isinstance(result, Over)
    lineup = lineup_of(last).with_result(result)
    if luck_orders_seats and len(result.winners) != 1:
        return new_match(last.game, lineup, roll_off=True)
    if order := _with_teams_moved_up(last.game):
        return new_match(last.game, lineup.in_order(order))
    first = result.winners[0] if luck_orders_seats else 1
    return new_match(last.game, lineup.in_order([(first + n) % seats for n in range(seats)]))
