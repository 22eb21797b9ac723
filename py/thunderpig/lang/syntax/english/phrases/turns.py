"""Turns and endings: missing a go, going again, going out and winning."""

from dataclasses import replace

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import fixed, phrase
from thunderpig.lang.syntax.english.talk import (
    ONE,
    SCORE,
    YOU,
    YOUR_TEAM,
    ZERO,
    Lines,
    Talk,
    block,
    is_a_group,
    lines,
)
from thunderpig.lang.syntax.tree import Command, Who

TURN = "(turn|go|shot)"
_YOUR = "[your|their|his|her]"
NOTHING = lines(tree.Order(Command.GO_ON))


def _order(command: Command) -> Lines:
    return lines(tree.Order(command))


@phrase("deed", f"lose (your|their) {TURN}")
def _lose_your_turn(talk: Talk) -> Lines:
    if talk.in_repeat and talk.subject == YOU:
        doubt = "Does this turn end, or do you miss the next one?"
        return talk.either(doubt, _order(Command.END_THE_TURN), _miss(talk))
    return _miss(talk)


@phrase(
    "deed",
    f"(miss|skip|lose|sit out) {_YOUR} [next] [<figure>] {TURN}",
    "(miss|skip|sit out) [next] round|be skipped|get skipped",
    f"(can not|do not get to) (go|play|roll|move) [on] {_YOUR} next ({TURN}|round|time)",
    f"be (out|frozen|stuck) for (<figure>|a!|the next) ({TURN}|round)",
    f"(have to|must) (wait|sit out) [for] <figure> {TURN}",
)
def _miss(talk: Talk, figure: tree.Number = ONE) -> Lines:
    miss = lines(tree.Skip(talk.subject))
    return miss if figure == ONE else block(tree.RepeatTimes(figure), miss)


@phrase(
    "deed",
    f"skip <other> ['s [next] {TURN}]",
    f"make <other> (miss|skip|lose) {_YOUR} [next] {TURN}",
)
def _skip_them(talk: Talk, other: Who) -> Lines:
    return talk.each(other, lambda who: lines(tree.Skip(who)))


@phrase(
    "deed",
    "[can|may] (go|play) again",
    f"[can|may] (get|have|take|win|earn) (another|[one] extra|one more|bonus|free|second) {TURN}",
)
@phrase("event", f"it be your {TURN} again|(another|extra|bonus|free) {TURN}")
def _go_again(talk: Talk) -> Lines:
    if talk.subject not in (YOU, YOUR_TEAM) or talk.is_several:
        raise Mistake("Only the player whose turn it is can go again.")
    return _order(Command.ANOTHER_TURN)


@phrase("deed", f"(end|finish|stop) {_YOUR} {TURN}|stop rolling|pass the dice [on]")
@phrase("event", f"(their|his|her) {TURN} (end|be (over|finished|done)|stop|finish)")
def _end_the_turn(talk: Talk) -> Lines:
    is_anothers = (
        talk.sentence & {"their", "his", "her"}
        and talk.they not in (None, YOU)
        and "your" not in talk.sentence
    )
    if talk.subject != YOU or is_anothers:
        raise Mistake("Only the turn that is being played can end. Try `they miss a turn`.")
    return _order(Command.END_THE_TURN)


fixed(
    "deed",
    {
        _order(Command.END_THE_ROUND): "end the round",
        _order(Command.END_THE_GAME): "(end|finish|stop) the game",
        NOTHING: "do nothing|carry on|go on|continue|be safe|stay (where (you|they|it) be|put|still|there|in)"
        "|do not (score|move|(get|lose|score|win) (anything [from <shared>]|[any] <unit>|<shared>))"
        f"|keep {_YOUR} (point|score)",
    },
)
_PLAY_PASSES = "(play|the turn) (pass|move on) [to the next player]"
_NOBODY = "(nobody|neither player|neither of you)"
_NEXT_GOES = f"the next player (go|play|(have|take|get) (their|a!) {TURN})"
fixed(
    "event",
    {
        _order(Command.END_THE_TURN): f"{_YOUR} {TURN} (end|be (over|finished|done)|stop|finish)"
        f"|(it|that) be the end of {_YOUR} {TURN}|end of {_YOUR} {TURN}|{TURN} over"
        f"|[it be] the (next|other) player 's {TURN}|{_NEXT_GOES}|{_PLAY_PASSES}",
        _order(Command.END_THE_ROUND): "the round (end|be over)",
        _order(Command.END_THE_GAME): "the game (end|be (over|finished)|stop|finish)"
        "|(it|that) be the end of the game",
        NOTHING: "nothing [else] happen|nothing|no point [be (scored|given)|for anyone]"
        f"|{_NOBODY} (score|move|do|(get|score|lose|win) (anything|one|any|[any] <unit>))"
        f"|{_NOBODY} (pay|(get|take|win) (it|them|the card))"
        "|it do not count|it be still your turn",
    },
)


