"""The lines at the far left: who plays, what they start with, and how the game ends."""

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.turns import TURN, WINS
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    ONE,
    SCORE,
    THEY,
    YOU,
    ZERO,
    Lines,
    Talk,
    block,
    lines,
)
from thunderpig.lang.syntax.tree import Expression, Extreme, Ranking, Time

_ALL = "[all|both|each]"
EACH = (
    f"(everyone|they {_ALL}|(each|every|all|both) player|players|you {_ALL}|each of you|we {_ALL})"
)
FIRST = "the first [player|one]"
_WHOEVER = "(whoever|the (player|one) (who|that))"
_IT_NEEDS = "you [will] need|there be|(this|the) game (need|have)|you can (have|play with)"
_IS_PLAYED = "(it|this game|the game) can be played (by|with)|play with|we need"
_IT_IS = f"[(this|it|the game|this game) be [game]|game|{_IT_NEEDS}|{_IS_PLAYED}]"
_PLAYERS = "player [game|only|needed|can play|play|to play [this game|it]|[be] needed]"
_AT_THE_END = "[[,] (at the end [of the game]|by the end|overall|when the game (end|be over))]"
_TO_WIN = "to win [,|:] [you (need|have) to|you must]"
_AIM = f"[the (aim|goal|object|point) [of the game] (be to|: [to])|(aim|goal) :|try to|{_TO_WIN}]"
_FIRST = "[first|before (anyone|everyone|the other player) [else] [do]]"


@phrase(
    "heading",
    f"{_IT_IS} [for] [between|exactly|only] <whole:fewest> [(-|to|or|and) <whole:most>] [-] {_PLAYERS}",
    "[number of] players [:|=|-|be] <whole:fewest> [(-|to|or) <whole:most>] [player]",
)
def _players(talk: Talk, fewest: int, most: int | None = None) -> Lines:
    if most and most > fewest + 1 and "or" in talk.sentence:
        raise Mistake(f"The players must be a range, as in `for {fewest} to {most} players`.")
    return lines(tree.Players(fewest, most or fewest))


@phrase(
    "heading",
    f"{_IT_IS} [for] (<whole> (+|or more)|at least <whole>) {_PLAYERS}",
    f"{_IT_IS} [for] <whole> player or more",
    "[number of] players [:|=|-] <whole> (+|or more)",
)
def _players_or_more(talk: Talk, whole: int) -> Lines:
    return lines(tree.Players(whole))


@phrase("heading", f"{_IT_IS} [for] (up to|max|maximum [of]|no more than) <whole> {_PLAYERS}")
def _players_up_to(talk: Talk, whole: int) -> Lines:
    return lines(tree.Players(min(2, whole), whole))


# Rounds

same(
    "rounds",
    "<term> round",
    f"<term> {TURN} each",
    f"{EACH} (have had|have|had|have taken) <term> {TURN} [each]",
)


_THEN_STOP = "[,] [and] [then] (stop|the game (end|be over))"
_LASTS = "(the|this|each|a!) game (be|have|last [for]|go on for|go for|take)"


@phrase(
    "heading",
    f"[(you|we) [will]] [play [for]|do|have] <rounds> [in total|altogether|long|only|{_THEN_STOP}]",
    f"(there (be|will be)|{_LASTS}|it (be|last [for]|go on for))"
    " [only|exactly] <rounds> [long|in total|altogether]",
    "[the game] (end|be (over|finished|done)|finish|stop) (after|when) <rounds>",
    "after <rounds> [,] (the game (end|be over|finish|stop)|stop|it be over)",
    f"{EACH} (get|have|take|play) <term:rounds> (round|{TURN}) [each]",
    "[the] rounds be <term:rounds>",
    "[number of] rounds (:|=|-) <term:rounds>",
    "the game (end|be over|finish) after round <term:rounds>",
)
def _rounds(talk: Talk, rounds: Expression) -> Lines:
    return lines(tree.Rounds(rounds))


# Winning


