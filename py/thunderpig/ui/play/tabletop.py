"""What a game's view provides. Only the stage and the rule sheet have no default."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

import htpy as h
from htpy import Node

from thunderpig.catalog import ENTRIES
from thunderpig.core.game import AnyGame, Choice, Face, Over, Roll, State
from thunderpig.core.loading import load
from thunderpig.core.match import AnyMatch, Match, Move
from thunderpig.core.words import counted, listed, whose
from thunderpig.core.work import Work, at_once
from thunderpig.ui.play.new_matches import NewMatches
from thunderpig.ui.play.real_dice import face_pad
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.table import Table
from thunderpig.ui.shell.page import Sound
from thunderpig.ui.widgets.buttons import button, sentence
from thunderpig.ui.widgets.chances import as_figure, times_in
from thunderpig.ui.widgets.dice import dice_button

if TYPE_CHECKING:
    from thunderpig.analysis.advice import Advice
    from thunderpig.ui.charts.chart import Chart

_MOST_NAMED, _MOST_MIXED = 4, 6
_TOO_CLOSE = "Too close to call: the best options are about as good as each other."
_NEVER = 1e-6


class HowToPlay(NamedTuple):
    aim: str
    rules: Sequence[str]
    examples: Sequence[tuple[Node, str]]  # a picture, and words for it
    rulings: Sequence[str]
    credit: str = ""
    text: str = ""  # a designed game's rules are their own sheet


def verdict(match: AnyMatch) -> str:
    result = match.prompt
    assert isinstance(result, Over)
    return verdict_for(match.players, result.winners, match.game.teams, match.game.team_names)


def _team_verdict(
    players: Sequence[str], winners: Sequence[Sequence[int]], names: Sequence[str]
) -> str:
    if len(winners) > 1:
        is_short = 0 < len(names) <= _MOST_NAMED
        return f"A draw between {listed(names) if is_short else counted(len(winners), 'team')}."
    [team] = winners
    if len(team) > _MOST_NAMED:
        return f"{names[0]} won!" if names else f"A team of {len(team)} won!"
    who = listed(players[seat] for seat in team)
    return f"{names[0]} won: {who}!" if names else f"{who} won!"


def verdict_for(
    players: Sequence[str],
    winners: Sequence[int],
    teams: Sequence[Sequence[int]] = (),
    team_names: Sequence[str] = (),
) -> str:
    if places := [place for place, team in enumerate(teams) if team[0] in winners]:
        named = [team_names[place] for place in places] if team_names else []
        return _team_verdict(players, [teams[place] for place in places], named)
    names = listed(players[seat] for seat in winners)
    if not winners:
        return "Nobody won."
    if len(winners) > _MOST_NAMED:
        return f"A draw between {len(winners)} players."
    return f"{names} won!" if len(winners) == 1 else f"A draw between {names}."


def _worth(scene: Scene[Any], advice: "Advice", option: str, worth: float) -> Node:
    if advice.judge.seeks_score:
        return sentence(
            "{option} scores {mean} on average", option=h.b[option], mean=f"{worth:.1f}"
        )
    chance = scene.chance(worth, is_exact=advice.judge.is_exact)
    return sentence("{option} wins {chance}", option=h.b[option], chance=chance)


def _mix(shares: Sequence[tuple[str, float]], scene: Scene[Any]) -> Node:
    used = [(option, share) for option, share in shares if share > _NEVER]
    if len(used) == 1:
        return h.p[f"The expert would always pick {used[0][0]}, even if the others knew."]
    how_often = as_figure if "figures" in scene.switched_on else times_in
    lines = (
        h.li[sentence("Pick {option} {often}", option=h.b[option], often=how_often(share))]
        for option, share in sorted(used, key=lambda each: -round(each[1], 3))[:_MOST_MIXED]
    )
    why = "Mix them up like this, so that nobody can guess your pick."
    if len(used) > _MOST_MIXED:
        why += f" The expert uses {len(used)} options in all."
    elif len(used) < len(shares):
        why += " The expert never picks the rest."
    return [h.ul(".worths")[lines], h.p[why]]


class Tabletop(ABC, Generic[State]):
    teaches: str  # one line for the home page
    is_whole_class = False  # nobody has a turn, and the stage takes the whole width
    luck_orders_seats = False  # a roll-off decides who starts, and after that the last winner does
    leads_the_focus = True  # after each step, the keyboard goes to what comes next
    undo, play_again = Table.undo(), NewMatches.again()  # what those buttons do

    @abstractmethod
    def stage(self, scene: Scene[State]) -> Node:
        """The picture of the game as it stands."""

    @abstractmethod
    def how_to_play(self, game: AnyGame) -> HowToPlay:
        """The rules, in words for a reader of 11."""

    def colour(self, game: AnyGame) -> str | None:
        """For a game whose colour is not fixed in its own CSS."""
        return None

    def hands(self, scene: Scene[State]) -> Node:
        """The players and what they hold, where the stage is a board and does not show them."""
        return None

    def panel(self, scene: Scene[State]) -> Node:
        """Anything that goes above the log."""
        return None

    def history(self, match: Match[State]) -> Node:
        """Anything that goes above the whole log."""
        return None

    def study(self, game: AnyGame, state: State) -> Work[object]:
        """Whatever else the coach needs to work out. It comes back as `scene.counsel.notes`."""
        return at_once(None)

    def coach(self, scene: Scene[State], advice: "Advice") -> Node:
        """What the coach says to the person whose turn it is."""
        if advice.mix:
            return _mix(
                [(self.option_name(scene, each), share) for each, share in advice.mix], scene
            )
        if advice.best is None:
            return h.p["There is nothing to choose yet."]
        worths = (
            h.li(class_={"best": option == advice.best and not advice.is_close})[
                _worth(scene, advice, self.option_name(scene, option), worth)
            ]
            for option, worth in advice.after
        )
        why = _TOO_CLOSE if advice.is_close else self.why(scene, advice)
        return [h.ul(".worths")[worths] if advice.after else None, h.p[why]]

    def why(self, scene: Scene[State], advice: "Advice") -> str:
        worths = sorted(round(worth, 2) for _, worth in advice.after)
        best = self.option_name(scene, str(advice.best))
        if len(worths) > 1 and worths[-1] == worths[-2]:
            return f"The expert would pick {best}, but another is about as good."
        if advice.left_out:
            return f"From what you know, the expert would pick {best}."
        return f"The expert would pick {best}."

    def option_name(self, scene: Scene[State], option: str) -> str:
        return option

    def opening(self, scene: Scene[State]) -> str:
        """What to say before the first step."""
        return self.how_to_play(scene.match.game).aim

    def latest(self, scene: Scene[State]) -> str:
        return scene.match.narrate(scene.last) if scene.last else self.opening(scene)

    def task(self, scene: Scene[State], owner: str) -> str:
        """The status when a person is to play. `owner` is "Ada's" or "Your"."""
        return f"{owner} turn: roll the dice."

    def status(self, scene: Scene[State]) -> str:
        """The one sentence that says whose turn it is and what to do."""
        match, prompt = scene.match, scene.match.prompt
        if scene.length is not None:
            return f"Step {len(match.moves)} of {scene.length}"
        if isinstance(prompt, Over):
            return f"{verdict(match)} {prompt.reason}"
        if scene.passing:
            return scene.passing.words(match.players)
        owner = whose(match.players[prompt.seat])
        if scene.awaits_person:
            is_overheard = prompt.is_secret and scene.hides_secrets and scene.viewer != prompt.seat
            return f"{owner} turn, in secret." if is_overheard else self.task(scene, owner)
        if scene.has_real_dice and isinstance(prompt, Roll):
            if prompt.pile:
                return f"{owner} turn: draw for the bot, and say which it is."
            return f"{owner} turn: throw for the bot, and tap in the faces."
        if "real" in scene.switched_on and isinstance(prompt, Roll) and not scene.paused:
            return f"{owner} turn: the app does this one, to keep it secret…"
        return f"{owner} turn, paused." if scene.paused else f"{owner} turn…"

    def told(self, scene: Scene[State], moves: Sequence[Move[State]]) -> list[str]:
        return [scene.match.narrate(move) for move in moves]

    def real_things(self, scene: Scene[State]) -> str:
        """What the switch for them is called."""
        return "Real dice"

    def announcement(self, scene: Scene[State], moves: Sequence[Move[State]]) -> str:
        """What a screen reader says after these moves."""
        sentences = self.told(scene, moves)
        is_passed_on = scene.passing and scene.passing.stage != "looking"
        if scene.awaits_person or is_passed_on or scene.seat is None:
            sentences.append(self.status(scene))
        return " ".join(sentences)

    def dice(self, scene: Scene[State]) -> Node:
        number, thrown = self.shown_throw(scene)
        prompt = scene.match.prompt
        waiting = len(prompt.dice) if isinstance(prompt, Roll) else 0
        faces: Sequence[Face | None] = thrown or [None] * waiting
        looks = self.die_looks(scene, thrown) if thrown else [""] * waiting
        return dice_button(number, faces, looks, Table.roll(self.roll_option(scene)))

    def shown_throw(self, scene: Scene[State]) -> tuple[int, Sequence[Face]]:
        """As `Scene.last_throw`, for a game in which an earlier die may matter more."""
        return scene.last_throw()

    def die_looks(self, scene: Scene[State], faces: Sequence[Face]) -> Sequence[str]:
        """A CSS class for each die of the latest throw."""
        return [""] * len(faces)

    def roll_option(self, scene: Scene[State]) -> str:
        """The choice that the Roll button makes before it throws, if it makes one."""
        return ""

    def next_roll(self, scene: Scene[State]) -> Roll | None:
        """What the Roll button would throw."""
        match, prompt = scene.match, scene.match.prompt
        if scene.awaits_person and (option := self.roll_option(scene)):
            prompt = match.game.prompt(match.game.apply(match.state, option))
        return prompt if isinstance(prompt, Roll) else None

    def get_ready_to_throw(self, match: AnyMatch) -> None:
        """Plays anything that must come before the throw that `next_roll` has promised."""

    def charts(self, match: AnyMatch) -> "Sequence[Chart]":
        """Those that the stage shows."""
        return ()

    def buttons(self, scene: Scene[State]) -> Node:
        option, roll = self.roll_option(scene), self.next_roll(scene)
        if roll and scene.has_real_dice:
            return face_pad(roll, scene.tapped)
        is_due = scene.awaits_person and roll is not None
        return button(
            "Roll",
            Table.roll(option),
            look="primary big resting" if is_due and scene.resting else "primary big",
            key="R",
            off=scene.resting or not is_due,
            id="roll",
            data_next=is_due,
            data_repeats=True,
        )

    def result(self, scene: Scene[State]) -> Node:
        """What takes the place of the dice when the game is over."""
        return self.dice(scene)

    def is_chore(self, state: State, prompt: Roll | Choice) -> bool:
        """Whether a person has no say in this step, and may leave it to the app."""
        return False

    def sound(self, move: Move[State]) -> Sound:
        return "tap" if isinstance(move.step, str) else "dice"


def tabletop_for(game: str) -> Tabletop[Any]:
    tabletop: Tabletop[Any] = load(ENTRIES[game].tabletop)()
    return tabletop
