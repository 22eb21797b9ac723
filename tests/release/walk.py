"""Walks the released grammar at random, with every way of writing every terminal."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from lark import Lark

from tests.release.versions import released_source

# At these levels, how often a walk takes a named phrase and not the plain way down to the next.
_BRANCHING = {
    "value": 0.14, "both": 0.14, "test": 0.02, "items": 0.15, "sum": 0.12, "product": 0.08,
    "unary": 0.45, "part": 0.07, "atom": 0.03, "place": 0.35, "player": 0.15, "pool": 0.25,
}  # fmt: skip
_FADING = 0.55  # of that chance, with each phrase that it is inside
_PATTERNS = (
    "pair", "of_a_kind", "run", "several", "pair_of", "pairs", "full_house", "several_tokens",
)  # fmt: skip
_HAS = ("has", "have", "has no", "have no", "does not have")
_ASKING = ("if", "otherwise_if", "repeat_until", "repeat_while", "option", "only", "ban", "not")
# What a phrase usually wants inside it. Anything else is tried too, but less often.
_WANTS = {
    "list": ("measure", "extremes", "count", "every", "item", "without", "pool", "keep", "reroll"),
    "square": ("tokens", "steps_between", "away", "move_to", "send", "put", "board_measure"),
    "token": ("mover", "can_move", "choose_piece"),
    "number": ("motion", "arithmetic", "range", "dice", "amount", "pairwise", "how_many"),
    "each": ("owned", "owned_by", "player_with"),
    "player": ("who",),
    "area": ("rival_area", "tokens_start"),
}
_WANTED_BY = {phrase: kind for kind, phrases in _WANTS.items() for phrase in phrases}
_NUMBERS = ("0", "1", "1", "1", "2", "2", "2", "3", "3", "4", "5", "6", "two", "three", "7", "12")
_PLURALS = ("1s", "2s", "3s", "6s", "ones", "sixes", "4's")


class Vocabulary(NamedTuple):
    """What a frame has made. `names` and `phrases` are by kind."""

    names: dict
    phrases: dict
    words: list
    dice: list
    squares: list
    has_board: bool


@cache
def _grammar():
    """Each rule's expansions, by the name of the phrase; and each terminal's spellings."""
    text = (released_source() / "thunderpig/lang/grammar.lark").read_text(encoding="utf-8")
    lark = Lark(text, parser=None, lexer="basic")
    terminals, rules, _ = lark.grammar.compile(["start"], set())
    spellings = {each.name: [each.pattern.value] for each in terminals}
    for name, choices in re.findall(r"^([A-Z_]+):(.*)$", text, re.MULTILINE):
        spellings[name] = re.findall(r'"([^"]+)"', choices)
    expansions = defaultdict(lambda: defaultdict(list))
    for rule in rules:
        symbols = [str(each.name) for each in rule.expansion]
        expansions[str(rule.origin.name)][str(rule.alias or "")].append(symbols)
    return dict(expansions), spellings


class Walk:
    def __init__(self, vocabulary, source):
        self.vocabulary, self.source = vocabulary, source
        self.rules, self.spellings = _grammar()

    def __call__(self, rule, phrase=None, wanted=None):
        """A line or a part of one. `wanted` is a kind of name, or "question"."""
        return (
            " ".join(self._expanded(rule, 0, wanted, phrase)).replace(" '", "'").replace(" ,", ",")
        )

    def _words(self, symbol, depth, wanted):
        if symbol not in self.rules:
            return [self._terminal(symbol, wanted)]
        usual = self.vocabulary.phrases.get(wanted)
        if symbol in ("unary", "atom") and usual and self._often(0.25 + 0.15 * depth):
            return [self.source.choice(usual)]
        return self._expanded(symbol, depth, wanted)

    def _expanded(self, rule, depth, wanted, phrase=None):
        if phrase is None:
            phrase = self._phrase(rule, depth, wanted)
        symbols = self._expansion(rule, phrase, depth)
        if phrase == "compare":
            return self._comparison(symbols, depth)
        if phrase in _ASKING:
            wanted = "question"
        elif wanted == "question" and rule == "test":
            wanted = None
        wanted = _WANTED_BY.get(phrase) or _WANTED_BY.get(rule) or wanted
        is_deeper = (phrase and rule in _BRANCHING) or rule.startswith("__") or "LPAR" in symbols
        words = []
        for symbol in symbols:
            # In `is 2 or 3`, the 3 borrows the question before it.
            borrows = phrase in ("or", "and") and words and self._often(0.4)
            words += self._words(symbol, depth + bool(is_deeper), None if borrows else wanted)
        return words

    def _comparison(self, symbols, depth):
        """Sides of any kinds seldom compile, so they are usually made to suit each other."""
        verb = self._terminal(symbols[1], None)
        left, right = self.source.choices([None, *self.vocabulary.phrases], k=2)
        if self._often(0.6):
            right = {"crowd": "number", "players": "player"}.get(left, left)
        if symbols[1] == "COMPARES" and self._often(0.3):
            verb = self.source.choice(_HAS)
        if verb in _HAS and self._often(0.6):
            pattern = self.source.choice(self._possible("unary", _PATTERNS))
            left = "square" if pattern == "several_tokens" else "list"
            after = self._expanded("unary", depth + 1, "number", pattern)
        else:
            after = self._words("items", depth + 1, right)
        return [*self._words("items", depth + 1, left), verb, *after]

    def _phrase(self, rule, depth, wanted):
        named = self._possible(rule, [each for each in self.rules[rule] if each])
        if rule == "test" and wanted == "question":
            return self.source.choice([*named, *["compare"] * 5])
        if rule not in _BRANCHING:
            return self.source.choice(self._possible(rule, self.rules[rule]))
        if rule == "unary" and self._often(0.97):  # these only follow `has`
            named = [each for each in named if each not in _PATTERNS] + ["measure"] * 4
        chance = _BRANCHING[rule] * (1 if rule in ("place", "player") else _FADING**depth)
        return self.source.choice(named) if named and self._often(chance) else ""

    def _expansion(self, rule, phrase, depth):
        choices = list(filter(self._is_readable, self.rules[rule][phrase]))
        weights = [self._weight(rule, symbols, depth) for symbols in choices]
        return self.source.choices(choices, weights)[0]

    def _weight(self, rule, symbols, depth):
        if rule.startswith("__") and rule in symbols:
            return 0.4
        if rule == "atom":
            usual = {"NUMBER": 3, "KNOWN": 3, "place": 6, "LPAR": _FADING**depth, "TEXT": 0.5}
            return usual.get(symbols[0], 0.7)
        if rule in ("part", "test"):
            return 6 if symbols == ["atom"] or {"IS", "COMPARES"} & {*symbols} else 1.5
        return 1

    def _possible(self, rule, phrases):
        return [each for each in phrases if any(map(self._is_readable, self.rules[rule][each]))]

    def _is_readable(self, symbols):
        if "DIE_NAME" in symbols and not self.vocabulary.dice:
            return False
        return self.vocabulary.has_board or not any(
            each.startswith(("B_", "_B_")) or each == "tokens" for each in symbols
        )

    def _terminal(self, name, wanted):
        vocabulary = self.vocabulary
        if name == "NAME":
            is_apt = wanted in vocabulary.names and self._often(0.85)
            kinds = [wanted] if is_apt else [each for each in vocabulary.names if each != "each"]
            return self.source.choice(vocabulary.names[self.source.choice(kinds)])
        own = {
            "NUMBER": _NUMBERS,
            "PLURAL": _PLURALS,
            "SIDES": ("d2", "d4", "d6", "D8"),
            "TEXT": vocabulary.words,
            "DIE_NAME": vocabulary.dice,
            "B_SQUARE": vocabulary.squares,
        }
        spelling = self.source.choice(own.get(name) or self.spellings[name])
        return f"the {spelling}" if name in ("KNOWN", "MEASURE") and self._often(0.5) else spelling

    def _often(self, chance):
        return self.source.random() < chance
