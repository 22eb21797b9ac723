"""Lines that treat a team as if it were one player, or a player as if they had no team."""

from collections.abc import Iterator
from dataclasses import replace

from thunderpig.lang.mending.warnings.findings import (
    THEY,
    YOU,
    Drop,
    Finding,
    Offer,
    Reword,
    dropping,
    said,
    swapping,
    with_each,
    writing,
)
from thunderpig.lang.mending.warnings.logic import question_on
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.made_names import plurals_of

_EVERYONE, _OTHERS = tree.Known(tree.Fact.EVERYONE), tree.Known(tree.Fact.OTHER_PLAYERS)
_IN_TEAMS: dict[tree.Expression, tree.EachTeam] = {
    _EVERYONE: tree.EachTeam(),
    _OTHERS: tree.EachTeam(but_yours=True),
}


def _shared_name(study: Study, name: tree.Name | None) -> str | None:
    shared, word = (
        study.outline.teams.shared if study.outline.teams else (),
        name.text if name else "score",
    )
    return next(
        (each for each in (word, *plurals_of(word)) if each in shared and each != "roll"), None
    )


def _is_done_by_a_team(study: Study, line: tree.Line) -> bool:
    loops = (each.phrase for each in study.around(line))
    group = next((each.group for each in loops if isinstance(each, tree.AsThose)), None)
    if isinstance(group, tree.Leaders) and isinstance(measure := group.contest.measure, tree.Owned):
        return group.contest.is_between_teams or bool(_shared_name(study, measure.name))
    return group is not None and tree.is_said_of_teams(group)


def only_you_are_out(study: Study) -> Iterator[Finding]:
    for line, leaving in study.every(tree.GoOut) if study.outline.teams else ():
        owner = study.owner_of(line)
        question = question_on(owner) if owner else None
        asked = [
            each for each in (question.walk() if question else ()) if isinstance(each, tree.Owned)
        ]
        is_about_the_team = any(_shared_name(study, each.name) for each in asked)
        if leaving.who != YOU or _is_done_by_a_team(study, line):
            continue
        if is_about_the_team or study.says(line, "you lose(?: the game)?$"):
            message = "Only you go out here, and the rest of your team plays on."
            offer = swapping(line, leaving.who, tree.TeamOf(YOU), "Put your whole team out")
            yield Finding(line.at, "only-you-are-out", message, [offer])


def _changed_alike(study: Study, deed: tree.Phrase, doer: tree.Expression) -> str | None:
    """The team's value that it changes, if that does not depend on who does it."""
    match deed:
        case tree.Gain(who, tree.Number(), unit) | tree.Lose(who, tree.Number(), unit) if (
            who == doer
        ):
            return _shared_name(study, unit)
        case tree.Gain(who, tree.Name() as unit, None) | tree.Lose(who, tree.Name() as unit, None):
            return _shared_name(study, unit) if who == doer else None
        case tree.Set(tree.Owned(who, name) as place, value) if (
            who == doer and place in value.walk()
        ):
            return _shared_name(study, name)
        case tree.Transfer(_, tree.Owned(giver, name), tree.Owned(taker)) if doer in (giver, taker):
            return _shared_name(study, name) if doer == THEY else None
    return None


def once_for_each_player(study: Study) -> Iterator[Finding]:
    for line in study.lines if study.outline.teams else ():
        if not isinstance(loop := line.phrase, tree.AsThose | tree.ForThose):
            continue
        doer = YOU if isinstance(loop, tree.AsThose) else THEY
        names = (_changed_alike(study, each.phrase, doer) for each in line.body)
        if loop.group in _IN_TEAMS and (name := next(filter(None, names), None)):
            message = f"Teammates share their `{name}`, so this changes it once for each player."
            teams = _IN_TEAMS[loop.group]
            offer = swapping(line, loop.group, teams, f"Do it once for {said(teams)}")
            yield Finding(line.at, "once-for-each-player", message, [offer])


def for_you_and_your_partner(study: Study) -> Iterator[Finding]:
    for line in study.lines if study.outline.teams else ():
        before = [each for each in study.before(line, 1) if each.number == line.number]
        name = _changed_alike(study, line.phrase, tree.Partner(YOU))
        if name and before and before[0].phrase == with_each(line.phrase, tree.Partner(YOU), YOU):
            message = f"You share your `{name}` with your partner, so this changes it twice."
            once = said(with_each(line.phrase, tree.Partner(YOU), tree.TeamOf(YOU)))
            offer = Offer("Do it once for your team", [Reword(before[0], once), Drop(line)])
            yield Finding(line.at, "once-for-each-player", message, [offer])


