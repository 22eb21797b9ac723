import pytest

from tests.cli.command import answers, thunderpig
from tests.lang.texts import play, turn
from tests.matches import record
from thunderpig import compile_rules
from thunderpig.examples import example
from thunderpig.lang.mistakes import BadRules, Mistake

# In a turn, whose first line is line 3. The mistake is on the last line.
IN_A_TURN = {
    "misspelt name": ("add 1 to your scroe", "I don't know `scroe`. Did you mean `score`?"),
    "misspelt keyword": ("rol 1 die", "I don't know the word `rol`."),
    "misspelt later keyword": ("roll 1 die with 8 sidse", "until `sidse`"),
    "misspelt name being set": ("set your scroe to 5", "Did you mean `score`?"),
    "name with no value": ("add 1 to pot", "`set pot to 0`"),
    "missing colon": ("if the roll is 1", "Nothing happens here"),
    "spare colon": ("roll 1 die:", "needs no colon"),
    "empty block": ("if the roll is 1:", "Nothing happens here"),
    "too far right": ("roll 1 die\n    you win", "further right"),
    "out of line": ("repeat:\n        go on\n    you win", "does not line up"),
    "equals for set": ("pot = 5", "does not change a name"),
    "reserved name": ("set roll to 1", "cannot be a name"),
    "my for your": ("add 1 to my score", "not `my`"),
    "roll with no dice": ("roll", "how many dice"),
    "not a question": ("if your score: you win", "not a question yet"),
    "elif": ("if 1 is 2: go on\nelif 1 is 1: go on", "`otherwise if`"),
    "otherwise alone": ("otherwise: go on", "has no `if`"),
    "end if": ("end if", "no need to close"),
    "unclosed quote": ('say "Hello', "never end"),
    "say with no quotes": ("say well done", "double quotes"),
    "unclosed bracket": ("you score (1 + 2", "no `)`"),
    "decimal": ("you score 1.5", "whole numbers"),
    "thousands": ("you score 1,000", "`1000`"),
    "option with no quotes": ("choose:\n    Stay put: go on", "double quotes"),
    "option with no choose": ('"Hold": go on', "under `choose:`"),
    "same option twice": ('choose:\n    "A": go on\n    "a": go on', "words of its own"),
    "they who": ("they win", "Who is meant by `they`?"),
    "stop with no loop": ("stop repeating", "inside a `repeat`"),
    "pick in a turn": ("pick 1", "Only a strategy"),
    "unknown rule": ("do shuffle", "`rule shuffle:`"),
    "word for a number": ('set your score to "five"', "need a number"),
    "player for a number": ("you score the player on your left", "their score"),
    "list with no or": ("if your score is 2, 3: you win", "put `or`"),
    "dash for a range": ("if the roll is 1-3: go on", "`is between 1 and 3`"),
    "list of the wrong length": ("roll 2 dice\nif the roll is 2, 3, 12: go on", "put `or`"),
    "word that nothing has": (
        'set mood to "glad"\nif mood is "gald": go on',
        "Did you mean `glad`?",
    ),
    "triple and pair": ("if the roll has 3 of a kind and a pair: go on", "full house"),
    "the roll with no roll": ("you score the roll", "Nothing is ever rolled"),
    "divide by zero": ("you score 1 / 0", "divided by zero"),
    "heading in a turn": ("setting goal is 5", "far left"),
    "prose": ("everybody claps", "the word `claps`"),
    "too many dice": ("roll 31 dice", "limit is 30"),
    "too many sides": ("roll 1 d1001", "1,000 sides"),
    "too big a number": ("you score 1000000000001", "too big"),
    "brackets too deep": ("you score " + "(" * 21 + "1" + ")" * 21, "more than 20 deep"),
    "too long a chain": ("you score 1" + " + 1" * 5000, "too much at once"),
}
WHOLE_TEXTS = {
    "empty": ("", 1, "Add `on your turn:`"),
    "loose instruction": ("roll 1 die", 1, "When does this happen?"),
    "you at the start": (
        "at the start:\n set your lives to 3\neach round: go on",
        2,
        "`for each player:`",
    ),
    "changing a setting": (turn("set goal to 1", "setting goal is 5"), 3, "cannot change"),
    "section twice": ("on your turn: go on\non your turn: go on", 2, "on line 1"),
    "too many players": (turn("go on", "for 2 to 41 players"), 1, "limit is 40"),
    "rule that does itself": (turn("do it", "rule it: do it"), 1, "cannot do itself"),
    "pick of no option": (
        turn('choose:\n  "Hold": go on', 'strategy "S": pick "Hlod"'),
        1,
        "Did you mean `Hold`?",
    ),
    "strategy that cheats": (turn("go on", 'strategy "S": you win'), 1, "cannot change the game"),
    "blocks too deep": ("on your turn:" + " repeat:" * 20 + " go on", 1, "more than 20 deep"),
    "too long": (turn("go on") + "#" * 65536, 1, "64 KB"),
    "not text": (b"PK\x03\x04\xff\xfe", 1, "not plain text"),
}
IN_PLAY = {
    "endless loop": ("repeat:\n    set pot to 1", 4, "100,000 steps"),
    "division by zero": ("set pot to 5 / (the roll - 2)", 4, "divided by zero"),
    "runaway number": ("set pot to 2\nrepeat:\n    set pot to pot * pot", 6, "1,000,000,000,000"),
    "runaway list": ("set pile to nothing\nrepeat:\n    add 1 to pile", 6, "1,000 items"),
    "too many dice": ("roll the roll * 16 dice", 4, "limit is 30"),
    "too many options": ("choose a number from 1 to 1001", 4, "1,000"),
    "nothing to choose": (
        "choose a die from the roll where the choice is 6",
        4,
        "`if you cannot:`",
    ),
    "no player yet": (
        "if the roll is 6: set boss to you\nboss wins",
        5,
        "no player has been picked",
    ),
}