def _unless_points(unit: tree.Name | None) -> tree.Name | None:
    return None if unit == SCORE else unit


same("target", "<figure>", "<setting>", "<shared>")
_REACHES = "(get [up] to|get|reach|score|have|collect|hit|make|earn|make it to)"
_GOAL = "[at least|(score|total) of] <target:value> [or more] [<unit>] [or (more|over|higher)]"


_THE_AIM_IS = "the (aim|goal|object) [of the game] (be to|: [to])"


_TRY_TO = f"({_THE_AIM_IS}|try to|{_TO_WIN})"


@phrase(
    "heading",
    f"{_AIM} [be] {FIRST} (to|(who|that) {_REACHES}|to {_REACHES}|with) {_GOAL} [{WINS}|to win]",
    f"(the winner be|(it|the game) be) {FIRST} (to|(who|that) {_REACHES}|to {_REACHES}|with) {_GOAL}",
    f"{_WHOEVER} {_REACHES} {_GOAL} [first] {WINS}",
    f"{_WHOEVER} be {FIRST} to [{_REACHES}] {_GOAL} {WINS}",
    f"the winner be {_WHOEVER} {_REACHES} {_GOAL} first",
    f"you win (if you|once you|by) ({_REACHES}|getting to|reaching) {_GOAL} [first]",
    f"(if|once) (you|anyone|a! player) {_REACHES} {_GOAL} [first] [,] [then] (you|they) {WINS}",
    f"[you need [to {_REACHES}]|{_REACHES}] {_GOAL} [first] (to win|wins [the game])",
    f"{_TRY_TO} ({_REACHES}|you need) {_GOAL} {_FIRST}",
    f"(goal|target|winning score|score to win) (:|=|be) {_GOAL}",
    f"[you|we] play (to|up to|until (anyone|a! player) {_REACHES}) {_GOAL}",
)
def _first_to(talk: Talk, value: Expression, unit: tree.Name | None = None) -> Lines:
    return lines(tree.FirstTo(value, _unless_points(unit), value == ZERO))


@phrase("heading", f"the game (end|be over) (if|once) (anyone|a! player|you) {_REACHES} {_GOAL}")
def _ends_at(talk: Talk, value: Expression, unit: tree.Name | None = None) -> Lines:
    if value == ZERO or talk.ranking.extreme is Extreme.LOWEST:  # so getting there is no way to win
        raise Mistake(
            "Who wins then? Put a line like `if you have no lives, the game ends` in the turn."
        )
    return _first_to(talk, value, unit)


_FALLS = "(to (get|reach|go|count)|(who|that) (get|reach)) down to"
_OR_LESS = "or (less|lower|below|under)"


@phrase(
    "heading",
    f"{FIRST} {_FALLS} <target:value> [<unit>] [{_OR_LESS}] [{WINS}]",
)
@phrase(
    "heading",
    f"{FIRST} (to|(who|that)|to {_REACHES}) <target:value> [<unit>] {_OR_LESS} [{WINS}]",
)
def _first_down_to(talk: Talk, value: Expression, unit: tree.Name | None = None) -> Lines:
    return lines(tree.FirstTo(value, _unless_points(unit), True))


same(
    "best",
    "<extreme_of>",
    f"({_WHOEVER} (have|get|score|end up with|finish with)|the (player|one) with) <extreme_of>",
)


@phrase("extreme_of", "<extreme> [total|number of|amount of] <unit> [left]", "<extreme> total")
def _extreme_of(talk: Talk, extreme: Extreme, unit: tree.Name | None = None) -> tree.Phrase:
    ranking = Ranking.HIGHEST_WINS if extreme is Extreme.HIGHEST else Ranking.LOWEST_WINS
    return tree.BestWins(ranking, _unless_points(unit))


_YOU_TRY_TO = f"({_THE_AIM_IS}|try to|{_TO_WIN}|how to win :)"


_OR_AFTER_ROUNDS = f"({_AT_THE_END}|(after|at the end of) <rounds>)"


