"""Where each name is started, changed and looked at."""

from collections import defaultdict
from typing import NamedTuple

from thunderpig.lang.check.outline import Outline
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import plurals_of

SCORE = "score"
HEALTH = frozenset(("life", "lives", "health", "hp", "hearts", "energy", "shields"))
WEALTH = frozenset(("gold", "coin", "coins", "money", "gem", "gems", "cash"))


class Change(NamedTuple):
    line: tree.Line
    place: tree.Place
    sign: int  # 1 adds the amount, -1 takes it, and 0 sets the name to it
    amount: tree.Expression


class Holdings:
    def __init__(self, outline: Outline) -> None:
        self._settings = outline.settings
        self.starts: dict[str, Change] = {}  # by a heading
        self.changes: dict[str, list[Change]] = defaultdict(list)  # in play
        self.looks: dict[str, list[tree.Line]] = defaultdict(list)
        headings = {line.at: line for line in outline.contents.lines}
        for each in outline.starting:
            start = each.phrase
            assert isinstance(start, tree.Set)
            name = tree.name_in(start.place).text
            self.starts[name] = Change(headings[each.at], start.place, 0, start.value)
        places = [each.place for each in self.starts.values()]
        places += [each.place for each in outline.contents.every(tree.Set)]
        self.shared = {each.text for each in places if isinstance(each, tree.Name)}
        self.each_has = {SCORE} | {tree.name_in(each).text for each in places} - self.shared

        targets = {id(tree.name_in(each.place)) for each in self.starts.values()}
        targets |= {id(each.name) for each in outline.contents.every(tree.Setting)}
        targets |= {id(each.name) for each in outline.contents.every(tree.EachStartsWith)}
        targets |= {id(each.name) for each in outline.contents.every(tree.TeamsShare)}
        for line in outline.contents.lines:
            for change, target in self._changes_on(line):
                self.changes[tree.name_in(change.place).text].append(change)
                targets.add(id(target))
        for line, node in outline.contents.with_lines(tree.Name):
            if id(node) not in targets:
                self.looks[node.text].append(line)

    def unit_of(self, phrase: tree.Gain | tree.Lose) -> str | None:
        """`lives`, in `you lose a life`. None means points."""
        word = phrase.unit or phrase.amount
        if not isinstance(word, tree.Name):
            return None
        text = word.text
        is_taken = text in self.shared or text in self._settings
        counted = (each for each in plurals_of(text) if each in self.each_has and not is_taken)
        return next(counted, text if phrase.unit else None)

    def is_a_pile(self, name: str) -> bool:
        """Like Pig's pot: the table's, begun at 0 and then added to."""
        changes = [*self.changes[name][:20], *([self.starts[name]] if name in self.starts else [])]
        is_emptied = any(each.sign == 0 and each.amount == tree.Number(0) for each in changes)
        return name in self.shared and is_emptied and any(each.sign > 0 for each in changes)

    def _changes_on(self, line: tree.Line) -> list[tuple[Change, tree.Node | None]]:
        """Each with the word that names what is changed."""
        match phrase := line.phrase:
            case tree.Set(place, value):
                return [(Change(line, place, 0, value), tree.name_in(place))]
            case tree.Add(amount, place) | tree.Take(amount, place):
                sign = 1 if isinstance(phrase, tree.Add) else -1
                return [(Change(line, place, sign, amount), tree.name_in(place))]
            case tree.Gain(who, amount, word) | tree.Lose(who, amount, word):
                sign, unit = 1 if isinstance(phrase, tree.Gain) else -1, self.unit_of(phrase)
                owned = tree.Owned(who, tree.Name(unit or SCORE))
                if unit and not word:
                    return [(Change(line, owned, sign, tree.Number(1)), amount)]
                return [(Change(line, owned, sign, amount), word)]
            case tree.Transfer(amount, source, target):
                ends = ((source, -1), (target, 1))
                return [(Change(line, it, sign, amount), tree.name_in(it)) for it, sign in ends]
            case tree.FillBox(_, value) if value != tree.Number(0):
                score = tree.Owned(tree.Player(tree.Person.YOU), tree.Name(SCORE))
                return [(Change(line, score, 1, value or tree.Known(tree.Fact.THE_ROLL)), None)]
            case tree.Swap(one, other):
                return [(Change(line, one, 0, other), None), (Change(line, other, 0, one), None)]
        return []
