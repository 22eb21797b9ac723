import json
import subprocess

import pytest

from tests.cli.command import COMMAND, ROOT, answers, thunderpig
from tests.matches import CASES, record

HELD = record(steps=[[6], "hold"])
SUMMARY = {"over": False, "to_play": 1, "winners": [], "scores": [6, 0]}


def test_a_jsonl_file_gets_a_summary_for_each_line(tmp_path):
    path = tmp_path / "all.jsonl"
    path.write_text("\n".join(json.dumps(case["record"]) for case in CASES))
    done = thunderpig("replay", path)
    assert (done.returncode, answers(done)) == (0, [case["summary"] for case in CASES])


def test_a_bad_file_is_named_and_the_rest_go_on(tmp_path):
    (tmp_path / "good.json").write_text(json.dumps(json.loads(HELD), indent=2))
    (tmp_path / "bad.json").write_text(record(steps=["hold"]))
    done = thunderpig(
        "replay", *(tmp_path / name for name in ("bad.json", "gone", "", "good.json"))
    )
    assert (done.returncode, answers(done)) == (1, [SUMMARY])
    bad, gone, folder = done.stderr.splitlines()
    assert "bad.json: Illegal step 1: You cannot hold" in bad
    assert "gone: No such file" in gone
    assert "directory" in folder


def test_a_bad_line_gets_an_error_in_its_place():
    lines = [
        HELD.encode(),
        b"{",
        b'{"\xff":1}',
        b" " * 3_000_000 + b"{}",
        b"[" * 3_000_000,
        HELD.encode(),
    ]
    done = thunderpig("replay", "-", stdin=b"\n".join(lines))
    first, *errors, last = answers(done)
    assert (done.returncode, first, last) == (1, SUMMARY, SUMMARY)
    causes = ["cut short", "UTF-8", "1 MB", "1 MB"]
    assert all(cause in each["error"] for cause, each in zip(causes, errors, strict=True))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_lines_are_read_however_they_were_saved(encoding):
    done = thunderpig("replay", "-", stdin=f"\r\n{HELD}\r\n\r\n{HELD}".encode(encoding))
    assert (done.returncode, answers(done)) == (0, [SUMMARY, SUMMARY])


def test_each_line_is_answered_before_the_next_is_sent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "replay", "-"], cwd=ROOT / "py", **pipes) as process:
        for _ in range(2):
            print(HELD, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline()) == SUMMARY


@pytest.mark.parametrize("call", [(), ("replay",), ("dance",), ("serve", "--port", "70000")])
def test_a_wrong_call_exits_with_2(call):
    assert thunderpig(*call).returncode == 2


def test_an_empty_file_is_not_a_success(tmp_path):
    (tmp_path / "all.jsonl").touch()
    done = thunderpig("replay", tmp_path / "all.jsonl")
    assert (done.returncode, "empty" in done.stderr) == (1, True)
