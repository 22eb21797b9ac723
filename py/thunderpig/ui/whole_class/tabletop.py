"""The whole class on one screen: a tile for each name, and charts of when people sat."""

from collections import Counter
from collections.abc import Sequence

import htpy as h
from htpy import Node

from thunderpig.core.game import AnyGame, Face, Over, Roll
from thunderpig.core.match import AnyMatch
from thunderpig.core.words import counted, listed
from thunderpig.games.sheet import sheet_text
from thunderpig.lang.designed import Position
from thunderpig.ui.charts.chart import Numbers, Plot, Series
from thunderpig.ui.charts.drawing import figure
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.tabletop import HowToPlay, Tabletop
from thunderpig.ui.tabletops.designed import DesignedTabletop
from thunderpig.ui.whole_class import standing
from thunderpig.ui.widgets.buttons import button, icon, remembered

_POT_BAND = 5


class ClassTabletop(DesignedTabletop):
    is_whole_class = True

    def stage(self, scene: Scene[Position]) -> Node:
        match, (pot, _) = scene.match, standing.pot_and_round(scene.match)
        scores, waiting, seats = (
            match.game.scores(match.state),
            standing.waiting(match),
            range(len(match.players)),
        )
        if isinstance(match.prompt, Over):
            ranked = (
                _result(match.players[n], scores[n], n in scene.winners)
                for n in sorted(seats, key=lambda n: -scores[n])
            )
            charts = (figure(chart, place) for place, chart in enumerate(sitting_charts(match)))
            return h.div("#afterwards")[
                h.ol(".ranking", tabindex=0, aria_label="Scores")[ranked], h.div[charts]
            ]
        banked = banked_this_round(match) | dict.fromkeys(waiting, pot)
        across = next(n for n in range(2, 9) if n == 8 or n * max(2, n - 2) >= len(seats))
        return h.div(
            "#names",
            role="group",
            aria_label="Press a name to sit down",
            style=f"--across:{across}",
        )[
            (
                _tile(n, match.players[n], scores[n] + pot * (n in waiting), banked.get(n))
                for n in seats
            )
        ]

    def status(self, scene: Scene[Position]) -> str:
        match = scene.match
        if isinstance(match.prompt, Over):
            return super().status(scene)
        where = f"Round {standing.pot_and_round(match)[1]} of {match.game.options['rounds']}"
        if isinstance(match.prompt, Roll):
            return f"{where}: everyone stands."
        up = len(standing.may_sit(match)) - len(standing.waiting(match))
        return (
            f"{where}: {up} standing. Tap whoever sits down."
            if up
            else f"{where}: everyone has sat down."
        )

    def latest(self, scene: Scene[Position]) -> str:
        if not scene.match.moves:
            return self.opening(scene)
        *_, last = standing.moments_of(scene.match)
        if last.caught:
            return (
                f"It was {listed(last.faces)}! {counted(last.caught, 'player')} still stood, "
                f"and lost the pot of {last.pot}."
            )
        return (
            f"Everyone banked, the last with {last.pot}."
            if last.sat
            else f"It was {listed(last.faces)}, so the pot is {last.pot}."
        )

    def shown_throw(self, scene: Scene[Position]) -> tuple[int, Sequence[Face]]:
        return scene.last_throw()

    def die_looks(self, scene: Scene[Position], faces: Sequence[Face]) -> Sequence[str]:
        return ["bad" if face == 1 else "" for face in faces]

    def dice(self, scene: Scene[Position]) -> Node:
        pot = h.div("#pot")[h.small["Pot"], h.strong[standing.pot_and_round(scene.match)[0]]]
        return [super().dice(scene), self.result(scene) or pot]

    def result(self, scene: Scene[Position]) -> Node:
        can_mend = standing.caught_last(scene.match)
        return button("Missed someone?", "missed", look="link") if can_mend else None

    def how_to_play(self, game: AnyGame) -> HowToPlay:
        first = game.prompt(game.start())
        has_two = isinstance(first, Roll) and len(first.dice) > 1
        parts = {
            "Name": game.title,
            "Players": "The whole class",
            "Bits": "Two dice" if has_two else "One die",
            "Goal": "Bank the most points.",
            "How to play": "Everyone stands, and each throw adds to the pot. Before the next throw you "
            "may sit down, and bank the pot.\nA 1 ends the round, with nothing for those still standing."
            + " Two 1s wipe out their whole score."
            * has_two,
            "Ending": f"After {counted(game.options['rounds'], 'round')}, the highest total wins.",
        }
        return HowToPlay("", (), (), (), text=sheet_text(parts))

    def next_roll(self, scene: Scene[Position]) -> Roll | None:
        match = scene.match
        if isinstance(match.prompt, Over) or has_everyone_sat(match):
            return None
        first = match.game.prompt(match.game.start())
        return first if isinstance(first, Roll) else None

    def buttons(self, scene: Scene[Position]) -> Node:
        if has_everyone_sat(scene.match):
            return button(
                "End the round", "end-round", look="primary big", id="end-round", data_next=True
            )
        return Tabletop.buttons(self, scene)


def has_everyone_sat(match: AnyMatch) -> bool:
    return 0 < len(standing.may_sit(match)) == len(standing.waiting(match))


def banked_this_round(match: AnyMatch) -> dict[int, int]:
    this_round = standing.pot_and_round(match)[1]
    return {
        seat: each.pot
        for each in standing.moments_of(match)
        if each.round == this_round
        for seat in each.sat
    }


@remembered
def _tile(seat: int, name: str, score: int, banked: int | None) -> Node:
    has_sat = banked is not None
    return h.button(type="button", data_do="sit", value=seat, aria_pressed=str(has_sat).lower())[
        h.bdi[name],
        " ",
        h.span[
            h.small[[icon("tick"), f"sat at {banked}"] if has_sat else "standing"], " ", h.b[score]
        ],
    ]


def _result(name: str, score: int, has_won: bool) -> Node:
    return h.li(class_={"won": has_won})[h.bdi[name], h.b[score]]


def sitting_charts(match: AnyMatch) -> list[Plot]:
    moments = list(standing.moments_of(match))

    def chart(title: str, across: str, places: Sequence[int], labels: Sequence[str]) -> Plot:
        sat, caught = Counter[int](), Counter[int]()
        for place, each in zip(places, moments, strict=True):
            sat[place] += len(each.sat)
            caught[place] += each.caught
        columns = {"Sat down": sat, "Caught by a 1": caught}
        series = [
            Series(name, [counts[n] for n in range(len(labels))], seat=seat)
            for seat, (name, counts) in zip((1, 3), columns.items(), strict=True)
        ]
        rows = [(label, sat[n], caught[n]) for n, label in enumerate(labels)]
        return Plot(
            title,
            "This game",
            across,
            "Players",
            labels,
            series,
            Numbers((across, *columns), rows),
            False,
        )

    bands, throws = (
        [max(0, each.pot) // _POT_BAND for each in moments],
        [each.number - 1 for each in moments],
    )
    pots = [f"{n * _POT_BAND}–{(n + 1) * _POT_BAND - 1}" for n in range(min(max(bands), 200) + 1)]
    return [
        chart("How big was the pot when people sat?", "Pot", bands, pots),
        chart(
            "After which throw did they sit?",
            "Throw of the round",
            throws,
            [str(n + 1) for n in range(max(throws) + 1)],
        ),
    ]
