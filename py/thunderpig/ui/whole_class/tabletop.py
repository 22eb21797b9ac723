"""The whole class on one screen: a tile for each name, and charts of when people sat."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame, Face, Over, Roll
from thunderpig.core.match import AnyMatch, Move
from thunderpig.core.words import counted, listed
from thunderpig.games.sheet import sheet_text
from thunderpig.lang.designed import Position
from thunderpig.ui.charts.chart import Numbers, Plot, Series
from thunderpig.ui.charts.drawing import figure
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.tabletop import HowToPlay, Tabletop
from thunderpig.ui.tabletops.designed import DesignedTabletop
from thunderpig.ui.whole_class import standing
from thunderpig.ui.whole_class.corrections import Corrections
from thunderpig.ui.whole_class.latecomers import Latecomers
from thunderpig.ui.whole_class.matches import ClassMatches
from thunderpig.ui.whole_class.seats import Seats
from thunderpig.ui.widgets.buttons import button, icon, remembered

_POT_BAND, _LAST_BAND, _MOST_NAMED = 5, 200, 4
_HOW = (
    "Everyone stands, and each throw adds to the pot. Before the next throw you may sit down, "
    "and bank the pot.\nA 1 ends the round, with nothing for those still standing."
)


class ClassTabletop(DesignedTabletop):
    is_whole_class = True
    undo, play_again = Seats.undo_for_class(), ClassMatches.new_class_match()

    def stage(self, scene: Scene[Position]) -> Node:
        match = scene.match
        if not isinstance(match.prompt, Over):
            return _tiles(match)
        scores = match.game.scores(match.state)
        last = standing.moments_of(match)[-1]
        ranked = (
            h.li(class_={"won": seat in scene.winners})[h.bdi[name], h.b[scores[seat]]]
            for seat, name in sorted(enumerate(match.players), key=lambda each: -scores[each[0]])
        )
        charts = (figure(chart, place) for place, chart in enumerate(self.charts(match)))
        ranking = h.ol(".ranking", tabindex=0, aria_label="Scores")[ranked]
        ending = h.p("#last-throw")[_what_it_cost(last, match.players)] if last.lost else None
        return h.div("#afterwards")[ending, ranking, h.div[charts]]

    def status(self, scene: Scene[Position]) -> str:
        match = scene.match
        if isinstance(match.prompt, Over):
            return super().status(scene)
        now, rounds = standing.pot_and_round(match)[1], match.game.options["rounds"]
        if isinstance(match.prompt, Roll):
            return f"Round {now} of {rounds}: everyone stands."
        if up := len(standing.may_sit(match)) - len(standing.waiting(match)):
            return f"Round {now} of {rounds}: {up} standing. Tap whoever sits down."
        return f"Round {now} of {rounds}: everyone has sat down."

    def latest(self, scene: Scene[Position]) -> str:
        if not scene.match.moves:
            return self.opening(scene)
        last = standing.moments_of(scene.match)[-1]
        if last.caught:
            return _what_it_cost(last, scene.match.players)
        if last.sat:
            return f"Everyone banked, the last with {last.pot}."
        return f"It was {listed(last.faces)}, so the pot is {last.pot}."

    def announcement(self, scene: Scene[Position], moves: Sequence[Move[Position]]) -> str:
        return f"{self.latest(scene)} {self.status(scene)}"

    def shown_throw(self, scene: Scene[Position]) -> tuple[int, Sequence[Face]]:
        return scene.last_throw()

    def die_looks(self, scene: Scene[Position], faces: Sequence[Face]) -> Sequence[str]:
        return ["bad" if face == 1 else "" for face in faces]

    def dice(self, scene: Scene[Position]) -> Node:
        pot = h.div("#pot")[h.small["Pot"], h.strong[standing.pot_and_round(scene.match)[0]]]
        late = button("Latecomer?", Latecomers.latecomer(), look="link")
        return [super().dice(scene), _missed(scene.match) or pot, _second_thoughts(late)]

    def result(self, scene: Scene[Position]) -> Node:
        return _second_thoughts(_missed(scene.match))

    def how_to_play(self, game: AnyGame) -> HowToPlay:
        has_two = (roll := _roll_of(game)) and len(roll.dice) > 1
        parts = {
            "Name": game.title,
            "Players": "The whole class",
            "Bits": "Two dice" if has_two else "One die",
            "Goal": "Bank the most points.",
            "How to play": f"{_HOW} Two 1s wipe out their whole score." if has_two else _HOW,
            "Ending": f"After {counted(game.options['rounds'], 'round')}, the highest total wins.",
        }
        return HowToPlay("", (), (), (), text=sheet_text(parts))

    def next_roll(self, scene: Scene[Position]) -> Roll | None:
        is_due = scene.seat is not None and not standing.has_everyone_sat(scene.match)
        return _roll_of(scene.match.game) if is_due else None

    def get_ready_to_throw(self, match: AnyMatch) -> None:
        standing.play_choices(match)

    def buttons(self, scene: Scene[Position]) -> Node:
        if not standing.has_everyone_sat(scene.match):
            return Tabletop.buttons(self, scene)  # Roll, where a designed game would offer choices
        end = Seats.end_round()
        return button("End the round", end, look="primary big", id="end-round", data_next=True)

    def charts(self, match: AnyMatch) -> list[Plot]:
        moments = standing.moments_of(match)
        bands = [max(0, each.pot) // _POT_BAND for each in moments]
        lows = [band * _POT_BAND for band in range(min(max(bands), _LAST_BAND) + 1)]
        pots = [f"{low}–{low + _POT_BAND - 1}" for low in lows]
        throws = [each.number - 1 for each in moments]
        turns = [str(n + 1) for n in range(max(throws) + 1)]
        return [
            _chart("How big was the pot when people sat?", "Pot", pots, bands, moments),
            _chart("After which throw did they sit?", "Throw of the round", turns, throws, moments),
        ]


def _missed(match: AnyMatch) -> Node:
    can_mend = standing.caught_last(match)
    return button("Missed someone?", Corrections.missed(), look="link") if can_mend else None


def _second_thoughts(first: Node) -> Node:
    wrong = button("Wrong tap?", Corrections.correct_taps(), look="link")
    return h.div("#second-thoughts")[first, wrong]


def _what_it_cost(throw: standing.Moment, names: Sequence[str]) -> str:
    faces, caught = listed(throw.faces), counted(throw.caught, "player")
    if not throw.lost:
        if not throw.pot:
            return f"It was {faces}! The round is over, with nothing in the pot."
        return f"It was {faces}! {caught} still stood, and lost the pot of {throw.pot}."
    if len(throw.lost) > _MOST_NAMED:
        cost = f"{counted(sum(throw.lost.values()), 'point')} between them"
    else:
        cost = listed(f"{names[seat]} lost {points}" for seat, points in throw.lost.items())
    if not throw.pot:
        return f"Two 1s! {caught} stood, and their scores went back to 0: {cost}."
    return (
        f"Two 1s! {caught} still stood, and lost the pot of {throw.pot}. "
        f"Their scores went back to 0 too: {cost}."
    )


def _roll_of(game: AnyGame) -> Roll | None:
    first = game.prompt(game.start())
    return first if isinstance(first, Roll) else None


def _tiles(match: AnyMatch) -> Node:
    (pot, now), waiting = standing.pot_and_round(match), standing.waiting(match)
    scores = list(match.game.scores(match.state))
    for seat in waiting:
        scores[seat] += pot
    moments, is_between_rounds = standing.moments_of(match), isinstance(match.prompt, Roll)
    banked = {seat: each.pot for each in moments if each.round == now for seat in each.sat}
    banked |= dict.fromkeys(waiting, pot)
    lost = moments[-1].lost if moments and is_between_rounds else {}
    stood = range(len(scores)) if is_between_rounds or not moments else moments[-1].standing
    tiles = (
        _tile(seat, name, scores[seat], banked.get(seat), lost.get(seat, 0), is_in=seat in stood)
        for seat, name in enumerate(match.players)
    )
    across = next((n for n in range(2, 8) if n * max(2, n - 2) >= len(scores)), 8)
    label = "Press a name to sit down"
    return h.div("#names", role="group", aria_label=label, style=f"--across:{across}")[tiles]


@remembered
def _tile(seat: int, name: str, score: int, banked: int | None, lost: int, *, is_in: bool) -> Node:
    has_sat = banked is not None
    waits = "standing" if is_in else "joins later"
    note = h.small[[icon("tick"), f"sat at {banked}"] if has_sat else waits]
    if lost:
        note = h.small(".loss")[f"lost {lost}"]
    return h.button(Seats.sit(seat).attributes, aria_pressed=str(has_sat).lower())[
        h.bdi[name], " ", h.span[note, " ", h.b[score]]
    ]


def _chart(
    title: str,
    across: str,
    labels: Sequence[str],
    places: Sequence[int],  # among the labels, for each moment
    moments: Sequence[standing.Moment],
) -> Plot:
    sat, caught = [0] * len(labels), [0] * len(labels)
    for place, each in zip(places, moments, strict=True):
        if place < len(labels):
            sat[place] += len(each.sat)
            caught[place] += each.caught
    series = [Series("Sat down", sat, seat=1), Series("Caught by a 1", caught, seat=3)]
    headings = (across, *(each.name for each in series))
    numbers = Numbers(headings, list(zip(labels, sat, caught, strict=True)))
    return Plot(title, "This game", across, "Players", labels, series, numbers, is_share=False)