@phrase(
    "heading",
    f"[at the end [of the game] [,]] <best> {_AT_THE_END} {WINS} {_AT_THE_END}",
    f"the winner be <best> {_AT_THE_END}",
    f"{_YOU_TRY_TO} (get|have|score) <extreme_of:best> {_OR_AFTER_ROUNDS}",
    f"you win (if you|by) (have|get|having) <extreme_of:best> {_AT_THE_END}",
    f"after <rounds> [,] <best> {WINS}",
    f"<best> after <rounds> {WINS}",
    f"<best> {WINS} after <rounds>",
    "the winner be <best> after <rounds>",
)
def _best_wins(talk: Talk, best: tree.Phrase, rounds: Expression | None = None) -> Lines:
    return lines(tree.Rounds(rounds), best) if rounds else lines(best)


_STILL_IN = "(left [in|alive|standing]|standing|in|alive|still in|remaining|to survive)"
_THE_LAST = f"the last [player|one|man] {_STILL_IN}"
fixed("heading", {lines(tree.LastOneWins()): f"{_THE_LAST} {WINS}"})
fixed("heading", {lines(tree.LastOneWins()): f"the winner be {_THE_LAST}"})

# Starting values


@phrase("holdings", "(<figure:count>|<setting:count>|a!) <made> [each] [(and|,|, and) <holdings>]")
def _holdings(talk: Talk, made: tree.Name, count: Expression = ONE, holdings: Lines = ()) -> Lines:
    return lines(tree.EachStartsWith(count, made)) + holdings


@phrase("holdings", "no <made> [(and|,|, and) <holdings>]")
def _nothing_held(talk: Talk, made: tree.Name, holdings: Lines = ()) -> Lines:
    return _holdings(talk, made, ZERO, holdings)


@phrase("holdings", "[score of] <figure>")
def _points_held(talk: Talk, figure: tree.Number) -> Lines:
    if talk.names.has_board:
        return lines(tree.TokensStart(tree.Arrival.START_ON, (tree.Stretch((figure,)),)))
    return _holdings(talk, tree.Name("points"), figure)


fixed(
    "usual_holding",
    {tree.Name(each): each for each in ("lives", "points", "coins", "gold", "health", "hearts")},
)
fixed("metal", {tree.Name(each): each for each in ("gold", "silver")})
fixed("made", {tree.Name("points"): "point|score"})
same("made", "<metal> (coin|piece|bar)", "<new>", "(piece|bar) of <new>")
_BEFORE_PLAY = "(before|if) (you|we|the game) (start|begin|play)|first|(setup|set up|start) :"
_TO_BEGIN = (
    f"(at the (start|beginning) [of the game]|to (start|begin) [off|out] [with]|{_BEFORE_PLAY})"
)
same(
    "heading",
    f"[{_TO_BEGIN} [,]] [{EACH}] (start|begin|spawn) [off|out|the game] (with|on|at) <holdings>",
    "<holdings_each>",
    f"[{_TO_BEGIN} [,]] (give [out]|hand out|deal [out]) <holdings> to {EACH} [{_TO_BEGIN}]",
)


@phrase(
    "heading",
    f"[{_TO_BEGIN} [,]] ({EACH} (have|get|be given|receive|take)|give {EACH}) <holdings> [{_TO_BEGIN}]",
)
def _handed_out(talk: Talk, holdings: Lines) -> Lines:
    """Below a section, `you get 2 gold` is more likely a line of it that has lost its indent."""
    if talk.is_below_a_section and not talk.sentence & {"start", "beginning", "have"}:
        advice = "When does this happen? Move it to the right, or say `at the start`."
        raise Mistake(advice, code="needs-a-section")
    return holdings


@phrase(
    "holdings_each",
    "<figure> <made> (each|per player|for each player)",
    "starting <made> [:|=|be] <figure> [each]",
    "<usual_holding:made> (:|=) <figure> [each]",
)
def _so_many_each(talk: Talk, figure: tree.Number, made: tree.Name) -> Lines:
    return _holdings(talk, made, figure)


