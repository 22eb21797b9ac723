"""Two matches that differ only in another seat's secret look and sound the same to this seat."""

import re
from random import Random

import pytest

from tests.lang.texts import card_game, invented, turn
from tests.matches import NAMES, random_step
from tests.ui.secret_games import BLUFF, KICK, MINES, PLOT, TEXTS, load_steps, sit_at
from thunderpig import Match, Over, compile_rules
from thunderpig.core.errors import IllegalStep
from thunderpig.core.game import Roll
from thunderpig.examples import NAMES as EXAMPLES
from thunderpig.examples import example

ALL = TEXTS | {name: example(name) for name in EXAMPLES if compile_rules(example(name)).has_secrets}
ALL |= {name: card_game(name) for name in ("eights", "spells", "bids")}
ALL["cheat"] = invented("cheat").replace("deal out all the cards", "deal 2 cards each")
ALL["votes"] = invented("vote-them-off").replace("4 to 8", "3 to 8")
ALL["passing"] = turn(
    "everyone passes a card to the left\nthe next player gives you a card\n"
    "ask the next player for a number that you have",
    "a deck of 1 to 9\ndeal 2 cards each",
)
MOST_STEPS = 12


class Witness:
    """Plays some steps through the page, and notes all that one seat could see or hear."""

    def __init__(self, monkeypatch, text, steps, seat, *, players, bots, room, real=False):
        switches = ["coach", "chances", "warn", "sound", *["real"] * real]
        self.tab = tab = sit_at(text, players=players, bots=bots, switches=switches, room=room)
        self.table, self.seat, self.seen = tab.app.room.play.table, seat, []
        game = self.table.match.game
        # A choice can lead straight to a throw, so there is always one more to be had.
        # One tap may deal many cards.
        longer = Match(game, NAMES[:players], steps)
        while isinstance(prompt := longer.prompt, Roll) and (
            prompt.is_dealt or len(longer.moves) == len(steps)
        ):
            longer.play([die[0] for die in prompt.dice])
        load_steps(monkeypatch, tab, longer.steps)
        tab.said.clear()
        self._look_round()
        while (played := len(self.table.match.moves)) < len(steps):
            self._take(steps[played], is_real=real)
            self._look_round()
        self.seen += [" ".join(tab.said), tab.sounds]

    def _note(self):
        tab = self.tab
        if self.table.cover.viewer in (None, self.seat):
            editor = getattr(tab, "editor", None)
            lit = editor and (editor.lit, editor.causes)
            html = re.sub(r"[0-9a-f]{11}-[0-9a-f]+", "ID", tab.html)  # of the saved game
            self.seen.append((html, tab.app.room.title, tab.focused, lit))

    def _press(self, name, value=""):
        self.tab.act(name, str(value))
        self._settle()

    def _settle(self):
        """Lets every job and every pause end, while the bots are kept waiting."""
        for seconds in (0, 0.61):
            self.tab.app.shell.stop_timer("automatic")
            self.table.is_paused = True
            self.tab.wait(seconds)
            self.table.is_paused = False
            self.tab.act("close")
            self._note()

    def _read_everything(self):
        self.tab.act("history")
        self._note()
        self.tab.act("close")
        for step in self.tab.all("#log .step")[-2:]:
            self.tab.act("show-causes", step["value"])
            self._note()

    def _look_round(self):
        cover = self.table.cover
        if self.table.live.bot_to_play and cover.is_midway:
            return
        self._settle()
        if cover.passing and cover.passing.stage == "looking":
            self._press("hide-secrets")
        if cover.viewer is None and not self.table.is_over:
            self._press("see-table")
            self._read_everything()
            self._press("pass-to", self.seat)
            self._press("lift-cover", self.seat)
            self._read_everything()
            self._press("hide-secrets")
        elif cover.viewer == self.seat:
            self._read_everything()

    def _take(self, step, *, is_real):
        tab, table, played = self.tab, self.table, len(self.table.match.moves)
        while passing := table.cover.passing:
            self._press("pass-to" if passing.stage == "showing" else "lift-cover", passing.seat)
        if table.scene().has_real_dice and not isinstance(step, str):
            for face in step:
                self._note()
                tab.act("tap-face", str(face))
        elif table.live.bot_to_play:
            table._automatic_step()
        elif isinstance(step, str):
            tab.act("choose", step)
        else:
            tab.act("roll")
        assert len(table.match.moves) > played, tab.text("#status, #notice")


