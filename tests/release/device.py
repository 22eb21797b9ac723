"""Makes the fixtures of a device that the release used: `python -m tests.release.device`.

The release is taken from git, and two_lessons.py drives it with the release's own test page.
"""

import os
import subprocess
import sys
import tempfile

from tests.release.versions import RELEASE, ROOT


def run_in_release(script, *arguments, given=""):
    """Gives what the script printed."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"This needs a git clone that has commit {RELEASE}.")
    with tempfile.TemporaryDirectory() as release:
        subprocess.run(["tar", "-x", "-C", release], input=archive.stdout, check=True)
        command = [sys.executable, ROOT / "tests/release" / script, *arguments]
        env = os.environ | {"PYTHONPATH": os.pathsep.join(("py", "."))}
        return subprocess.check_output(command, cwd=release, env=env, input=given, text=True)


if __name__ == "__main__":
    run_in_release("two_lessons.py", ROOT / "tests/fixtures")