_DIRECTION = "(direction|order) [of (play|turns)]"
fixed(
    "event",
    {
        lines(tree.Reverse()): "(play|turns$) (go (the (other|opposite) way [round|around]"
        "|in the (other|opposite) direction|back)|(change|switch) direction|reverse|be reversed)"
        f"|the {_DIRECTION} (reverse|change|be reversed)"
        f"|(reverse|change|switch) {_DIRECTION}|reverse [play]"
    },
)


@phrase("deed", "(go|be) bust|bust")
def _bust(talk: Talk) -> Lines:
    pot = lines(tree.Set(talk.only_shared, ZERO)) if talk.only_shared else ()
    if talk.in_repeat:
        return pot + _order(Command.END_THE_TURN)
    wiped = lines(tree.Set(tree.Owned(talk.subject, SCORE), ZERO))
    return talk.either(
        "What happens when you are bust?",
        wiped,
        lines(tree.GoOut(talk.subject)),
        _order(Command.END_THE_TURN),
    )


@phrase("deed", "stop")
def _stop(talk: Talk) -> Lines:
    end_the_turn = _end_the_turn(talk)
    if not talk.in_repeat:
        return end_the_turn
    return talk.either("What stops?", end_the_turn, _order(Command.STOP_REPEATING))


@phrase("deed", "keep (rolling|going)")
def _keep_going(talk: Talk) -> Lines:
    if not talk.in_repeat:
        raise Mistake("To roll more than once, put the lines under `repeat:`.")
    return NOTHING


@phrase("event", "[it be] game over [for you]")
def _game_over(talk: Talk) -> Lines:
    doubt = "Is the game over for everyone, or are only you out?"
    return talk.either(doubt, _order(Command.END_THE_GAME), lines(tree.GoOut(talk.subject)))


@phrase("event", "(it|the game) be (draw|tie)")
def _draw(talk: Talk) -> Lines:
    return _of_round_or_game(talk, Command.DRAW)


@phrase("event", "nobody win")
def _nobody_wins(talk: Talk) -> Lines:
    return _of_round_or_game(talk, Command.NOBODY_WINS)


def _of_round_or_game(talk: Talk, ending: Command) -> Lines:
    if talk.is_the_end or not (talk.on_a_tie and talk.is_a_contest):
        return _order(ending)
    return talk.either("Is that only this round, or the whole game?", NOTHING, _order(ending))


fixed("event", {NOTHING: "nobody win [the|this|that] round|the round be (draw|tie)"})


@phrase(
    "deed",
    "(be|go|get) [knocked|kicked] out [of the game]|be (eliminated [from the game]|dead)|die",
    "lose [the [whole] game]|be the loser|leave the game",
)
def _go_out(talk: Talk) -> Lines:
    return lines(tree.GoOut(talk.subject))


WINS = "(win [the [whole] game]|be the (winner|champion))"


@phrase("deed", WINS)
def _win(talk: Talk) -> Lines:
    return lines(tree.Win(talk.subject))


@phrase("clause", "<leaders> win [the|this|that] (round|battle|fight)")
def _wins_the_round(talk: Talk, leaders: tree.Leaders) -> Lines:
    talk.contest = talk.won = leaders.contest
    talk.they, talk.singled_out = leaders, (leaders,)
    if talk.said_later & {"winner", "loser", "they", "whoever"} or not talk.is_last_deed:
        return ()
    a_point = block(tree.AsThose(leaders), lines(tree.Gain(YOU, ONE)))
    return talk.either("What does the winner of the round get?", a_point)


@phrase("clause", "<leaders> (win|be the winner)")
def _leader_wins(talk: Talk, leaders: tree.Leaders) -> Lines:
    if not _is_of_one_round(talk, leaders):
        return _group_wins(talk, replace(leaders, is_shared=True))
    if talk.said_later & {"winner", "loser", "they"} or not talk.is_last_deed:
        return _wins_the_round(talk, leaders)
    a_point = block(tree.AsThose(leaders), lines(tree.Gain(YOU, ONE)))
    return talk.either(
        "Do they win a point, or the whole game?", a_point, _group_wins(talk, leaders)
    )


@phrase("clause", "<leaders> (lose|be the loser)")
def _leader_loses(talk: Talk, leaders: tree.Leaders) -> Lines:
    out = block(tree.AsThose(leaders), lines(tree.GoOut(YOU)))
    if not _is_of_one_round(talk, leaders):
        return out
    a_point = block(tree.AsThose(leaders), lines(tree.Lose(YOU, ONE)))
    return talk.either("Do they lose a point, or the whole game?", a_point, out)


def _is_of_one_round(talk: Talk, leaders: tree.Leaders) -> bool:
    names = {each.text for each in leaders.walk() if isinstance(each, tree.Name)}
    return bool(names & {tree.OWN_ROLL.text, *talk.names.picks})


def _group_wins(talk: Talk, group: Who) -> Lines:
    return block(tree.If(tree.Anybody(group)), lines(tree.Win(group)))


@phrase("clause", f"<who> {WINS}")
def _wins(talk: Talk, who: Who) -> Lines:
    """A group wins together."""
    if isinstance(who, tree.Leaders | tree.Those) or (
        is_a_group(who) and isinstance(who, tree.TeamOf)
    ):
        return _group_wins(talk, who)
    return lines(tree.Win(who))
