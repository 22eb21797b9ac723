"""`pip install` gives a command that works anywhere, with no Node."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.browser.visitor import Visitor
from tests.matches import FIXTURES
from thunderpig.site.toolchain import ROOT


def run(*command, cwd=None):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel_built_here(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return ["--no-index", *folder.glob("*.whl")]


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        run("git", *command, cwd=folder)
    return [f"git+{folder.as_uri()}"]


@pytest.mark.parametrize("package", [wheel_built_here, git_url])
def test_an_installed_command_replays_and_shares_the_site(package, page, tmp_path):
    environment = tmp_path / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    pip = (sys.executable, "-m", "pip", "--python", environment / "bin/python")
    run(*pip, "install", *package(tmp_path / "package"))
    shutil.rmtree(tmp_path / "package")
    command = environment / "bin/thunderpig"
    assert '"scores": [1, 0]' in run(command, "replay", FIXTURES / "match-v1.json", cwd=tmp_path)

    serve = [command, "serve", "--host", "127.0.0.2", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, cwd=tmp_path, env={}, stdout=subprocess.PIPE, text=True) as server:
        try:
            server.stdout.readline()
            shared = re.fullmatch(
                r"Others on this network can open (\S+)\n", server.stdout.readline()
            )
            visitor = Visitor(page, shared[1]).open("pig")
            visitor.click("Roll")
            assert (len(visitor.steps()), visitor.faults) == (1, [])
        finally:
            server.terminate()
