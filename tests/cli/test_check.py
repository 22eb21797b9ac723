import json

from tests.cli.command import thunderpig

CLEAN = "play 2 rounds\non your turn:\n    you lose 2 points\n"
WARNED = CLEAN.replace("lose 2", "lose -2")
MISTAKEN = CLEAN.replace("points", "pionts")
MINUS = "Taking away a minus number adds it, so this goes up and not down."


def check(text, *flags):
    return thunderpig("check", "-", *flags, stdin=text.encode())


def test_a_clean_text_prints_nothing_or_an_empty_list():
    done = check(CLEAN)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert check(CLEAN, "--json").stdout.strip() == "[]"


def test_a_warning_goes_to_standard_error_and_is_no_failure():
    done = check(WARNED)
    assert (done.returncode, done.stdout) == (0, "")
    assert done.stderr.strip() == f"-:3:14: warning: {MINUS}"


def test_json_gives_each_fix_as_a_whole_text():
    done = check(WARNED, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout) == [
        {
            "file": "-",
            "line": 3,
            "column": 14,
            "level": "warning",
            "code": "minus-after-lose",
            "message": MINUS,
            "fixes": [{"label": "Write `you lose 2 points`", "text": CLEAN}],
        }
    ]


def test_several_files_give_one_list_with_mistakes_first(tmp_path):
    (warned := tmp_path / "a.rules").write_text(WARNED)
    (mistaken := tmp_path / "b.rules").write_text(MISTAKEN)
    done = thunderpig("check", warned, tmp_path / "absent.rules", mistaken, "--json")
    mistake, warning = json.loads(done.stdout)
    assert (done.returncode, mistake["file"], warning["file"]) == (1, str(mistaken), str(warned))
    assert (mistake["level"], mistake["fixes"][0]["text"]) == ("mistake", CLEAN)
    assert "absent.rules" in done.stderr


def test_a_file_that_is_not_text_is_a_mistake_with_no_fix():
    done = thunderpig("check", "-", "--json", stdin=b"\x80\x81\x82")
    (mistake,) = json.loads(done.stdout)
    assert (done.returncode, mistake["line"], mistake["fixes"]) == (1, 1, [])
