"""`thunderpig tune`."""

import json

from tests.analysis.test_tuning import UNFAIR
from tests.cli.command import thunderpig
from thunderpig.examples import example


def tune(text, *arguments, tmp_path):
    (file := tmp_path / "game.rules").write_text(text)
    done = thunderpig("tune", file, *arguments)
    assert file.read_text() == text
    return done


def test_each_offer_has_a_whole_text_and_its_figures(tmp_path):
    offers = json.loads(tune(UNFAIR["race"], "--json", "--seed", 3, tmp_path=tmp_path).stdout)
    gaps = [abs(each["win"][0] - each["win"][1]) for each in offers]
    assert (len(offers), gaps) == (3, sorted(gaps))
    for offer in offers:
        assert offer.keys() >= {"label", "text", "win", "draw"}
        assert offer["text"].startswith("game Race to Twenty\n")


def test_people_see_the_lines_and_a_table(tmp_path):
    shown = tune(UNFAIR["race"], "--shorter", tmp_path=tmp_path).stdout
    assert "- first to 20 points wins\n   + first to 1" in shown
    assert "Player 1 wins  Player 2 wins  Draws  Throws" in shown


def test_a_fair_game_gets_an_empty_list(tmp_path):
    done = tune(example("dice-war"), "--json", tmp_path=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, "[]\n", "")


def test_bad_input_is_refused(tmp_path):
    mistaken = tune("on your turn:\n    blah blah\n", tmp_path=tmp_path)
    assert (mistaken.returncode, "game.rules:2:" in mistaken.stderr) == (1, True)
    assert tune(UNFAIR["track"], "--players", 5, tmp_path=tmp_path).returncode == 1
    assert tune(UNFAIR["track"], "--shorter", "--longer", tmp_path=tmp_path).returncode == 2
