"""The top level of a text: its headings, and its sections, rules and strategies."""

from collections.abc import Iterator, Mapping, Sequence

from thunderpig.core.game import Die, Face, Setting
from thunderpig.core.words import listed
from thunderpig.lang import limits
from thunderpig.lang.boards.plan import BOARD_HEADINGS, ON_EVERY_BOARD, Plan
from thunderpig.lang.lines import Line
from thunderpig.lang.mistakes import Mistake, unknown
from thunderpig.lang.parser import Node
from thunderpig.lang.words import folded

START, ROUND, TURN, AFTER_ROUND, FINISH = (
    "at the start",
    "each round",
    "on your turn",
    "after each round",
    "at the end",
)
_SECTIONS = {
    "at start": START,
    "at start of game": START,
    "each round": ROUND,
    "at start of each round": ROUND,
    "after each round": AFTER_ROUND,
    "at end of each round": AFTER_ROUND,
    "at end": FINISH,
    "at end of game": FINISH,
}
LOOKS = {
    "colour": ("purple", "red", "orange", "green", "teal", "blue", "pink", "brown"),
    "emblem": (
        "dice",
        "crown",
        "star",
        "bolt",
        "heart",
        "flag",
        "skull",
        "anchor",
        "sword",
        "moon",
    ),
}
HEADINGS = frozenset(
    "title players players_or_more setting die starts each_starts each_starts_with rounds first_to "  # noqa: SIM905
    "best_wins look section strategy rule supply ban".split()
).union(BOARD_HEADINGS)
_USUAL_RANGE = 1_000_000


