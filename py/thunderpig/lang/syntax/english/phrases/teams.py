"""Words for teams, partners and opponents. They are read only in a text that has teams."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.matching import Later
from thunderpig.lang.syntax.english.patterns import (
    F,
    Meaning,
    every_word,
    finder,
    fixed,
    phrase,
    same,
)
from thunderpig.lang.syntax.english.phrases import people
from thunderpig.lang.syntax.english.phrases.amounts import Amount
from thunderpig.lang.syntax.english.phrases.changes import changed
from thunderpig.lang.syntax.english.phrases.comparing import denied
from thunderpig.lang.syntax.english.phrases.turns import WINS
from thunderpig.lang.syntax.english.talk import (
    EVERYONE,
    SCORE,
    THEY,
    YOU,
    YOUR_TEAM,
    Lines,
    Talk,
    among,
    is_a_group,
    lines,
)
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames, singular_of
from thunderpig.lang.syntax.tree import Expression, Extreme, Who
from thunderpig.lang.syntax.words import RESERVED

_EACH_TEAM, _OTHER_TEAMS = tree.EachTeam(), tree.EachTeam(but_yours=True)
_OPPONENTS = tree.Members(_OTHER_TEAMS)
_TEAM = "(team$|side$)"
_ADDED_UP = "altogether|in total|added up|combined"
_OF_A_TOTAL = frozenset(("total", "sum", "altogether", "added", "combined"))
_MATE, _MATES = "(partner$|teammate$|team [-] mate$)", "(partners|teammates|team [-] mates)"


@finder("teams")
def _has_teams(
    words: Sequence[Word], start: int, names: MadeNames
) -> Iterator[tuple[int, Meaning]]:
    """It takes no words."""
    if names.teams is not None:
        yield start, lambda talk: None


def _with_teams(kind: str, *patterns: str) -> Callable[[F], F]:
    """Where there are teams, these go before any other meaning of the same words."""
    return phrase(kind, *(f"<teams:_> ({each})" for each in patterns), goes_first=True)


def _always(kind: str, meaning: object, *patterns: str) -> None:
    _with_teams(kind, *patterns)(lambda talk: meaning)


@finder("declared")
def _declared(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """The name of one of the text's teams. `a Hound` is one of the `Hounds`."""
    for name in names.teams or ():
        parts = [each for each in name.casefold().split() if each != "the"]
        said = words[start : start + len(parts)]
        if parts and len(said) == len(parts) and all(map(_is_spelled, parts, said)):
            yield start + len(parts), lambda talk, name=name: name


def _is_spelled(part: str, word: Word) -> bool:
    return word.text == part or word.text in (f"{part}s", f"{part}es", singular_of(part))


# One team


@_with_teams("team", f"(your|our|my) [own|whole] {_TEAM}")
def _your_team(talk: Talk) -> Who:
    return YOUR_TEAM


@_with_teams("team", f"(their|his|her|his or her) [own|whole] {_TEAM}")
def _their_team(talk: Talk) -> Who:
    """In `the winner scores for their team`, it is the doer's."""
    who = talk.they or THEY
    if talk.doer and talk.subject != YOU:
        who = talk.subject
    return who if tree.is_said_of_teams(who) else tree.TeamOf(who)


@_with_teams("team", "that team$|the same team$")
def _that_team(talk: Talk) -> Who:
    who = talk.they or THEY
    return who if tree.is_said_of_teams(who) else tree.TeamOf(who)


@_with_teams("team", "the! [whole] team$")
def _the_team(talk: Talk) -> Who:
    if talk.has_you or talk.they is None:
        return tree.TeamOf(talk.subject) if talk.subject != YOU and talk.doer else YOUR_TEAM
    return _that_team(talk)


