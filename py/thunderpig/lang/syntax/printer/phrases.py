"""Prints one phrase, in the wording that the reference teaches."""

from collections.abc import Sequence
from dataclasses import replace

from thunderpig.lang.nouns import plural
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.printer import cards
from thunderpig.lang.syntax.printer.rows import row_phrase
from thunderpig.lang.syntax.printer.teams import team_phrase
from thunderpig.lang.syntax.printer.token_kinds import phrase_words as about_kinds
from thunderpig.lang.syntax.printer.values import Level, Style
from thunderpig.lang.syntax.tree import Expression, Person

_ONE, _SIX = tree.Number(1), tree.Number(6)
_PLURAL_PEOPLE = (tree.Player(Person.YOU), tree.Player(Person.THEY))


def phrase_text(phrase: tree.Phrase, style: Style) -> str:
    families = (_instruction, _between_players, _secret, _opener, _heading, _move, _board)
    for family in (row_phrase, cards.phrase, team_phrase, *families):
        if (words := family(phrase, style)) is not None:
            return f"{words}:" if isinstance(phrase, tree.Opener) else words
    if (words := about_kinds(phrase, style)) is not None:
        return words
    raise NotImplementedError(phrase)


def _instruction(phrase: tree.Phrase, style: Style) -> str | None:
    def items(value: Expression) -> str:
        return style.value(value, Level.ITEMS)

    match phrase:
        case tree.Roll(groups):
            return "roll " + " and ".join(_dice(each, style) for each in groups)
        case tree.RollTheRest():
            return f"roll {'them again' if style.is_careful else 'the rest'}"
        case tree.Reroll(dice):
            return "reroll " + " and ".join(map(items, dice))
        case tree.Keep(dice):
            return "keep " + " and ".join(map(items, dice))
        case tree.Set(place, value):
            return f"set {style.bare(place)} to {items(value)}"
        case tree.Add(amount, place):
            return f"add {items(amount)} to {style.bare(place)}"
        case tree.Take(amount, place):
            return f"take {items(amount)} from {style.bare(place)}"
        case tree.Gain(who, amount, unit):
            return (
                f"{_does(who, 'gain' if unit else 'score', style)} {_amount(amount, unit, style)}"
            )
        case tree.Lose(who, amount, unit):
            return f"{_does(who, 'lose', style)} {_amount(amount, unit, style)}"
        case tree.ChooseOne(name, pool, only, noun):
            return f"choose {name.text if name else 'a ' + noun}{_pool(pool, style)}{_only(only, style)}"
        case tree.ChooseSome(how_many, name, pool, only, noun):
            what = f"{_how_many(how_many, style)} {name.text if name else noun}"
            return f"choose {what}{_pool(pool, style)}{_only(only, style)}"
        case tree.ChoosePlayer(only):
            return f"choose another player{_only(only, style)}"
        case tree.Win(who):
            return _does(who, "win", style)
        case tree.GoOut(who):
            return f"{style.bare(who)} {'are' if who in _PLURAL_PEOPLE else 'is'} out"
        case tree.Skip(tree.Player(Person.YOU)):
            return "skip your next turn"
        case tree.Skip(who):
            return f"{_does(who, 'skip', style)} a turn"
        case tree.Reverse():
            return "play goes the other way"
        case tree.Say(pieces):
            return f"say {style.items(pieces)}"
        case tree.Pick(wanted):
            return f"pick {items(wanted)}"
        case tree.Do(rule, wording):
            return f"do {wording or rule}"
        case tree.Order(command):
            return command.value
        case tree.Unread(text):
            return text
    return None


