"""Says what one line of a text was understood to mean: in plain rules, and then what those leave unsaid."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.printer import printed_lines
from thunderpig.lang.syntax.printer.values import Style
from thunderpig.lang.syntax.prose import note_on, title_from
from thunderpig.lang.syntax.reading import read
from thunderpig.lang.syntax.tree import Command, Person, Time
from thunderpig.lang.syntax.words import split_lines

_MOST_GLOSSES = 2
_YOU = tree.Player(Person.YOU)
_YOUR_SCORE = tree.Owned(_YOU, tree.Name("score"))
_Done = tree.Gain | tree.Lose | tree.GoOut | tree.Win | tree.Skip  # each says who does it
_A_NOTE = "This is a note for people to read. It changes nothing in the game."
_TIMES = {
    Time.AT_THE_START: "The lines under it happen once, before the first round.",
    Time.EACH_ROUND: "The lines under it happen once in every round, before anyone's turn.",
    Time.ON_YOUR_TURN: "The lines under it happen for each player in turn, who is then “you”.",
    Time.AFTER_EACH_ROUND: "The lines under it happen once, when every player has had a turn.",
    Time.AT_THE_END: "The lines under it happen once, before the scores decide who has won.",
}
_COMMANDS = {
    Command.END_THE_TURN: "The rest of this turn is skipped.",
    Command.END_THE_ROUND: "Anyone who has not had a turn in this round misses it.",
    Command.END_THE_GAME: "Then the best score wins.",
    Command.GO_ON: "Nothing happens, and the next line is played.",
    Command.ANOTHER_TURN: "The extra turn comes when this one is over.",
}
_PEOPLE = {
    Person.OPPONENT: "With more than two players, “the other player” is the one who plays next.",
    Person.ON_YOUR_LEFT: "The player on your left is the one who plays after you.",
    Person.ON_YOUR_RIGHT: "The player on your right is the one who plays before you.",
}


def read_back(text: str, line: int) -> str | None:
    """Its plain rules are between backticks, and any gloss is on a second line.

    None if the line is empty, or could not be read.
    """
    rules, unread = _tree_of(text)
    rows = split_lines(text)
    if line in unread or not 0 < line <= len(rows):
        return None
    if not (own := _on_row(rules.lines, line)):
        row = rows[line - 1].strip()
        return _A_NOTE if row.startswith(("#", "//")) or note_on(row) is not None else None
    every = tree.all_lines(own)
    if any(isinstance(each.phrase, tree.Unread) for each in every):
        return None
    nodes = (node for each in every for node in each.phrase.walk())
    glosses = [*dict.fromkeys(filter(None, map(_gloss, nodes)))][:_MOST_GLOSSES]
    if isinstance(own[0].phrase, tree.Title | tree.Row):
        return glosses[0]
    words = _in_a_row(own).replace("`", "'")
    return f"`{words}`\n{' '.join(glosses)}".rstrip()


@lru_cache(maxsize=2)  # the cursor visits many lines of one text
def _tree_of(text: str) -> tuple[tree.Rules, frozenset[int]]:
    mistakes: list[Mistake] = []
    rules = read(text, mistakes)
    return rules, frozenset(each.line for each in mistakes)


def _on_row(lines: Sequence[tree.Line], number: int) -> tuple[tree.Line, ...]:
    """All that one row was read as, without the rows above it or under it."""

    def found() -> Iterator[tree.Line]:
        for line in lines:
            body = _on_row(line.body, number)
            if line.number == number:
                yield _with_its_subject(tree.Line(line.phrase, body, at=line.at))
            else:
                yield from body

    return tuple(found())


class _Sentence(tree.Phrase):
    """A deed that has been given its doers, with the nodes that may still need a gloss."""

    text: str
    about: tuple[tree.Node, ...]


def _with_its_subject(line: tree.Line) -> tree.Line:
    """`as player 2: you score 5` is easier to read as `player 2 scores 5`."""
    if not isinstance(line.phrase, tree.AsThose) or len(line.body) != 1:
        return line
    group, deed = line.phrase.group, line.body[0].phrase
    doers = _group_words(group)
    if isinstance(deed, tree.Add) and deed.place == _YOUR_SCORE:
        deed = tree.Gain(_YOU, deed.amount)
    if isinstance(deed, tree.MakePick | tree.InSecret):
        return _with_secret_doers(line, doers)
    people = [each for each in deed.walk() if isinstance(each, tree.Player)]
    if isinstance(deed, tree.Roll) and not people:
        words = f"{doers} rolls {_phrase_words(deed).removeprefix('roll ')}"
    elif isinstance(deed, _Done) and people == [deed.who] == [_YOU]:
        words = _phrase_words(replace(deed, who=tree.Word(doers))).replace(f'"{doers}"', doers, 1)
    else:
        return line
    return tree.Line(_Sentence(words, (group, deed)))


def _with_secret_doers(line: tree.Line, doers: str) -> tree.Line:
    words = printed_lines((replace(line.body[0], is_inline=len(line.body[0].body) == 1),))
    said, count = re.subn(r"^(secretly )?(pick|roll) (?!.*:)", r"\1\2s ", words)
    if not count or "\n" in said:
        return line
    about = tuple(each.phrase for each in tree.all_lines(line.body))
    return tree.Line(_Sentence(f"{doers} {said.replace('your ', 'their ')}", about))


def _group_words(group: tree.Expression) -> str:
    return "everyone else" if group == tree.Known(tree.Fact.OTHER_PLAYERS) else Style().bare(group)


def _in_a_row(lines: Sequence[tree.Line]) -> str:
    """Brackets show where a block ends, if something comes after it."""
    words = ""
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        goes_on = following and isinstance(following.phrase, tree.Otherwise | tree.IfYouCannot)
        part = f"{_phrase_words(line.phrase)} {_in_a_row(line.body) if line.body else ''}".strip()
        if following is None:
            words += part
        elif goes_on:
            words += f"{part}; "
        else:
            words += f"({part}), then " if line.body else f"{part}, then "
    return words


def _phrase_words(phrase: tree.Phrase) -> str:
    match phrase:
        case _Sentence(text):
            return text
        case tree.AsThose(group) | tree.ForThose(group):
            return f"for {_group_words(group)}:"
    return printed_lines((tree.Line(phrase),))


def _gloss(node: tree.Node) -> str | None:
    families = (
        _about_cards,
        _about_a_secret,
        _about_teams,
        _about_rows,
        _about_a_heading,
        _about_players,
        _about_a_deed,
        _about_kinds,
    )
    return next(filter(None, (about(node) for about in families)), None)


def _about_a_secret(node: tree.Node) -> str | None:
    match node:
        case tree.MakePick(is_secret=True):
            return "Nobody else sees it until it is shown."
        case tree.MakePick():
            return "Everyone sees it as soon as it is picked."
        case tree.InSecret():
            return "Only the player who does this sees what comes of it."
        case tree.AtOnce():
            return "The picks under it are secret until all are made."
        case tree.Show():
            return "Then everyone can see it."
        case tree.Beats():
            return "The winner is whoever beats the most other picks."
        case tree.Votes():
            return "Each player has one vote. It still counts if they have since gone out."
        case tree.Unique():
            return "A pick is unique if nobody else made it."
        case tree.Pooled(tree.OWN_ROLL):
            return "“All the dice” are the secret dice of every player who is still in."
    return None


def _about_cards(node: tree.Node) -> str | None:
    match node:
        case tree.Pile():
            return "What is drawn is not put back. If it runs out, the discards are shuffled in."
        case tree.EventCard():
            return "Its rules happen to whoever turns it up or plays it."
        case tree.Draw(is_kept=False):
            return "Everyone sees it, and it goes on the discards. It is then “the card”."
        case tree.Draw(is_face_up=False) | tree.Deal(is_face_up=False):
            return "Only its owner sees a hand, unless it is of dice or hands are face up."
        case tree.Reshuffle(tree.Gathering.DISCARDS):
            return "Cards that are in a hand stay there."
        case tree.Reshuffle():
            return "Its cards leave the hands and the discards."
        case tree.EitherAce():
            return "One ace counts as 11, unless that takes the total past 21."
        case tree.Wild():
            return "They can be played on anything."
        case tree.CallSuit():
            return "The top card counts as that, until a card with another is played on it."
        case tree.MoveCards(tree.Discards(), _, tree.Owned()):
            return "That is all the discards, and any cards that were played face down."
        case tree.MoveCards(tree.Chosen(), _, None):
            return "It stays in your hand. It is then “the card”."
        case tree.MoveCards(tree.Chosen(), is_played=True):
            return "You pick which. It goes on the discards, and is then “the card”."
        case tree.MoveCards(tree.Chosen()):
            return "You pick which. With too few, it is all that you have."
        case tree.TopCard(_, is_before):
            which = "the one under the latest" if is_before else "the latest"
            return f"That is {which} on the discards."
        case tree.MostCardsWins():
            return "At the end, each player's score becomes the number of cards in their hand."
        case tree.EmptyHandWins():
            return "It is checked after each turn."
    return None


def _about_teams(node: tree.Node) -> str | None:
    match node:
        case tree.EqualTeams(1):
            return "Everyone shares one score, and wins or loses together."
        case tree.EqualTeams():
            return "The teams sit alternately. Teammates share one score, and win together."
        case tree.Squads():
            return "Teammates share one score, and win together. Turns still go by seat."
        case tree.TeamStarts() | tree.TeamsShare():
            return "Each team has just one of these, which any of its players can change."
        case (
            tree.FirstTo(is_by_team=True, unit=tree.Name())
            | tree.BestWins(is_by_team=True, unit=tree.Name())
        ):
            return "If each player has their own, the team's are added up."
        case tree.Contest(_, tree.Owned(_, tree.OWN_ROLL), True):
            return "A team's roll is all of its dice, added up."
        case tree.Partner():
            return "On a team of more than two, that is the teammate who plays next."
        case tree.OtherTeam():
            return "With more than two teams, “the other team” is the one that plays next."
        case tree.GoOut(tree.Team()):
            return "All of its players are out. The last team left wins."
        case tree.Skip(tree.Team()):
            return "The team misses one turn: that of its next player."
        case tree.AsThose(group) if tree.is_said_of_teams(group):
            return "Here, “you” is that team. Its next player rolls, chooses or moves for it."
        case tree.ForThose(group) if tree.is_said_of_teams(group):
            return "You are still “you”, and that team is “they”."
    return None


def _about_kinds(node: tree.Node) -> str | None:
    match node:
        case tree.Lineup():
            return "These are kinds of token, which move on the board."
        case tree.Gait(distance=distance) if distance:
            return "It is for a move “by the roll”, or one that gives no distance. “Go back 2” is still 2."
        case tree.Safe():
            return (
                "A rival never sends it back or captures it, and it stays put when it is landed on."
            )
        case tree.WinsIf():
            return "This is checked after each turn."
        case tree.Catch(_, tree.Number(1)):
            return "Landing on a rival's will do. It is checked after each turn."
        case tree.Catch():
            return "Only those that a rule has captured count."
        case tree.Move(tree.Tokens(which=tree.Which.EVERY)):
            return "Each of them moves, if it can."
        case tree.LandsOn(tree.Tokens(tree.Whose.ALL)):
            return "Your own counts too. For another player's only, say “a rival”."
    return None


def _about_a_heading(node: tree.Node) -> str | None:
    match node:
        case tree.Title(text):
            name = title_from(text).replace("`", "'")
            return f"The game is called “{name}”. This is only its name, and not a rule."
        case tree.Row():
            return "This is a row of the board. Each mark is a square, and a dash is a gap."
        case tree.Section(time):
            return _TIMES[time]
        case tree.FirstTo():
            return "That many or more will do. It is checked after each turn."
        case tree.BestWins() | tree.Rounds():
            return "If the best are equal at the end, it is a draw."
        case tree.Setting():
            return "Players can change this number before they play."
        case tree.Starts():
            return "There is only one of these, and all the players share it."
        case tree.EachStartsWith() | tree.YourStarts():
            return "Each player has their own."
        case tree.Rule():
            return "The lines under it happen only when another line says to do it."
        case tree.Strategy():
            return "This tells a bot how to choose. It is not a rule of the game."
    return None


def _about_rows(node: tree.Node) -> str | None:
    match node:
        case tree.Lanes(_, _, is_each):
            whose = "Each player has their own." if is_each else "All the players share them."
            return f"They all start at 0. {whose}"
        case tree.LaneLengths():
            return "A move stops at the finish, and never goes back past the start."
        case tree.Boxes():
            return "Each is filled once. With no rules of its own, a box scores the roll."
        case tree.ScoreCard():
            return "Each player has their own. The game ends when all the cards are full."
        case tree.Box(_, True):
            return "Nobody picks this. It is tried after each box is filled, and scores only once."
        case tree.Box():
            return "This happens when you fill the box. If it scores nothing, the box gets a 0."
        case tree.FillBox(None):
            return "You pick one of your empty boxes. What goes in it is added to your score."
        case tree.FillBox():
            return "Nothing happens if that box is already filled."
        case tree.Race(row):
            return f"That ends the game. Unless there are points, whoever chose that {row} wins."
        case tree.EndsWhen():
            return "It is checked after each turn. Then the best score wins."
        case tree.FirstWho():
            return "It is checked after each turn. “They” is each player."
        case tree.FirstKey(whole):
            return f"On a tie, that is the {whole.row} that is listed first."
        case tree.Cell(whole, tree.Name(name)) if name == whole.row:
            return f"“The {name}” is the one that was last chosen, changed or gone through."
    return None


def _about_players(node: tree.Node) -> str | None:
    match node:
        case tree.Player(person):
            return _PEOPLE.get(person)
        case tree.Reverse():
            return "Left and right change places too. A round is still one go for each seat."
        case tree.AnotherChooses():
            return "They pick the option. In the lines under it, you are still “you”."
        case tree.Leaders(_, is_shared):
            return "On a tie, that is all who tied." if is_shared else "On a tie, that is nobody."
        case tree.PlayerWith():
            return "On a tie, that is the one who comes first in the seats."
        case tree.AsThose(tree.Known()) | tree.EachPlayer():
            return "Each of them has a go at being “you”."
        case tree.AsThose():
            return "Here, “you” is that player."
        case tree.ForThose(tree.Known()) | tree.EachOtherPlayer():
            return "You are still “you”, and each of them is “they”."
        case tree.ForThose():
            return "You are still “you”, and that player is “they”."
        case _Sentence(_, (tree.Known(), tree.Roll())):
            return "Each of them has their own roll."
        case tree.Tie():
            return "It is a tie when two or more players share that place."
        case tree.ChoosePlayer():
            return "After this, “they” means that player."
    return None


def _about_a_deed(node: tree.Node) -> str | None:
    bare = Style().bare
    match node:
        case tree.Transfer(amount, source) if amount == source:
            return f"That leaves `{bare(source)}` at 0."
        case tree.Transfer(_, source, target):
            return f"What is added to `{bare(target)}` is taken from `{bare(source)}`."
        case tree.Gain(_, tree.Name() as source, None) | tree.Add(tree.Name() as source):
            if source.text not in ("life", "point"):
                return f"This does not change `{bare(source)}`."
        case tree.Set(place, value) if not any(each == place for each in value.walk()):
            return f"Whatever `{bare(place)}` was before is forgotten."
        case tree.GoOut():
            return "A player who is out has no more turns. The last one left wins."
        case tree.Win():
            return "The game ends at once."
        case tree.Order(command):
            return _COMMANDS.get(command)
        case tree.Otherwise():
            return "This happens only when the “if” just above it did not."
        case tree.Between():
            return "Both ends count."
        case tree.Roll((tree.Dice(tree.Number(count)),)) if count > 1:
            return "As a number, “the roll” is then their total."
        case tree.Measure(tree.Gauge.HALF_OF) | tree.Arithmetic(_, tree.Operator.DIVIDED_BY):
            return "The answer is rounded down."
    return None