@_with_teams("team", f"the (other|opposite|opposing|opponent|next) {_TEAM}|the opposition")
def _the_other_team(talk: Talk) -> Who:
    has_you = talk.has_you or talk.sentence & {"you", "your"}
    if has_you and talk.subject in (YOU, YOUR_TEAM, tree.OtherTeam()):
        return tree.OtherTeam()
    named = talk.subject if talk.subject != YOU else (talk.singled_out or (talk.they,))[-1]
    if named in (None, THEY, EVERYONE, _EACH_TEAM):
        raise Mistake("Other than which team? Name it, or put this under `for each team:`.")
    assert named
    if isinstance(named, tree.Leaders):  # on a tie there is no winner, and so no other
        lead = among(THEY, replace(named, is_shared=True))
        return tree.Those(_EACH_TEAM, tree.AllOf((denied(lead), tree.Anybody(named))))
    return tree.Those(_EACH_TEAM, denied(among(THEY, tree.Members(named))))


@phrase("team", "<teams:_> (<declared:title> [team$]|team$ <declared:title>)")
@phrase(
    "team",
    "<teams:_> (team$ (<text:title>|<stranger:title>)|(<text:title>|<stranger:title>) team$)",
)
def _named_team(talk: Talk, title: str) -> Who:
    return tree.NamedTeam(title)