def _between_players(phrase: tree.Phrase, style: Style) -> str | None:
    bare = style.bare
    match phrase:
        case tree.ForThose(group):
            return f"for {bare(group)}"
        case tree.AsThose(group):
            return f"as {bare(group)}"
        case tree.Transfer(amount, source, target) if amount == source:
            return f"move all of {bare(source)} to {bare(target)}"
        case tree.Transfer(tree.Measure(tree.Gauge.HALF_OF, whole), source, target) if (
            whole == source
        ):
            return f"move half of {bare(source)} to {bare(target)}"
        case tree.Transfer(amount, source, target):
            return f"move {style.value(amount, Level.SUM)} from {bare(source)} to {bare(target)}"
        case tree.Swap(first, second):
            return f"swap {bare(first)} with {bare(second)}"
        case tree.SwapPlaces(other):
            return f"swap places with {bare(other)}"
        case tree.LastOneWins():
            return "the last player left wins"
        case tree.Limit(place, extreme, value):
            way = "above" if extreme is tree.Extreme.HIGHEST else "below"
            return f"{bare(place)} cannot go {way} {style.value(value, Level.SUM)}"
        case tree.FirstTo(goal, counted, True):
            unit = counted.text if counted else "points"
            return f"first to get down to {style.value(goal, Level.SUM)} {unit} wins"
        case tree.FirstTo(goal, tree.Name(unit)):
            return f"first to {style.value(goal, Level.SUM)} {unit} wins"
        case tree.BestWins(ranking, tree.Name(unit)):
            most = "most" if ranking is tree.Ranking.HIGHEST_WINS else "least"
            return f"whoever has the {most} {unit} wins"
    return None


def _secret(phrase: tree.Phrase, style: Style) -> str | None:
    match phrase:
        case tree.InSecret():
            return "in secret"
        case tree.AtOnce():
            return "at the same time"
        case tree.MakePick():
            return _picking(phrase, "pick", style)
        case tree.Show(secret):
            return f"show {style.value(secret, Level.SUM)}"
        case tree.Beats(winner, loser):
            return f"{style.bare(winner)} beats {style.bare(loser)}"
    return None


def _picking(pick: tree.MakePick, verb: str, style: Style) -> str:
    if pick.is_for_a_player:
        is_anyone = pick.pool == tree.Known(tree.Fact.EVERYONE)
        whom = "any player, even themselves" if is_anyone else "another player"
        vote = f"{verb.replace('pick', 'vote')} for {whom}"
        return f"secretly {vote}" if pick.is_secret else f"{vote} in the open"
    name, pool = pick.name.text, _pool(pick.pool, style)
    if isinstance(pick.pool, tree.ListOf):
        *others, last = pick.pool.items
        pool = f" from {style.items(tuple(others))} or {style.bare(last)}"
    if pick.name == tree.A_PICK:
        what = f" a number{pool}" if isinstance(pick.pool, tree.Range) else pool
    else:
        what = f" {'an' if name[0] in 'aeiou' else 'a'} {name}{pool}"
    return f"secretly {verb}{what}" if pick.is_secret else f"{verb}{what} in the open"


def as_a_sentence(opener: tree.Line, deed: tree.Line, style: Style) -> str | None:
    """`everyone rolls 1 die` says the same as `as everyone: roll 1 die`."""
    if isinstance(opener.phrase, tree.InSecret) and isinstance(deed.phrase, tree.Roll):
        roll = phrase_text(deed.phrase, style).replace("your dice dice", "your dice")
        return f"{roll} in secret"
    if not isinstance(opener.phrase, tree.AsThose):
        return None
    group = opener.phrase.group
    if isinstance(group, tree.Known) and group.fact is not tree.Fact.EVERYONE:
        return None
    if isinstance(group, tree.Those) and tree.is_said_of_teams(group):
        return None
    match deed.phrase:
        case tree.MakePick():
            return f"{style.bare(group)} {_picking(deed.phrase, 'picks', style)}"
        case tree.Roll():
            return (
                f"{style.bare(group)} rolls {phrase_text(deed.phrase, style).removeprefix('roll ')}"
            )
        case (
            tree.Gain(tree.Player(Person.YOU), tree.Number())
            | tree.Lose(tree.Player(Person.YOU), tree.Number())
            | tree.GoOut(tree.Player(Person.YOU))
        ):
            return phrase_text(replace(deed.phrase, who=group), style)
    return None


