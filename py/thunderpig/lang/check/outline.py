"""The top level of a text: its headings, and its sections, rules and strategies."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from thunderpig.core.game import Die, Face, Setting
from thunderpig.core.words import listed
from thunderpig.lang import limits
from thunderpig.lang.check.boards.plan import Plan
from thunderpig.lang.check.contents import Contents
from thunderpig.lang.check.quoted import Quoted
from thunderpig.lang.check.rows.plan import RowPlan, with_the_card_opened
from thunderpig.lang.check.team_plan import NO_TEAMS, team_plan
from thunderpig.lang.mistakes import Mistake, Noting, Spot, unknown
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.prose import UNTITLED, title_from
from thunderpig.lang.syntax.tree import Aspect, Time
from thunderpig.lang.syntax.words import folded
from thunderpig.lang.teams import Teams

if TYPE_CHECKING:
    from thunderpig.lang.check.boards.kinds.lineup import Lineups
    from thunderpig.lang.check.cards.plan import CardPlan

LOOKS = {
    Aspect.COLOUR: ("purple", "red", "orange", "green", "teal", "blue", "pink", "brown"),
    Aspect.EMBLEM: (
        "dice", "crown", "star", "bolt", "heart", "flag", "skull", "anchor", "sword", "moon",
    ),
}  # fmt: skip
# The names that every text with a board has.
ON_EVERY_BOARD = ("supply", "start", "finish", "end", "board")
_USUAL_RANGE = 1_000_000
_PLAYERS = "a number of players"


class Outline:
    def __init__(self, rules: tree.Rules, mistakes: list[Mistake]) -> None:
        self.contents = contents = Contents(rules)
        self.quoted = Quoted(contents.lines, contents.with_lines(tree.Word))
        asides = (*(each for line in contents.lines for each in line.above), *rules.below)
        self.notes = tuple(each.text for each in asides if isinstance(each, tree.Note))
        self.title, self.player_counts = UNTITLED, range(2, 9)
        self.settings: dict[str, Setting] = {}
        self.dice: dict[str, Die] = {}
        self.looks = {aspect: choices[0] for aspect, choices in LOOKS.items()}
        self.lowest_wins = False
        self.ranked_by: tree.Name | None = None  # if it is not the score
        self.is_ranked_by_team = False
        self.teams: Teams | None = None
        self.limits: list[tree.Limit] = []
        self.starting: list[tree.Line] = []  # `pot starts at 3`, as `set` lines
        self.rounds: tree.Rounds | None = None
        self.first_to: tree.FirstTo | None = None
        self.supply: tree.Supply | None = None
        self.bans: list[tree.Ban | tree.BanOn] = []
        self.sections: dict[Time, tree.Line] = {}
        self.rules: dict[str, tree.Line] = {}
        self.strategies: dict[str, tree.Line] = {}
        self.setting_lines: dict[str, int] = {}
        self.picks = {each.name.text for each in contents.every(tree.MakePick)}
        self.votes = {it.name for it in contents.every(tree.MakePick) if it.is_for_a_player}
        self._seen: dict[str, int] = {}

        plan = Plan(rules.lines, mistakes)
        self.board = plan.board
        self.row_plan = RowPlan(rules.lines, self.quoted, mistakes)
        for line in rules.lines:
            with Noting(mistakes, line.at):
                self._read(line)
        self.cards = self._cards(rules, mistakes)
        tops = with_the_card_opened(rules.lines)
        for line in (each for top in tops for each in tree.all_lines(top.body)):
            if isinstance(line.phrase, tree.Heading):
                mistakes.append(
                    line.mistake(
                        "This line belongs at the far left, outside any block.",
                        "belongs-at-the-left",
                    )
                )
        if plan.owners:
            self._fit_players_to(plan.owners, mistakes)
        with Noting(mistakes, Spot(1, 1)):
            self._seat_the_teams(is_counted=_PLAYERS in self._seen or bool(plan.owners))
        if self.board and not mistakes:
            mistakes += self._kinds_never_given({each.name for each in self.board.kinds})
        if self.has_kinds:
            mistakes += self.lineups.mistakes
            if self.supply and not self.lineups.add_up_to(self.supply.count):
                advice = "The kinds of token already say how many there are. Take this line out."
                mistakes.append(self.supply.mistake(advice))
        if not (mistakes or self.sections.keys() & {Time.ON_YOUR_TURN, Time.EACH_ROUND}):
            advice = "Nothing happens in this game yet. Add `on your turn:`, with a line under it."
            mistakes.append(Mistake(advice, Spot(1, 1), code="nothing-happens"))

    def _cards(self, rules: tree.Rules, mistakes: list[Mistake]) -> "CardPlan | None":
        if not self.contents.has(tree.Pile, tree.EventCard):
            return None
        from thunderpig.lang.check.cards.plan import CardPlan  # most games have none

        plan = CardPlan(rules.lines, self.contents, self.dice, self.settings, mistakes)
        self.quoted.also_hold(plan.words)
        return plan

    def events_of(self, phrase: tree.Phrase) -> list[tree.Line]:
        """The event cards whose rules a line may set off."""
        return self.cards.events_of(phrase) if self.cards else []

    @property
    def board_names(self) -> tuple[str, ...]:
        return (*self.board.areas, *ON_EVERY_BOARD) if self.board else ()

    @property
    def has_kinds(self) -> bool:
        """Of token."""
        return bool(self.board and self.board.kinds)

    @cached_property
    def lineups(self) -> "Lineups":
        from thunderpig.lang.check.boards.kinds.lineup import Lineups

        return Lineups(self.contents.every(tree.Lineup), self.player_counts[-1])

    @property
    def has_rows(self) -> bool:
        """Or speaks of some that it has not set up."""
        plan = self.row_plan
        return bool(plan.rows or plan.endings) or self.contents.has(tree.Whole, tree.FillBox)

    @property
    def can_go_out(self) -> bool:
        return self.contents.has(tree.GoOut)

    @property
    def can_be_won(self) -> bool:
        """Other than by the best score. Alone, such a game is lost by any other ending."""
        goals = (tree.FirstTo, tree.EmptyHandWins, tree.WinsIf, tree.Catch, tree.FirstWho)
        return self.contents.has(tree.Win, *goals) or self.row_plan.is_for_backers

    @property
    def in_place_of_points(self) -> str | None:
        """In a game that is won by coins and has no points, the coins are the score."""
        unit = self._won_by
        return None if self.teams and unit not in self.teams.shared else unit

    @property
    def added_up_as_points(self) -> str | None:
        """If each player on a team has their own coins, then the score is their total."""
        is_by_team = self.is_ranked_by_team or (self.first_to and self.first_to.is_by_team)
        return self._won_by if is_by_team and not self.in_place_of_points else None

    @property
    def _won_by(self) -> str | None:
        unit, contents = self.ranked_by or (self.first_to and self.first_to.unit), self.contents
        if not unit or (self.first_to and self.first_to.unit != unit):
            return None
        changes: list[tree.Gain | tree.Lose] = [*contents.every(tree.Gain)]
        changes += contents.every(tree.Lose)
        has_points = any(not (each.unit or isinstance(each.amount, tree.Name)) for each in changes)
        is_named = {"score", "points"} & {each.text for each in contents.every(tree.Name)}
        return None if has_points or is_named else unit.text

    @property
    def has_one_token_each(self) -> bool:
        return self.supply.count == tree.Number(1) if self.supply else "tokens" not in self.settings

    def _kinds_never_given(self, given: set[str]) -> list[Mistake]:
        """Of token. The line that seemed to give one may have turned out to say something else."""
        naming = (tree.Tokens, tree.NewToken, tree.SeveralTokens, tree.Put)
        ruling = (tree.KindStarts, tree.Gait, tree.Safe, tree.Catch)
        nodes = (node for wanted in (*naming, *ruling) for node in self.contents.every(wanted))
        return [
            node.mistake(
                f"Nobody has `{kind}` tokens. Write `each player's tokens are …` at the top."
            )
            for node in nodes
            if (kind := vars(node)["kind"]) and kind not in given
        ][:1]

    def _once(self, what: str, line: tree.Line) -> None:
        if self._seen.setdefault(what, line.number) != line.number:
            raise Mistake(
                f"There is already {what}, on line {self._seen[what]}. Keep just one.",
                code="said-twice",
            )

    def _read(self, line: tree.Line) -> None:
        match phrase := line.phrase:
            case tree.Title(text):
                self._once("a name for the game", line)
                self.title = title_from(text)
            case tree.Players(fewest, most):
                self._once(_PLAYERS, line)
                self.player_counts = _player_counts(
                    fewest, limits.PLAYERS if most is None else most
                )
            case tree.Setting(name):
                self._once(f"a setting called `{name.text}`", line)
                self.settings[name.text] = _setting(phrase)
                self.setting_lines[name.text] = line.number
            case tree.Die(name, faces):
                self._once(f"a die called `{name.text}`", line)
                self.dice[name.text] = self._faces(faces)
            case tree.EachStartsWith(count, tree.Name("token" | "tokens")) if self.board:
                self._once("a number of tokens", line)
                self.supply = tree.Supply(count, at=line.at)
            case tree.Supply():
                self._once("a number of tokens", line)
                self.supply = phrase
            case tree.Gait() | tree.Safe() | tree.WinsIf() | tree.Catch():
                pass  # see boards/kinds/
            case tree.Ban() | tree.BanOn():
                self.bans.append(phrase)
            case tree.Starts() | tree.YourStarts() | tree.EachStartsWith():
                self.starting.append(tree.Line(_as_a_set(phrase), at=line.at))
            case tree.TeamStarts(team, value, name):
                place: tree.Place = tree.Owned(team, name, at=line.at)
                if team == tree.EachTeam():
                    place = tree.CrowdOwned(tree.Crowd.EVERYONES, name, at=line.at)
                self.starting.append(tree.Line(tree.Set(place, value, at=line.at), at=line.at))
            case tree.EqualTeams() | tree.Squads() | tree.TeamsShare():
                pass
            case tree.Rounds():
                self._once("a number of rounds", line)
                self.rounds = phrase
            case tree.FirstTo():
                self._once("a `first to`", line)
                self.first_to = phrase
            case tree.BestWins(ranking, unit):
                self._once("a line that says which score wins", line)
                self.lowest_wins = ranking is tree.Ranking.LOWEST_WINS
                self.ranked_by, self.is_ranked_by_team = unit, phrase.is_by_team
            case tree.EmptyHandWins():
                self._once("a `first to`", line)
            case tree.MostCardsWins(extreme):
                self._once("a line that says which score wins", line)
                self.lowest_wins = extreme is tree.Extreme.LOWEST
            case tree.CardHeading():
                pass
            case tree.Limit():
                self.limits.append(phrase)
            case tree.Look(aspect, choice):
                if choice.text not in LOOKS[aspect]:
                    advice = f"Pick {listed(LOOKS[aspect], 'or')}."
                    raise unknown(choice.text, LOOKS[aspect], advice, choice.at)
                self.looks[aspect] = choice.text
            case tree.Section(time):
                self._once(f"an `{time.value}:`", line)
                self.sections[time] = line
            case tree.Rule(name):
                self._once(f"a rule called `{name}`", line)
                self.rules[name] = line
            case tree.Strategy(name):
                if folded(name) in ("", "random", "expert"):
                    raise Mistake(
                        "`random` and `expert` are taken. Give this strategy a name of its own."
                    )
                self._once(f"a strategy called `{folded(name)}`", line)
                self.strategies[name] = line
            case tree.RowHeading():
                pass
            case tree.BoardHeading() | tree.Unread() | tree.LastOneWins() | tree.Beats():
                pass
            case _:
                raise Mistake(
                    "When does this happen? Put it under `on your turn:`, moved to the right.",
                    code="needs-a-section",
                )

    def _seat_the_teams(self, *, is_counted: bool) -> None:
        contents = self.contents
        if contents.has(tree.EqualTeams, tree.Squads):
            allowed = self.player_counts if is_counted else None
            self.teams, self.player_counts = team_plan(contents, allowed)
            return
        for line in contents.lines:
            is_by_team = (
                isinstance(line.phrase, tree.FirstTo | tree.BestWins) and line.phrase.is_by_team
            )
            if is_by_team or isinstance(line.phrase, tree.TeamStarts | tree.TeamsShare):
                raise line.mistake(NO_TEAMS, "teams")

    def _fit_players_to(self, owners: Mapping[int, int], mistakes: list[Mistake]) -> None:
        """A board with homes or routes for four is for up to four."""
        assert self.board
        if _PLAYERS not in self._seen and max(owners):
            self.player_counts = range(2, max(owners) + 2)
        seats = range(self.player_counts[-1]) if self.board.routes else ()
        lost = next((seat for seat in seats if not self.board.route(seat).squares), None)
        if lost is not None:
            advice = f"Player {lost + 1} has no route. Add one, or make the game for fewer players."
            mistakes.append(Mistake(advice, Spot(self._seen.get(_PLAYERS, owners[max(owners)]), 1)))

    def _faces(self, faces: tree.Expression) -> Die:
        def face(node: tree.Expression) -> Face:
            match node:
                case tree.Word(text):
                    return self.quoted.spelling(text)
                case tree.Number(value):
                    return value
                case tree.Negative(tree.Number(value)):
                    return -value
            raise node.mistake('A face is a number, or a word in double quotes like `"skull"`.')

        if len(tree.items_of(faces)) > limits.SIDES:
            raise Mistake(f"This die has too many faces. The limit is {limits.SIDES:,}.")
        return tuple(map(face, tree.items_of(faces)))


def _player_counts(fewest: int, most: int) -> range:
    if not 1 <= fewest <= most:
        raise Mistake("Start at 1 player or more, and put the smaller number first.")
    if most > limits.PLAYERS:
        raise Mistake(f"That is too many players. The limit is {limits.PLAYERS}.")
    return range(fewest, most + 1)


def _setting(phrase: tree.Setting) -> Setting:
    name, default, low, high = phrase.name.text, phrase.default, phrase.low, phrase.high
    if name in ("players", "score", "self"):
        raise Mistake(f"A setting cannot be called `{name}`. Pick another name.")
    if low is None or high is None:
        high, least = max(_USUAL_RANGE, abs(default)), 1 if name == "rounds" else 0
        low = -high if default < 0 else least
    if not low <= default <= high:
        raise Mistake(f"`{name}` starts at {default}, which is not from {low} to {high}.")
    if not phrase.step or (default - low) % phrase.step:
        raise Mistake(f"Steps of {phrase.step} from {low} never reach {default}.")
    label = name.replace("_", " ").capitalize()
    return Setting(name, label, default, range(low, high + 1, phrase.step))


def _as_a_set(phrase: tree.Starts | tree.YourStarts | tree.EachStartsWith) -> tree.Set:
    name = phrase.name
    if isinstance(phrase, tree.Starts):
        return tree.Set(name, phrase.value, at=phrase.at)
    if isinstance(phrase, tree.EachStartsWith) and name.text == "points":
        name = tree.Name("score", at=name.at)
    everyones = tree.CrowdOwned(tree.Crowd.EVERYONES, name, at=name.at)
    return tree.Set(everyones, phrase.value, at=phrase.at)