def starts_for_each_player(study: Study) -> Iterator[Finding]:
    for line, start in study.every(tree.EachStartsWith) if study.outline.teams else ():
        if start.name.text in ("points", "score") and start.value != tree.Number(0):
            message = "A team has one score, so this is what each team starts with."
            words = tree.TeamStarts(tree.EachTeam(), start.value, tree.Name("score"))
            yield Finding(line.at, "once-for-each-player", message, [writing(line, words)])


def passed_to_a_partner(study: Study) -> Iterator[Finding]:
    for line in study.lines if study.outline.teams else ():
        match line.phrase:
            case tree.Transfer(_, tree.Owned() as one, tree.Owned() as other) | tree.Swap(
                tree.Owned() as one, tree.Owned() as other
            ):
                is_within = {one.owner, other.owner} in (
                    {YOU, tree.Partner(YOU)},
                    {YOU, tree.TeamOf(YOU)},
                )
                if is_within and one.name == other.name and (name := _shared_name(study, one.name)):
                    message = f"You share your `{name}` with your team, so this changes nothing."
                    yield Finding(line.at, "passed-to-a-partner", message, [dropping(line)])


def one_value_for_all_teams(study: Study) -> Iterator[Finding]:
    for line, start in study.every(tree.Starts) if study.outline.teams else ():
        first, _, name = start.name.text.replace("_", " ").partition(" ")
        if first == "team" and name:
            message = f"There is only one `{start.name.text}`, which all the teams use."
            own = tree.Name("score" if name == "points" else name)
            theirs = tree.Owned(tree.TeamOf(YOU), own)
            uses = (
                each
                for each in study.lines
                if each is not line and start.name in each.phrase.walk()
            )
            offer = Offer(
                "Give each team its own",
                [
                    Reword(line, said(tree.TeamStarts(tree.EachTeam(), start.value, own))),
                    *(
                        Reword(each, said(with_each(each.phrase, start.name, theirs)))
                        for each in uses
                    ),
                ],
            )
            yield Finding(line.at, "one-value-for-all-teams", message, [offer])


def which_other_team(study: Study) -> Iterator[Finding]:
    if not (teams := study.outline.teams) or len(teams.names) < 3:
        return
    for line, other in study.every(tree.OtherTeam):
        theirs = said(with_each(line.phrase, other, tree.TeamOf(THEY)))
        offers = (
            []
            if line.body
            else [writing(line, f"choose another team\n{theirs}", "Let the player choose which")]
        )
        if not study.says(line, "next team"):
            message = "This game can have more than two teams. Say `the next team`, or choose one."
            yield Finding(other.at, "which-other-team", message, offers)


def tie_between_players(study: Study) -> Iterator[Finding]:
    contests = [each for each in study.contents.every(tree.Contest) if each.is_between_teams]
    for line, tie in study.every(tree.Tie) if contests else ():
        between = replace(tie.contest, is_between_teams=True)
        is_shared = (
            study.outline.teams
            and isinstance(between.measure, tree.Owned)
            and between.measure.name.text in study.outline.teams.shared
        )
        if between != tie.contest and between in contests and not is_shared:
            message = "This is a tie between players, but another line compares the teams."
            offer = swapping(line, tie.contest, between, "Ask whether the teams are tied")
            yield Finding(line.at, "tie-between-players", message, [offer])


def a_partner_each(study: Study) -> Iterator[Finding]:
    for line, start in study.every(tree.EachStartsWith):
        if start.name.text in ("partner", "teammate") and start.value == tree.Number(1):
            message = f"This only gives each player a number called `{start.name.text}`. It makes no teams."
            offer = Offer("Write `play in teams of 2`", [Reword(line, "play in teams of 2")])
            yield Finding(line.at, "no-teams-made", message, [offer])


CHECKS = (
    only_you_are_out,
    once_for_each_player,
    for_you_and_your_partner,
    starts_for_each_player,
    passed_to_a_partner,
    one_value_for_all_teams,
    which_other_team,
    tie_between_players,
    a_partner_each,
)