def _dice(dice: tree.Dice | tree.OwnDice, style: Style) -> str:
    count, noun = style.value(dice.count, Level.SUM), "die" if dice.count == _ONE else "dice"
    if isinstance(dice, tree.OwnDice):
        return f"{count} {dice.die} {noun}"
    if dice.sides == _SIX:
        return f"{count} {noun}"
    return f"{count} {noun} with {style.value(dice.sides, Level.UNARY)} sides"


def _does(who: tree.Who, verb: str, style: Style) -> str:
    return f"{style.bare(who)} {verb}" if who in _PLURAL_PEOPLE else f"{style.bare(who)} {verb}s"


def _amount(amount: Expression, unit: tree.Name | None, style: Style) -> str:
    words = style.value(amount, Level.SUM)
    if unit:
        return f"{words} {unit.text}"
    if isinstance(amount, tree.Number) and not style.is_careful:
        return f"{words} {'point' if amount == _ONE else 'points'}"
    return words


def _how_many(how_many: tree.HowMany | None, style: Style) -> str:
    if how_many is None:
        return "some"
    return f"{how_many.bound.value} {style.value(how_many.count, Level.BRACKETS)}".strip()


def _pool(pool: Expression | None, style: Style, joint: str = "from") -> str:
    if isinstance(pool, tree.Range):
        return f" from {style.value(pool.low, Level.SUM)} to {style.value(pool.high, Level.SUM)}"
    return f" {joint} {style.value(pool, Level.ITEMS)}" if pool else ""


def _only(only: Expression | None, style: Style) -> str:
    return f" {style.keyword('where', 'so that')} {style.value(only)}" if only else ""


def _opener(phrase: tree.Phrase, style: Style) -> str | None:
    match phrase:
        case tree.If(question):
            return f"if {style.value(question)}"
        case tree.Otherwise(question):
            return f"otherwise if {style.value(question)}" if question else "otherwise"
        case tree.IfYouCannot():
            return "if you cannot"
        case tree.Repeat():
            return "repeat"
        case tree.RepeatTimes(count):
            return f"repeat {style.value(count, Level.SUM)} times"
        case tree.RepeatUntil(question):
            return f"repeat until {style.value(question)}"
        case tree.RepeatWhile(question):
            return f"{'while' if style.is_careful else 'repeat while'} {style.value(question)}"
        case tree.EachPlayer():
            return "for each player"
        case tree.EachOtherPlayer():
            return "for each other player"
        case tree.EachItem(name, pool):
            return f"for each {name.text}{_pool(pool, style, 'in')}"
        case tree.AnotherChooses(chooser):
            return _does(chooser, "choose", style)
        case tree.ChooseOption():
            return "choose"
        case tree.Option(label, question):
            return f'"{label.text}" if {style.value(question)}' if question else f'"{label.text}"'
    return None


def _heading(phrase: tree.Phrase, style: Style) -> str | None:
    match phrase:
        case tree.Title(text):
            return f"game: {text}" if style.is_careful else f"game {text}".rstrip()
        case tree.Players(fewest, None):
            return f"for {fewest} or more players"
        case tree.Players(1, 1):
            return "for 1 player"
        case tree.Players(fewest, most):
            return f"for {most} players" if fewest == most else f"for {fewest} to {most} players"
        case tree.Setting(name, default, low, high, step):
            allowed = "" if low is None else f", from {low} to {high}"
            steps = "" if step == 1 else f" in steps of {step}"
            return f"setting {name.text} is {default}{allowed}{steps}"
        case tree.Die(name, faces):
            return f"die {name.text} has faces {style.value(faces, Level.ITEMS)}"
        case tree.Starts(name, value):
            return f"{name.text} starts at {style.value(value, Level.ITEMS)}"
        case tree.YourStarts(name, value):
            return f"your {name.text} start at {style.value(value, Level.ITEMS)}"
        case tree.EachStartsWith(value, name):
            return f"each player starts with {style.bare(value)} {name.text}"
        case tree.Rounds(count):
            return f"play {style.value(count, Level.SUM)} {'round' if count == _ONE else 'rounds'}"
        case tree.FirstTo(goal):
            return f"first to {style.value(goal, Level.SUM)} wins"
        case tree.BestWins(meaning) | tree.Section(meaning):
            return str(meaning.value)
        case tree.Look(aspect, choice):
            return f"{aspect.value} is {choice.text}"
        case tree.Rule(name, wording):
            return f"rule {wording or name}"
        case tree.Strategy(name):
            return f'strategy "{name}"'
    return None