@finder("stranger")
def _stranger(words: Sequence[Word], start: int, names: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """A word that means nothing else, so that the mistake can say which teams there are."""
    word = words[start]
    is_known = word.forms & (every_word() | names.all | RESERVED) or names.counted_by(word.text)
    if word.piece.kind == "word" and word.text.isalpha() and not is_known:
        yield (
            start + 1,
            lambda talk: word.text.capitalize() if word.text[1:] else f"Team {word.text.upper()}",
        )


@phrase("team", "<teams:_> (team$ (<whole>|<faces:whole>)|<placing:whole> team$)")
def _numbered_team(talk: Talk, whole: int) -> Who:
    """In `team 2's score`, the `2's` is spelled as faces are."""
    return tree.NamedTeam(f"Team {whole}")


@finder("just_a")
def _just_a(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    if words[start].text == "a":
        yield start + 1, lambda talk: None


@phrase("team", "<teams:_> team$ a! [<just_a:_>]")
def _team_a(talk: Talk) -> Who:
    if "Team A" not in (talk.names.teams or ()):
        raise Mistake("Which team? Say `your team`, or `the other team`.")
    return tree.NamedTeam("Team A")


@_with_teams("team", "(<named:who> 's|player <faces:seat>) team$|the team$ of <who>")
@phrase("who", "<who> 's <teams:_> team$")
def _team_of(talk: Talk, who: Who | None = None, seat: int = 0) -> Who:
    return tree.TeamOf(who or tree.Seat(seat))


# Several teams

_always("team", _EACH_TEAM, "(each|every|all [of]|both [of]) team|the! teams")
_always("team", _OTHER_TEAMS, "(each|every) other team|[all [of]|each of] the other teams")
_always("any_of", _EACH_TEAM, "(any|each|every|all|a!|the!) team|whichever team")
_always("any_of", _OTHER_TEAMS, "(any|each|every|all) other team|another team")
_always("anyone", _EACH_TEAM, "(any|a!|either|one) team$|one of the teams")
_always("anyone", _OTHER_TEAMS, "(any other|another) team$")


@phrase("who", "<team>", goes_first=True)
def _team(talk: Talk, team: Who) -> Who:
    if team != YOUR_TEAM:  # which leaves `they` free for a player who was chosen
        talk.they = team
    return team


@_with_teams("whose", "its")
def _its(talk: Talk) -> Who:
    return talk.subject if talk.doer else _that_team(talk)


@_with_teams(
    "leaders",
    f"(the team$ (who|that|which)|whichever team$) <lead> [{_ADDED_UP}]",
    f"the team$ (with <contest:lead>|<position:lead>) [{_ADDED_UP}]",
)
def _leading_team(talk: Talk, lead: tree.Contest) -> Who:
    contest = replace(lead, is_between_teams=True)
    is_plain = lead.is_between_teams or talk.have_teams_rolled or talk.sentence & _OF_A_TOTAL
    if lead.measure == people.THEIR_ROLL and not is_plain:
        doubt = "Is that by the total of the team's dice, or by its best single die?"
        contest = talk.either(doubt, contest, _by_single_dice(contest))
    return tree.Leaders(contest)


def _have_all_rolled(talk: Talk) -> bool:
    """By `everyone rolls`, or one by one under `for each player:`."""
    is_one_by_one = talk.dice and not (talk.in_turn or talk.is_shared_roll or talk.is_your_roll)
    return bool(talk.everyone_rolled or is_one_by_one) and not talk.is_the_end


def _by_single_dice(contest: tree.Contest) -> tree.Contest:
    gauge = tree.Gauge.HIGHEST_OF if contest.extreme is Extreme.HIGHEST else tree.Gauge.LOWEST_OF
    return tree.Contest(contest.extreme, tree.Measure(gauge, contest.measure), True)


@_with_teams("contest", "<extreme> team (total|roll)")
def _best_total(talk: Talk, extreme: Extreme) -> tree.Contest:
    by_rolls = _have_all_rolled(talk) or "roll" in talk.sentence
    measure = people.best_roll(talk, extreme).measure if by_rolls else tree.Owned(THEY, SCORE)
    return tree.Contest(extreme, measure, True)


@_with_teams("contest", "<extreme> team <unit>")
def _best_amount(talk: Talk, extreme: Extreme, unit: tree.Name) -> tree.Contest:
    return tree.Contest(extreme, tree.Owned(THEY, unit), True)


@_with_teams("contest", "<extreme> team die$")
def _best_single(talk: Talk, extreme: Extreme) -> tree.Contest:
    return _by_single_dice(people.best_roll(talk, extreme))


@_with_teams("contest", "<extreme> team <faces>")
def _most_faces(talk: Talk, extreme: Extreme, faces: int) -> tree.Contest:
    return tree.Contest(extreme, tree.Count(tree.Plural(faces), people.THEIR_ROLL), True)


@_with_teams("contest", "<extreme> team progress")
def _best_progress(talk: Talk, extreme: Extreme) -> tree.Contest:
    return tree.Contest(extreme, people.THEIR_PROGRESS, True)


def _at_stake(talk: Talk, in_a_round: Callable[[Talk], tree.Contest]) -> tree.Contest:
    """Unless all have just rolled, teams are winning or tied by what wins the game."""
    if _have_all_rolled(talk) or talk.won:
        return in_a_round(talk)
    return (
        tree.Contest(Extreme.HIGHEST, people.THEIR_PROGRESS)
        if talk.names.has_board
        else talk.ranking
    )


fixed("is_winning", {True: "winning|leading", False: "losing"})


@_with_teams("leaders", "the <is_winning> team$")
def _winning_team(talk: Talk, is_winning: bool) -> Who:
    contest = _at_stake(talk, people.winning_contest)
    return _leading_team(talk, contest if is_winning else people.opposite(contest))


@_with_teams("who", "[all|both] the tied teams")
def _tied_teams(talk: Talk) -> Who:
    return tree.Leaders(replace(people.usual_contest(talk), is_between_teams=True), True)


@_with_teams(
    "simple_question",
    "[the|both] teams ([be] (tied|tie|draw|level|equal)|(have|get|roll) the same [score|total])",
)
def _teams_tie(talk: Talk) -> Expression:
    talk.contest = contest = replace(_at_stake(talk, people.usual_contest), is_between_teams=True)
    talk.they = tree.Leaders(contest, True)
    return tree.Tie(contest)


# Their players


@_with_teams("named", f"(your|my) {_MATE}|the other player (on|in) your team")
def _your_partner(talk: Talk) -> Who:
    return tree.Partner(YOU)


@_with_teams("named", f"(their|his|her) {_MATE}")
def _their_partner(talk: Talk) -> Who:
    return _partner_of(talk, talk.subject if talk.doer else talk.they or THEY)


@_with_teams("named", f"the {_MATE} of <who>")
@phrase("who", f"<who> 's <teams:_> {_MATE}")
def _partner_of(talk: Talk, who: Who) -> Who:
    if is_a_group(who):
        raise Mistake(
            "Whose partner? Say it of one player, as in `the winner gives their partner 1 coin`."
        )
    return tree.Partner(who)


_ON = "(on|in|from|of)"
_always(
    "who",
    tree.Teammates(),
    f"[all [of]|each [of]|both [of]] (your|their) {_MATES}|(each|every) teammate",
    f"the rest of your team|everyone else {_ON} your team",
)
_always(
    "who",
    _OPPONENTS,
    "(each|every) opponent|[all [of]|each of|both [of]] (your|their) (opponents|enemies|rivals)",
)
_always("who", tree.Members(YOUR_TEAM), f"you and your ({_MATE}|{_MATES}) (both|each|all)")
_always("anyone", tree.Teammates(), f"(any|a!) teammate|(one|any|either) of your {_MATES}")
_always("anyone", _OPPONENTS, "(any|a!) opponent|(one|any|either) of your opponents")


@_with_teams(
    "who",
    f"(everyone|(each|every|all|both) [of] (player|member)|the! (players|members)) {_ON} <team>",
)
@_with_teams("who", "everyone on <who:team>")
@_with_teams("any_of", f"(anyone|everyone|(any|each|every) player) {_ON} <team>")
@_with_teams("anyone", f"(anyone|(any|a!|either|one) (player|member)|one) {_ON} <team>")
def _members(talk: Talk, team: Who) -> Who:
    return tree.Members(team)


def _pick_from(talk: Talk, team: Who) -> Lines:
    return lines(tree.ChoosePlayer(among(THEY, tree.Members(team))))


_always(
    "whom",
    _OTHER_TEAMS,
    "[any|one] opponent$|[another|any|other] team$|one of (your opponents|the other teams)",
)
_always("whom", YOUR_TEAM, f"[any|one] teammate$|one of your {_MATES}")


@_with_teams("whom", f"(anyone|[any|one|another] player) {_ON} <team>")
def _someone_on(talk: Talk, team: Who) -> Who:
    return team


@_with_teams("deed", "pick <whom>")
def _pick(talk: Talk, whom: Who) -> Lines:
    talk.hear(tree.ChoosePlayer(None))
    return _pick_from(talk, whom)


@_with_teams("deed", "pick another player where <question…>")
def _pick_where(talk: Talk, question: Later[Expression]) -> Lines:
    talk.hear(tree.ChoosePlayer(None))
    with talk.supposing(they=None, it=talk.it):
        return lines(tree.ChoosePlayer(question.read()))


@_with_teams(
    "chosen", "(a!|another!|any!|one!|anyone!) <whom> [you (want|like|pick)|of your choice]"
)
def _chosen(talk: Talk, whom: Who) -> Who:
    talk.before, talk.they = _pick_from(talk, whom), None
    return THEY


# What they have


@_with_teams("owned", "(<team>|bare! team$) <unit>")
@_with_teams("owned", "(<team> ['s]|bare! team$) (total|tally) [score|point]")
def _teams_own(talk: Talk, team: Who = YOUR_TEAM, unit: tree.Name | None = None) -> tree.Owned:
    """`the team score`. After everyone has rolled, `your team's total` may be of their dice."""
    if unit is None and _have_all_rolled(talk) and not talk.sentence & {"score", "point", "tally"}:
        unit = talk.either("Is that total of the dice, or the score?", tree.OWN_ROLL, SCORE)
    return tree.Owned(team, unit or SCORE)


@phrase("owned", "<teams:_> <without_apostrophe:team> <unit>")
def _teams_without_an_apostrophe(talk: Talk, team: Who, unit: tree.Name) -> tree.Owned:
    return tree.Owned(team, unit)


fixed("without_apostrophe", {YOUR_TEAM: "your teams", tree.Partner(YOU): "your partners"})


@phrase("term", "<teams:_> <team> ['s] <area>")
def _teams_place(talk: Talk, team: Who, area: tree.Name) -> Expression:
    return tree.Owned(team, area)


@_with_teams("deed", "add <amount> [on] (to|onto) <team>")
def _add_to_a_team(talk: Talk, amount: Amount, team: Who) -> Lines:
    return changed(talk, tree.Owned(team, amount.unit or SCORE), amount.value, True)


_always("term", tree.TeamsLeft(), "the number of teams [left|still in]")
_always("for_the_team", None, "for (your|their|the|its) [own] team$")

same("team_piece", "<value>", "<team>", "<leaders>", "<named>", "\\( <team_piece> \\)")


@phrase("team_talk", "<team_piece> [, <team_talk>]")
def _team_talk(
    talk: Talk, team_piece: Expression, team_talk: tuple[Expression, ...] = ()
) -> tuple[Expression, ...]:
    return (team_piece, *team_talk)


@phrase("event", "say <teams:_> <team_talk>")
def _say(talk: Talk, team_talk: tuple[Expression, ...]) -> Lines:
    return lines(tree.Say(team_talk))


# Asking, winning and losing

_IS_OUT = "(be [all|knocked] out [of the game]|be eliminated|have lost)"


@_with_teams("predicate", _IS_OUT)
def _is_out(talk: Talk) -> Expression:
    return tree.HasQuality(talk.subject, False, tree.Quality.OUT)


@_with_teams("predicate", "be still in [the game]|be not out")
def _is_in(talk: Talk) -> Expression:
    return denied(_is_out(talk))


@_with_teams("simple_question", "(no|neither) team <predicate…>")
def _no_team(talk: Talk, predicate: Later[Expression]) -> Expression:
    with talk.supposing(they=talk.they):
        return denied(tree.Anybody(people.those(talk, predicate, _EACH_TEAM)))


@_with_teams("predicate", "be (on|in) <team>", "play for <team>")
def _is_on(talk: Talk, team: Who) -> Expression:
    return among(talk.subject, tree.Members(team))


@_with_teams("predicate", "be <declared:title>")
def _is_one_of(talk: Talk, title: str) -> Expression:
    return _is_on(talk, tree.NamedTeam(title))


@_with_teams("predicate", "be not (on|in) <team>")
def _is_not_on(talk: Talk, team: Who) -> Expression:
    return denied(_is_on(talk, team))


_WE_TWO = f"(you and your ({_MATE}|{_MATES}|team)|you both) [both|all]"


@_with_teams("clause", f"{_WE_TWO} {WINS}")
def _you_all_win(talk: Talk) -> Lines:
    return lines(tree.Win(YOUR_TEAM))


@_with_teams("clause", f"{_WE_TWO} (lose [the game]|be out|go out)")
def _you_all_lose(talk: Talk) -> Lines:
    return lines(tree.GoOut(YOUR_TEAM))


@_with_teams("clause", "it (get!|score!|gain!|lose!|win!|be!|miss!) <deed…>")
def _it_does(talk: Talk, deed: Later[Lines]) -> Lines:
    """`if a team has no lives, it is out`"""
    if talk.they is None or not tree.is_said_of_teams(talk.they):
        raise Mistake("What is `it` here? Say which team, or which player.")
    if is_a_group(talk.they):
        return talk.as_you(talk.they, deed.read)
    with talk.supposing(subject=talk.they):
        return deed.read()


_always("opener", tree.ForThose(_EACH_TEAM), "for all teams")
_always("opener", tree.AsThose(_EACH_TEAM), "[for] (each|every) team$ [in turn|do this]")


@_with_teams(
    "heading",
    "(each|every|both) team (have|get|need) [<new:_>] (lane|track|runner) [<rest_of_it:_>]",
)
def _a_lane_for_each_team(talk: Talk) -> Lines:
    raise Mistake(
        "Teams cannot have lanes. Race on a `track of 10 squares`, with `first to the finish wins`. "
        "Or let points be the steps, with `first team to 10 wins`."
    )


@finder("rest_of_it")
def _rest_of_it(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    yield len(words), lambda talk: None
