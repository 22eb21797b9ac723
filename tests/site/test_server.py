import http.client
import re
import socket
import subprocess
import sys

import pytest

from tests.cli.command import thunderpig
from thunderpig.site import server
from thunderpig.site.toolchain import ROOT


@pytest.fixture(scope="module")
def get():
    command = [sys.executable, "py/serve.py", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])

        def get(path, **headers):
            connection = http.client.HTTPConnection("127.0.0.1", port)
            connection.request("GET", path, headers=headers)
            with connection.getresponse() as response:
                return response, response.read()

        yield get
        process.terminate()


def test_the_run_command_serves_the_site_with_the_right_types(get):
    response, page = get("/")
    assert response.headers["Content-Type"] == "text/html; charset=utf-8"
    assert page == (ROOT / "_site/index.html").read_bytes()
    for suffix, kind in {"wasm": "application/wasm", "js": "text/javascript"}.items():
        path = re.search(rf'assets/[\w-]+\.{suffix}"', page.decode())[0][:-1]
        assert get(f"/{path}")[0].headers["Content-Type"] == kind


@pytest.mark.parametrize(
    "path", ["/../pyproject.toml", "/%2e%2e/README.md", "/assets/", "/.thunderpig-files.json"]
)
def test_nothing_but_the_site_is_served(get, path):
    assert get(path)[0].status == 404


def test_a_busy_port_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = thunderpig("serve", "--port", port, "--no-browser")
    assert done.returncode == 1
    assert f"Port {port} is in use" in done.stderr


def test_sharing_with_the_room_names_an_address_that_others_can_use(monkeypatch):
    monkeypatch.setattr(server, "_address_on_the_network", lambda: "teacher.example")
    assert server.addresses("0.0.0.0", 80) == ("http://127.0.0.1:80/", "http://teacher.example:80/")
    assert server.addresses("127.0.0.1", 80) == ("http://127.0.0.1:80/", None)