def mistakes_in(text):
    with pytest.raises(BadRules) as refusal:
        compile_rules(text)
    return refusal.value.mistakes


@pytest.mark.parametrize(("lines", "advice"), IN_A_TURN.values(), ids=IN_A_TURN)
def test_a_common_mistake_gets_its_line_and_a_fix(lines, advice):
    [mistake] = mistakes_in(turn(lines))
    assert advice in mistake.message
    assert mistake.line == 3 + lines.count("\n")


@pytest.mark.parametrize(("text", "line", "advice"), WHOLE_TEXTS.values(), ids=WHOLE_TEXTS)
def test_a_mistake_in_the_shape_of_a_text(text, line, advice):
    [mistake] = mistakes_in(text)
    assert (advice in mistake.message, mistake.line) == (True, line), mistake


@pytest.mark.parametrize(("lines", "line", "cause"), IN_PLAY.values(), ids=IN_PLAY)
def test_a_mistake_in_play_names_its_line_and_keeps_the_match(lines, line, cause):
    match = play(turn(f"roll 1 die\n{lines}"))
    with pytest.raises(Mistake, match=cause) as mistake:
        match.play([2])
    assert (mistake.value.line, match.steps, match.prompt.seat) == (line, [], 0)


def test_at_the_limits_a_text_works():
    deep = (
        "on your turn:" + " if 1 is 1:" * 19 + " you score " + "(" * 20 + "1000000000000" + ")" * 20
    )
    match = play(f"for 40 players\neach round:\n roll 30 d1000\n{deep}")
    match.play([1000] * 30)
    assert match.summary()["scores"] == [10**12] * 40
    assert len(play(turn("choose a number from 1 to 1000")).prompt.options) == 1000
    assert play(turn("repeat 99000 times: go on\nyou win")).summary()["over"]
    ladder = "if 1 is 0: go on\n" + "otherwise if 1 is 0: go on\n" * 1500 + "otherwise: you win"
    assert play(turn(ladder)).summary()["over"]


def test_rules_that_multiply_each_other_are_refused():
    rules = "".join(f"rule r{n}:\n do r{n + 1}\n do r{n + 1}\n" for n in range(30))
    assert "too long" in mistakes_in(turn("do r0", rules + "rule r30: you score 1"))[0].message


def test_check_prints_each_mistake_with_its_place_and_nothing_for_a_good_text(tmp_path):
    (tmp_path / "good.rules").write_text(example("pig"))
    (tmp_path / "bad.rules").write_text(turn("add 1 to your scroe\nthey win"))
    assert (
        thunderpig("check", tmp_path / "good.rules").returncode,
        thunderpig("check", tmp_path / "good.rules").stdout,
    ) == (0, "")
    done = thunderpig("check", tmp_path / "bad.rules")
    places = [line.removeprefix(str(tmp_path)).split(" ")[0] for line in done.stdout.splitlines()]
    assert (done.returncode, places) == (1, ["/bad.rules:3:19:", "/bad.rules:4:5:"])


def test_the_other_commands_take_designed_games(tmp_path):
    (path := tmp_path / "pig.rules").write_text(example("pig"))
    assert answers(thunderpig("odds", path, "--set", "goal=2", "--json"))[0][
        "win"
    ] == pytest.approx([6 / 7, 1 / 7])
    assert (
        answers(thunderpig("simulate", path, "--bot", "hold at 20", "--games", "9", "--json"))[0][
            "games"
        ]
        == 9
    )
    line = record("rules", [[6]], rules=example("pig"), options={"goal": 8}).encode()
    assert answers(thunderpig("hint", "-", stdin=line))[0]["move"] == "Roll"
    path.write_text(turn("repeat: go on"))
    done = thunderpig("simulate", path)
    assert (done.returncode, done.stderr.startswith(f"{path}:3:")) == (1, True)