def twins(game, source):
    """A seat, and two lists of steps that differ in one secret, for as long as that is kept."""
    match = Match(game, NAMES[: game.players])
    while len(match.moves) < MOST_STEPS and not isinstance(match.prompt, Over):
        match.play(random_step(match.prompt, source))
    secret = [n for n, move in enumerate(match.moves) if game.prompt(move.before).is_secret]
    if not secret:
        return None
    changed = source.choice(secret[:8])
    seat = source.choice(
        [each for each in range(game.players) if each != match.moves[changed].seat]
    )
    other = match.until(changed)

    def as_known(move):
        told = game.narrate_to(seat, move.before, move.step, move.after, NAMES)
        return told, game.known_to(move.after, seat), isinstance(game.prompt(move.after), Over)

    same = changed
    for move in match.moves[changed:]:
        try:
            other.play(random_step(other.prompt, source) if same == changed else move.step)
        except IllegalStep:
            break
        if as_known(move) != as_known(other.moves[-1]) or isinstance(other.prompt, Over):
            break
        same += 1
    one, other = match.steps[:same], other.steps[:same]
    return (seat, one, other) if one != other else None


def assert_alike(monkeypatch, text, one, other, seat, **table):
    first, second = (Witness(monkeypatch, text, steps, seat, **table) for steps in (one, other))
    assert len(first.seen) > 4
    for mine, theirs in zip(first.seen, second.seen, strict=True):
        assert mine == theirs


@pytest.mark.parametrize("room", ["rules", "workshop"])
@pytest.mark.parametrize("company", ["people", "bots", "real dice"])
@pytest.mark.parametrize("name", ALL)
def test_a_seat_cannot_tell_anothers_secret(monkeypatch, name, company, room):
    rules, source = compile_rules(ALL[name]), Random(f"{name} {company} {room}")
    game = rules(3 if 3 in rules.player_counts and company == "people" else None)
    found = filter(None, (twins(game, source) for _ in range(40)))
    seat, one, other = max(found, key=lambda each: len(each[1]))
    bots = set(range(game.players)) - {seat} if company == "bots" else ()
    table = {"players": game.players, "bots": bots, "room": room, "real": company == "real dice"}
    assert_alike(monkeypatch, ALL[name], one, other, seat, **table)


@pytest.mark.parametrize("room", ["rules", "workshop"])
@pytest.mark.parametrize("bots", [(), (0,)])
@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        (KICK, ["Left"], ["Right"]),
        (BLUFF, [[6, 6], [3, 4], "1", "2"], [[1, 2], [3, 4], "1", "2"]),
        (PLOT, ["Rest", "Rest", "1"], ["Aim", "4", "Rest", "1"]),
        (MINES, ["2", "6", [1], "supply", [2]], ["3", "6", [1], "supply", [2]]),
    ],
    ids=["a pick", "dice", "more steps", "a move that would hit"],
)
def test_secrets_that_we_know_are_kept_show_no_difference(
    monkeypatch, text, one, other, bots, room
):
    assert_alike(monkeypatch, text, one, other, 1, players=2, bots=bots, room=room)


@pytest.mark.parametrize("room", ["rules", "workshop"])
def test_nobody_can_tell_that_a_bot_threw_after_its_pick(monkeypatch, room):
    one, other = ["Rest", "Rest", "1"], ["Gamble", [5], "Rest", "1"]
    assert_alike(monkeypatch, PLOT, one, other, 1, players=2, bots=(0,), room=room, real=True)


def test_the_witness_does_see_its_own_secret(monkeypatch):
    with pytest.raises(AssertionError):
        assert_alike(monkeypatch, BLUFF, [[6, 6]], [[1, 2]], 0, players=2, bots=(), room="rules")
