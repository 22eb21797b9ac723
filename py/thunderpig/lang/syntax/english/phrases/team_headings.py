"""Saying that a game has teams: who is on each, what they share, and how one wins."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from thunderpig.lang.mistakes import Mistake
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.patterns import Meaning, finder, fixed, phrase, same
from thunderpig.lang.syntax.english.phrases.turns import WINS
from thunderpig.lang.syntax.english.talk import SCORE, ZERO, Lines, Talk, lines
from thunderpig.lang.syntax.english.wording import Word
from thunderpig.lang.syntax.made_names import MadeNames
from thunderpig.lang.syntax.tree import Expression, Squad
from thunderpig.lang.syntax.words import NUMBER_WORDS, RESERVED

_LONGEST_TITLE = 3  # words
_NOT_IN_A_TITLE = RESERVED.union(
    NUMBER_WORDS,
    ("team", "player", "seat", "against", "versus", "vs", "v", "play", "be", "have", "called"),
    ("named", "on", "other", "rest", "else", "each", "every", "together", "same", "equal"),
    ("all", "both", "any", "first", "last", "start", "win"),
)

_WE = (
    "[you|we|they|everyone|[all] [the] players|this game|the game|it|this] [all] [will|must|should]"
)
_GET_INTO = (
    f"{_WE} (play [this game] (in|as|with)|be [played] in|be (split|divided|put) [up] (in|into)|work in"
    "|(split|divide) [up] [everyone|[the] players|the class|yourselves] [up] (in|into)"
    "|(get|go) (in|into)|make|form|pick|have|need|be for|be game for)"
)
_THERE_ARE = f"[{_GET_INTO}|there be|for|in|game for]"
_EQUAL = "[equal|even|fair]"
_OF = "of <whole:size> [player] [each]"
_AGAINST = "(against|versus|vs [.]|v [.]|play [against]|be against|take on)"
_MATES = "(partners|teammates|team [-] mates)"


@phrase(
    "heading",
    f"{_THERE_ARE} <whole:count> {_EQUAL} team [{_OF}] [game|[(who|that) play] against each other]",
    f"{_THERE_ARE} <whole:count> - team game",
    f"{_THERE_ARE} {_EQUAL} teams {_OF}",
    "(each|every) team have <whole:size> player [in it|on it]",
    "[there be|with] <whole:size> [player] (in|on|per|to|for) [each|every] team",
    "[number of] teams (:|=) <whole:count>",
)
def _equal_teams(talk: Talk, count: int | None = None, size: int | None = None) -> Lines:
    return lines(tree.EqualTeams(count, size))


fixed(
    "heading",
    {
        lines(
            tree.EqualTeams(None, 2)
        ): f"{_GET_INTO} (pairs|twos)|{_WE} play with (partner|teammate)"
        f"|{_WE} (need|pick|find) a! partner|{_WE} pair up"
        f"|{_MATES} sit (opposite|across from) [each other]",
        lines(tree.EqualTeams(2)): f"{_GET_INTO} teams$|[(this|it|the game) be] team game"
        f"|(odd|even) [players|seats] {_AGAINST} (odd|even) [players|seats]",
        lines(
            tree.EqualTeams(1)
        ): f"{_WE} ((work|win or lose) together [as [one] team]|play together as [one] team)"
        f"|{_WE} be (on|in) (one|the same) team|{_WE} play as one team|{_WE} be one [big] team"
        "|[(this|it) be] (co [-] op|coop|co [-] operative|cooperative) game",
    },
)


@phrase("heading", f"[{_WE} (play|be)] <whole:first> {_AGAINST} <whole:second>")
@phrase("heading", f"[{_WE} (play|be)] <whole:first> [-] a! [-] side")
def _so_many_a_side(talk: Talk, first: int, second: int | None = None) -> Lines:
    if first == second == 1:
        return lines(tree.Players(2, 2))
    if second in (None, first):
        return lines(tree.EqualTeams(2, first))
    assert second is not None
    if not 0 < min(first, second) <= max(first, second) < 100:
        raise Mistake("Say which players are on each team, as in `players 1 and 3 against 2`.")
    sides = (range(1, first + 1), range(first + 1, first + second + 1))
    return lines(tree.Squads(tuple(Squad("", tuple(each)) for each in sides)))


# Names


@finder("title")
def _title(words: Sequence[Word], start: int, _: MadeNames) -> Iterator[tuple[int, Meaning]]:
    """A team can be called almost anything, since the words around it say that it is a name."""
    for end in range(start + 1, min(start + _LONGEST_TITLE, len(words)) + 1):
        word = words[end - 1]
        is_a_word = word.piece.kind == "word" and word.text[0].isalpha()
        if not is_a_word or word.forms & _NOT_IN_A_TITLE or word.text == "a":
            return
        if word.article and end > start + 1:
            return
        title = " ".join(each.text.capitalize() for each in words[start:end])
        yield end, lambda talk, title=title: title if title[1:] else f"Team {title}"


same("title_or_text", "<title>", "<text>")
fixed("titled_team", {"Team A": "team a! [<just_a:_>]"})
same("titled_team", "team <title_or_text>", "<title_or_text> team")


@phrase("titled_team", "team <whole>")
def _numbered(talk: Talk, whole: int) -> str:
    return f"Team {whole}"


fixed("any_title", {"Team A": "a! (and!|,!|against!|vs!|versus!)"})
same("any_title", "<titled_team>", "<title_or_text>")


@phrase(
    "titles", "<any_title:first> (,|, and|and|against|versus|vs [.]|v) (<titles>|<any_title:last>)"
)
def _titles(talk: Talk, first: str, titles: Sequence[str] = (), last: str = "") -> Sequence[str]:
    return [first, *(titles or [last])]


@phrase(
    "heading",
    f"{_THERE_ARE} [<whole:count>] teams$ [{_OF}] [,] (be [called|named]|called|named|:|,|-) <titles>",
    f"{_THERE_ARE} [<whole:count>] teams$ [{_OF}] \\( <titles> \\)",
    "(call|name) the teams <titles>",
)
def _named_teams(
    talk: Talk, titles: Sequence[str], count: int | None = None, size: int | None = None
) -> Lines:
    equal = _equal_teams(talk, count, size) if count or size else ()
    return equal + lines(tree.Squads(tuple(map(Squad, titles))))


@phrase("heading", "it be <title:first> (against|versus|vs [.]|v) <title:second>")
def _it_is_them_against_them(talk: Talk, first: str, second: str) -> Lines:
    return _named_teams(talk, [first, second])


# Who is on each


@phrase(
    "numbered", "<whole:first> [(-|to) <whole:last>] [(,|and|, and|+) [player|seat|p] <numbered>]"
)
def _numbers(
    talk: Talk, first: int, last: int = 0, numbered: tuple[int, ...] = ()
) -> tuple[int, ...]:
    return (first, *range(first + 1, min(last, first + 100) + 1), *numbered)


@phrase("seats", "(player|seat|p) <numbered>")
@phrase("bare_seats", "<numbered>")
def _seats(talk: Talk, numbered: tuple[int, ...]) -> Squad:
    return Squad("", numbered)


@phrase("seats", "<placing> [and <placing:other>] player")
def _by_placing(talk: Talk, placing: int, other: int | None = None) -> Squad:
    return Squad("", (placing, other) if other else (placing,))


_THE_REST = Squad("", is_the_rest=True)
fixed(
    "seats",
    {
        _THE_REST: "everyone else|[all] the (rest [of (the players|you|us|them)]|others$|other players$)"
    },
)


@phrase("camp", "<titled_team:title> [\\( <seats> \\)]", "<title> \\( <seats> \\)")
def _camp(talk: Talk, title: str, seats: Squad | None = None) -> Squad:
    return replace(seats, name=title) if seats else Squad(title)


same("camp", "<seats>")
same("rival_camp", "<camp>", "<bare_seats>")
fixed("rival_camp", {_THE_REST: "everyone|all"})


@phrase("rival_camps", f"<rival_camp:camp> [{_AGAINST} <rival_camps>]")
def _rival_camps(talk: Talk, camp: Squad, rival_camps: tuple[Squad, ...] = ()) -> tuple[Squad, ...]:
    return (camp, *rival_camps)


@phrase(
    "who_is_with_whom",
    f"[it be|teams (:|be)] <camp> [[(play|be)] together|be team|team up] {_AGAINST} <rival_camps>",
    f"[teams (:|be)] <bare_pair:camp> {_AGAINST} <rival_camps>",
    f"[it be|{_WE} play] <alone:camp> {_AGAINST} (<rest:rival_camps>)",
)
def _against(talk: Talk, camp: Squad, rival_camps: tuple[Squad, ...]) -> Lines:
    return lines(tree.Squads((camp, *rival_camps)))


@phrase("bare_pair", "<whole:first> (,|and|+) <numbered>")
def _bare_pair(talk: Talk, first: int, numbered: tuple[int, ...]) -> Squad:
    return Squad("", (first, *numbered))


fixed("other_seats", {_THE_REST: "everyone else|[all] the (rest|others$|other players$)"})
fixed("first_seat", {Squad("", (1,)): "(one|1) (player|of you)"})
fixed("alone", {Squad("", (1,)): "one [player]|1 [player]"})
fixed("rest", {(_THE_REST,): "everyone [else]|all|many|[all] the (rest|others|other players)"})


@phrase("camp_alone", "<seats> (be|play) (alone|on (their|his|her) own|by themselves)")
@phrase(
    "camp_alone",
    f"<seats> (be ([on|in] [one|another|the (same|other)] team|{_MATES}|together)|team up"
    "|(play|work) (together|as [one] team)|(make|form) [one|another|the other] team)",
)
def _untitled(talk: Talk, seats: Squad) -> Squad:
    return seats


phrase(
    "camp_alone",
    "<titled_team:title> (be|have|:|=|-) (<seats>|<bare_seats:seats>)",
    "<title_or_text:title> (be|:|=) <seats>",
    "<seats> (be [on|in]|play for) <titled_team:title>",
    "<seats> (be|play as) (the!|a!) <title>",
    "<seats> be <text:title>",
    "<other_seats:seats> be <title>",
    "<first_seat:seats> be (the!|a!) <title>",
)(_camp)


@phrase("who_is_with_whom", "<camp_alone>")
def _one_side(talk: Talk, camp_alone: Squad) -> Lines:
    return lines(tree.Squads((camp_alone,)))


@phrase(
    "who_is_with_whom",
    "<camp_alone> (,|and|, and) [so be] <bare_pair> [be [the other|another] team|be partners|too]",
)
def _and_the_other(talk: Talk, camp_alone: Squad, bare_pair: Squad) -> Lines:
    return lines(tree.Squads((camp_alone, bare_pair)))


same("heading", "<who_is_with_whom>")


@phrase("headings", "<who_is_with_whom> [(.|;|!|,|and|, and) <headings>]", goes_first=True)
def _not_a_count(talk: Talk, who_is_with_whom: Lines, headings: Lines = ()) -> Lines:
    """`players 1 and 2 against 3` does not begin with the heading `players 1`."""
    return who_is_with_whom + headings


@phrase("heading", "<heading> (in|as|split into) <whole:count> team [of <whole:size>]")
@phrase("heading", "<heading> \\( [in] <whole:count> team [of <whole:size>] \\)")
@phrase("heading", "<heading> (in|as|split into) teams$ of <whole:size>")
def _players_in_teams(
    talk: Talk, heading: Lines, count: int | None = None, size: int | None = None
) -> Lines:
    return heading + _equal_teams(talk, count, size)


# What they share

EACH_TEAM = "((each|every|all [the]|both) team|teams$)"
_YOUR_TEAM = "(your|the!|a!) team"
_AT_FIRST = "[at the (start|beginning) [of the game]|to (start|begin) [with]]"
_BETWEEN = "[between (them|you)|to share|altogether|in total|together]"
_ALL_TEAMS = tree.EachTeam()
_A_SCORE = tree.EachStartsWith(tree.Number(1), tree.Name("points"))


def _name_of(made: tree.Name) -> tree.Name:
    return SCORE if made.text == "points" else made


@phrase(
    "heading",
    f"{_AT_FIRST} [,] ({EACH_TEAM}|{_YOUR_TEAM}) ((start|begin) [off|out|the game] (with|on|at)"
    f"|have|get|share) <holdings> {_BETWEEN} {_AT_FIRST}",
    f"({_MATES}|you and your (partner|teammate)) share <holdings>",
    "[there be] <holdings> (per|for (each|every)) team",
    "<starter:team> ((start|begin) [off|out] (with|on|at)|have|share) <holdings>",
    goes_first=True,
)
def _teams_start_with(talk: Talk, holdings: Lines, team: Expression = _ALL_TEAMS) -> Lines:
    def shared(held: tree.Phrase) -> tree.Phrase:
        if not isinstance(held, tree.EachStartsWith) or (
            talk.names.has_board and held.name.text in ("token", "tokens")
        ):
            raise Mistake("Tokens belong to players, and not to teams. Start with `each player`.")
        if "score" in talk.sentence and held == _A_SCORE:
            return tree.TeamsShare(SCORE)  # `each team has a score`
        return tree.TeamStarts(team, held.value, _name_of(held.name))

    return lines(*(shared(each.phrase) for each in holdings))


@phrase("starter", "<declared:title> [team]", "<titled_team:title>")
def _starter(talk: Talk, title: str) -> Expression:
    return tree.NamedTeam(title)


@phrase(
    "heading",
    f"(({EACH_TEAM}|{_YOUR_TEAM})|<starter:team>) 's <made> (start|begin) [off|out] (at|on|as|with) <value>",
    f"(({EACH_TEAM}|{_YOUR_TEAM})|<starter:team>) 's <made> (start|begin) [off|out] empty",
    "[your|each] team <made> (start|begin) [off|out] (at|on|as|with) <value>",
    goes_first=True,
)
def _teams_value_starts(
    talk: Talk, made: tree.Name, value: Expression = ZERO, team: Expression = _ALL_TEAMS
) -> Lines:
    return lines(tree.TeamStarts(team, value, _name_of(made)))


@phrase("several_made", "<made> [(,|and|, and) [their|your] <several_made>]")
def _several_made(talk: Talk, made: tree.Name, several_made: Lines = ()) -> Lines:
    return lines(tree.TeamsShare(_name_of(made))) + several_made


same(
    "heading",
    f"({EACH_TEAM}|{_YOUR_TEAM}|{_MATES}|you and your (partner|teammate)) share"
    " [all [of]] [their|your|its|the same] <several_made>",
    f"<several_made> (be shared (by|between|with|within|in)|belong to)"
    f" ({EACH_TEAM}|{_YOUR_TEAM}|[your] {_MATES})",
    f"you share [your] <several_made> with your (team|partner|{_MATES})",
)
fixed("heading", {lines(tree.TeamsShare(SCORE)): f"{EACH_TEAM} have (its|their) own score"})

# Winning

_REACHES = "(get [up] to|get|reach|score|have|collect|hit|make|earn|make it to)"
_GOAL = "[at least|(score|total) of] <target:value> [or more] [<unit>] [or (more|over|higher)]"
_TOGETHER = "[between them|altogether|in total|together]"
_FIRST_TEAM = f"the first (team|pair) (to|(who|that) {_REACHES}|to {_REACHES}|with)"
_THE_TEAM_THAT = "(the (team|pair) (who|that|which)|whichever (team|pair))"


@phrase(
    "heading",
    f"[be] {_FIRST_TEAM} {_GOAL} {_TOGETHER} [{WINS}|to win]",
    f"the (winner|winning team) be {_FIRST_TEAM} {_GOAL} {_TOGETHER}",
    f"{_THE_TEAM_THAT} {_REACHES} {_GOAL} {_TOGETHER} [first] {WINS}",
    f"{_YOUR_TEAM} win (if (it|they|you)|once (it|they|you)|by)"
    f" ({_REACHES}|getting to|reaching) {_GOAL} [first]",
    f"(if|once) (any|a!|your|one) team {_REACHES} {_GOAL} [first] [,] [then]"
    f" (it|they|you|that team|your team) {WINS}",
    f"({_YOUR_TEAM}|teams$) need [to {_REACHES}] {_GOAL} to win",
    f"[you|we] play until (any|a!|one) team {_REACHES} {_GOAL}",
)
def _first_team_to(talk: Talk, value: Expression, unit: tree.Name | None = None) -> Lines:
    return lines(tree.FirstTo(value, None if unit == SCORE else unit, value == ZERO, True))


@phrase("heading", f"the first team to get down to <target:value> [<unit>] [{WINS}]")
def _first_team_down_to(talk: Talk, value: Expression, unit: tree.Name | None = None) -> Lines:
    return lines(tree.FirstTo(value, None if unit == SCORE else unit, True, True))


@phrase(
    "heading", f"{_FIRST_TEAM} <area> [{WINS}]", f"the first team (home$|over the line) [{WINS}]"
)
def _first_team_there(talk: Talk, area: tree.Name | None = None) -> Lines:
    return lines(tree.FirstTo(area or tree.Name("finish"), None, False, True))


_AT_THE_END = "[[,] (at the end [of the game]|overall)]"
same(
    "best_team",
    f"(the (team|pair) with|{_THE_TEAM_THAT} (have|get|score|end up with)) <extreme_of> {_TOGETHER}",
)


@phrase("best_team", "<extreme> team ['s] (score|total)", "<extreme> scoring team")
def _best_team_score(talk: Talk, extreme: tree.Extreme) -> tree.BestWins:
    is_highest = extreme is tree.Extreme.HIGHEST
    return tree.BestWins(tree.Ranking.HIGHEST_WINS if is_highest else tree.Ranking.LOWEST_WINS)


@phrase(
    "heading",
    f"[at the end [of the game] [,]] <best_team> {_AT_THE_END} {WINS} {_AT_THE_END}",
    f"the (winner|winning team) be <best_team> {_AT_THE_END}",
    f"after <rounds> [,] <best_team> {WINS}",
    f"<best_team> (after <rounds> {WINS}|{WINS} after <rounds>)",
)
def _best_team_wins(
    talk: Talk, best_team: tree.BestWins, rounds: Expression | None = None
) -> Lines:
    best = replace(best_team, is_by_team=True)
    return lines(tree.Rounds(rounds), best) if rounds else lines(best)


_THE_LAST = "the last (team|pair) (left [in|alive|standing]|standing|in|alive|still in|remaining)"
fixed("heading", {lines(tree.LastOneWins()): f"{_THE_LAST} {WINS}|the winner be {_THE_LAST}"})