def _move(phrase: tree.Phrase, style: Style) -> str | None:
    bare, motion = style.bare, style.motion
    match phrase:
        case tree.Move(token, how):
            return f"move {bare(token)} {motion(how)}"
        case tree.MoveTo(token, square):
            return f"move {bare(token)} to {style.value(square, Level.SUM)}"
        case tree.ChooseMover(how, only):
            return f"choose a token to move {motion(how)}{_only(only, style)}"
        case tree.ChooseLanding(token, how, only):
            return f"choose where to move {bare(token)} {motion(how)}{_only(only, style)}"
        case tree.ChoosePiece(piece, pool, only):
            return f"choose a {piece.value}{_pool(pool, style)}{_only(only, style)}"
        case tree.TakeOff(fate, tokens):
            return f"{fate.value} {bare(tokens)}"
        case tree.Send(tokens, square):
            verb = "return" if style.is_careful else "send"
            return f"{verb} {bare(tokens)} to {style.value(square, Level.SUM)}"
        case tree.Put(count, squares, kind):
            some = (
                f"a new {kind or 'token'}"
                if count == _ONE
                else f"{style.value(count, Level.BRACKETS)} new {plural(kind or 'token')}"
            )
            return f"put {some} on {style.value(squares, Level.ITEMS)}"
        case tree.Supply(count):
            return f"each player has {bare(count)} {'token' if count == _ONE else 'tokens'}"
        case tree.Ban(reach, question):
            return f"you cannot {reach.value} a square if {style.value(question)}"
        case tree.BanOn(reach, squares):
            return f"you cannot {reach.value} {style.value(squares, Level.ITEMS)}"
    return None


def _board(phrase: tree.Phrase, style: Style) -> str | None:
    def squares(stretches: Sequence[tree.Stretch]) -> str:
        return ", ".join(" to ".join(map(style.bare, each.corners)) for each in stretches)

    match phrase:
        case tree.Picture(meaning) | tree.TokenRule(meaning):
            return str(meaning.value)
        case tree.Row(marks):
            return marks
        case tree.Key():
            return "key"
        case tree.KeyInside():
            return "key:"
        case tree.Meaning(mark, areas):
            return f"{mark} is " + " and ".join(map(_in_the_key, areas))
        case tree.PlainTrack(shape, length):
            return f"{shape.value} of {length.value} squares"
        case tree.PlainGrid(across, down):
            return f"grid of {across} by {down}"
        case tree.Area(name, owner, stretches):
            return f"area {name.text}{_of(owner)} is {squares(stretches)}"
        case tree.Route(owner, stretches):
            return f"route{_of(owner)} is {squares(stretches)}"
        case tree.Links(passage, stretches):
            noun = f"{passage.value}s" if stretches[1:] else passage.value
            return f"{noun} from {squares(stretches)}"
        case tree.TokensStart(arrival, where):
            return (
                f"{arrival.value} {where.text if isinstance(where, tree.Name) else squares(where)}"
            )
        case tree.EntryThrows(throws):
            return "tokens enter with a " + " or ".join(map(str, throws))
    return None


def _in_the_key(area: tree.KeyArea | tree.Misnamed) -> str:
    return (
        f"the {area.name}{_of(area.owner)}"
        if isinstance(area, tree.KeyArea)
        else f"the {area.words}"
    )


def _of(owner: tree.Number | None) -> str:
    return f" of player {owner.value}" if owner else ""