@phrase(
    "heading",
    f"(your|{EACH} 's) <made> (start|begin) [off|out] (at|on|as|with) (<figure>|<setting:figure>)",
)
@phrase("heading", "<score_word:made> (start|begin) [off|out] (at|on) <figure>")
def _yours_starts(talk: Talk, made: tree.Name, figure: Expression) -> Lines:
    return _holdings(talk, made, figure)


fixed("score_word", {tree.Name("points"): "score|point"})


@phrase(
    "heading",
    "<new> (start|begin) [off|out] (at|on|as|with) <value> [point] [in it]",
    "there be <new> [(that|which)] (start (at|on|with)|of|with) <value> [point] [in it]",
    "<new> (start|begin) [off|out] empty",
)
def _table_starts(talk: Talk, new: tree.Name, value: Expression = ZERO) -> Lines:
    return lines(tree.Starts(new, value))


fixed("beyond", {Extreme.HIGHEST: "over|above|past|(more|higher) than"})
fixed("beyond", {Extreme.LOWEST: "below|under|(less|lower|fewer) than"})


@phrase("heading", "<place> (can not|can never|never|do not) (go|be|get|drop) <beyond> <value>")
def _limit(talk: Talk, place: tree.Name | tree.Owned, beyond: Extreme, value: Expression) -> Lines:
    if isinstance(place, tree.Owned) and place.owner not in (YOU, EVERYONE, THEY):
        raise Mistake("A limit is the same for every player. Say `your score`.")
    held = tree.Owned(YOU, place.name) if isinstance(place, tree.Owned) else place
    return lines(tree.Limit(held, beyond, value))


@phrase(
    "heading", "(you (can not|can never)|nobody can) (go|have|get|drop) <beyond> <value> [<unit>]"
)
def _your_limit(talk: Talk, beyond: Extreme, value: Expression, unit: tree.Name = SCORE) -> Lines:
    return _limit(talk, tree.Owned(YOU, unit), beyond, value)


# Sections

_EVERY = "(each|every)"
_SOMEONES = f"(your|{_EVERY} [player 's]|a! player 's|their|each of your)"
_BEFORE_A_ROUND = f"(at the (start|beginning) of|before) ({_EVERY}|a!|the!) round"
fixed(
    "time",
    {
        Time.ON_YOUR_TURN: f"[on|in|during|for] {_SOMEONES} {TURN}"
        f"|if it be your {TURN}|(on|in) a! {TURN}|{TURN} :!"
        f"|[players|you|everyone] take [it in] turns",
        Time.EACH_ROUND: f"[in|on|for|during] {_EVERY} round|in a! round|{_BEFORE_A_ROUND}",
        Time.AFTER_EACH_ROUND: f"(after|[at] the end of) ({_EVERY}|a!|the!) round"
        f"|(after|if|once) everyone have (had a {TURN}|roll|gone|played)|if the round (end|be over)",
        Time.AT_THE_START: "at the (start|beginning) [of the game]|before the game [start|begin]"
        "|before you (start|play)|to (start|begin) [with]|set up|setup|if the game (start|begin)",
        Time.AT_THE_END: "[at] the end [of the game]|if the game (end|be over)|after the (game|last round)",
    },
)


@phrase("open_heading", "<time> [you|do this] [,|:]")
def _section(talk: Talk, time: Time) -> Lines:
    return lines(tree.Section(time))


same("heading", "<plain_heading>")


@phrase("heading", "<time> [,|:|-|to] <sentences…>")
def _section_in_a_line(talk: Talk, time: Time, sentences: Later[Lines]) -> Lines:
    with talk.inside(section := tree.Section(time)):
        return block(section, sentences.read())


@phrase(
    "headings", "<heading> [(.|;|!|,|and|, and|then|, then|and then|, and then|so|, so) <headings>]"
)
def _headings(talk: Talk, heading: Lines, headings: Lines = ()) -> Lines:
    return heading + headings