class Outline:
    def __init__(self, lines: Sequence[Line], mistakes: list[Mistake]) -> None:
        self.title, self.notes = "My game", list[str]()
        self.player_counts = range(2, 9)
        self.settings: dict[str, Setting] = {}
        self.setting_lines: dict[str, int] = {}
        self.dice: dict[str, Die] = {}
        self.looks = {look: choices[0] for look, choices in LOOKS.items()}
        self.lowest_wins = False
        self.starting: list[Line] = []  # `pot starts at 3`, as `set` lines
        self.endings: dict[str, Line] = {}  # "rounds" and "first_to"
        self.sections: dict[str, Line] = {}
        self.rules: dict[str, Line] = {}
        self.strategies: dict[str, Line] = {}
        self.supply: Line | None = None
        self.bans: list[Line] = []  # `you cannot land on a square if …`
        plan = Plan([line for line in lines if line.node.kind in BOARD_HEADINGS], mistakes)
        self.board = plan.board
        self.board_names = [*self.board.areas, *ON_EVERY_BOARD] if self.board else []
        self._spellings: dict[str, str] = {}
        self._seen: dict[str, int] = {}
        self.lines = [each for line in lines for each in line.walk()]
        nodes = (node for line in self.lines for node in line.node.walk())
        self._used = {node.text if node.kind in ("ORDER", "KNOWN") else node.kind for node in nodes}
        for line in sorted(self.lines, key=lambda line: line.node.kind != "option"):
            for node in line.node.walk() if line.node.kind not in ("say", "strategy") else ():
                if node.kind == "TEXT":
                    self._spellings.setdefault(folded(node.text), node.text)
        self.words_made = {
            self.spelling(word) for line in self.lines for word in _words_made(line.node)
        }
        for line in lines:
            try:
                self._read(line)
            except Mistake as mistake:
                mistakes.append(mistake.at(line.number, line.node.column))
        if plan.owners:
            self._fit_players_to(plan.owners, mistakes)
        if not (mistakes or self.sections.keys() & {TURN, ROUND}):
            mistakes.append(
                Mistake(
                    "Nothing happens in this game yet. Add `on your turn:`, with a line under it.",
                    1,
                    1,
                )
            )

    @property
    def has_one_token_each(self) -> bool:
        return (
            self.supply.node.parts[0].text == "1" if self.supply else "tokens" not in self.settings
        )

    def _fit_players_to(self, owners: Mapping[int, int], mistakes: list[Mistake]) -> None:
        """A board with homes or routes for four is for up to four."""
        assert self.board
        if "a number of players" not in self._seen and max(owners):
            self.player_counts = range(2, max(owners) + 2)
        seats, routes = range(self.player_counts[-1]), self.board.routes
        lost = next((seat for seat in seats if routes and not self.board.route(seat).squares), None)
        if lost is not None:
            advice = f"Player {lost + 1} has no route. Add one, or make the game for fewer players."
            mistakes.append(
                Mistake(advice, 1, self._seen.get("a number of players", owners[max(owners)]))
            )

    def spelling(self, word: str) -> str:
        """Words in quotes are the same whatever their letter case."""
        return self._spellings.get(folded(word), word)

    def words_in_play(self) -> set[str]:
        """The words in quotes that a player could be offered."""
        nodes = (
            line.node for line in self.lines if line.node.kind not in ("say", "strategy", "pick")
        )
        return {
            self.spelling(node.text)
            for each in nodes
            for node in each.walk()
            if node.kind == "TEXT"
        }

    def uses(self, *kinds: str) -> bool:
        """Whether any line has a phrase of one of these kinds, or a keyword with one of these texts."""
        return not self._used.isdisjoint(kinds)

    def _once(self, what: str, line: Line) -> None:
        if self._seen.setdefault(what, line.number) != line.number:
            raise Mistake(f"There is already {what}, on line {self._seen[what]}. Keep just one.")

    def _read(self, line: Line) -> None:
        kind, _, parts, text, _ = line.node
        if kind == "note":
            self.notes.append(text)
        elif kind == "title":
            self._once("a name for the game", line)
            self.title = text.rstrip(".")[:60] or self.title
        elif kind in ("players", "players_or_more"):
            self._once("a number of players", line)
            self._read_players(
                int(parts[0].text), limits.PLAYERS if kind != "players" else int(parts[-1].text)
            )
        elif kind == "setting":
            self._once(f"a setting called `{parts[0].text}`", line)
            self.setting_lines[parts[0].text] = line.number
            self._read_setting(parts[0].text, *map(_whole, parts[1:]))
        elif kind == "die":
            self._once(f"a die called `{parts[0].text}`", line)
            self.dice[parts[0].text] = self._faces(parts[1])
        elif kind == "supply" or (
            kind == "each_starts_with" and self.board and parts[1].text in ("token", "tokens")
        ):
            self._once("a number of tokens", line)
            self.supply = Line(
                line.number, line.node._replace(parts=parts or (Node("NUMBER", 1, text="1"),))
            )
        elif kind == "ban":
            self.bans.append(line)
        elif kind in ("starts", "each_starts", "each_starts_with"):
            name, value = parts[::-1] if kind == "each_starts_with" else parts
            name = (
                name._replace(text="score")
                if kind == "each_starts_with" and name.text == "points"
                else name
            )
            everyones = Node(
                "owned", name.column, (Node("CROWD", name.column, text="everyone 's"), name)
            )
            place = name if kind == "starts" else everyones
            self.starting.append(Line(line.number, Node("set", line.node.column, (place, value))))
        elif kind in ("rounds", "first_to"):
            self._once("a number of rounds" if kind == "rounds" else "a `first to`", line)
            self.endings[kind] = line
        elif kind == "best_wins":
            self._once("a line that says which score wins", line)
            self.lowest_wins = parts[0].text.startswith("lowest")
        elif kind == "look":
            look, choice = parts[0].text.replace("color", "colour"), parts[1]
            if choice.text not in LOOKS[look]:
                raise unknown(
                    choice.text, LOOKS[look], f"Pick {listed(LOOKS[look], 'or')}.", choice.column
                )
            self.looks[look] = choice.text
        elif kind == "section":
            section = _SECTIONS.get(parts[0].text, TURN)
            self._once(f"an `{section}:`", line)
            self.sections[section] = line
        elif kind == "rule":
            self._once(f"a rule called `{text}`", line)
            self.rules[text] = line
        elif kind == "strategy":
            self._read_strategy(parts[0].text, line)
        elif kind not in ("unread", *BOARD_HEADINGS):
            raise Mistake(
                "When does this happen? Put it under `on your turn:`, moved to the right."
            )

    def _read_players(self, fewest: int, most: int) -> None:
        if not 1 <= fewest <= most:
            raise Mistake("Start at 1 player or more, and put the smaller number first.")
        if most > limits.PLAYERS:
            raise Mistake(f"That is too many players. The limit is {limits.PLAYERS}.")
        self.player_counts = range(fewest, most + 1)

    def _read_setting(
        self,
        name: str,
        default: int,
        low: int | None = None,
        high: int | None = None,
        step: int = 1,
    ) -> None:
        if name in ("players", "score", "self"):
            raise Mistake(f"A setting cannot be called `{name}`. Pick another name.")
        if low is None or high is None:
            high = max(_USUAL_RANGE, abs(default))
            low = -high if default < 0 else int(name == "rounds")
        if not low <= default <= high:
            raise Mistake(f"`{name}` starts at {default}, which is not from {low} to {high}.")
        if not step or (default - low) % step:
            raise Mistake(f"Steps of {step} from {low} never reach {default}.")
        allowed = range(low, high + 1, step)
        self.settings[name] = Setting(name, name.replace("_", " ").capitalize(), default, allowed)

    def _read_strategy(self, name: str, line: Line) -> None:
        if folded(name) in ("", "random", "expert"):
            raise Mistake("`random` and `expert` are taken. Give this strategy a name of its own.")
        self._once(f"a strategy called `{folded(name)}`", line)
        self.strategies[name] = line

    def _faces(self, faces: Node) -> Die:
        def face(node: Node) -> Face:
            if node.kind == "TEXT":
                return self.spelling(node.text)
            if node.kind == "NUMBER" or (
                node.kind == "negative" and node.parts[0].kind == "NUMBER"
            ):
                return _whole(node)
            raise Mistake(
                'A face is a number, or a word in double quotes like `"skull"`.', node.column
            )

        if len(faces.parts) > limits.SIDES:
            raise Mistake(f"This die has too many faces. The limit is {limits.SIDES:,}.")
        return tuple(map(face, faces.parts if faces.kind == "list" else [faces]))


def _whole(node: Node) -> int:
    return -int(node.parts[0].text) if node.kind == "negative" else int(node.text)


def _words_made(line: Node) -> Iterator[str]:
    """The words that a line can put on a die or into a name, rather than only ask about."""
    for part in (
        line.parts
        if line.kind not in ("say", "option", "pick", "strategy", "take", "keep", "reroll")
        else ()
    ):
        items = [part]
        while any(each.kind == "list" for each in items):
            items = [
                item for each in items for item in (each.parts if each.kind == "list" else [each])
            ]
        yield from (item.text for item in items if item.kind == "TEXT")
