"""A small web server for the site's files, and nothing else."""

import errno
import functools
import gzip
import os
import socket
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer

from thunderpig.site.build import FROM_THE_WHEEL, site_files, write_files
from thunderpig.site.toolchain import ROOT, BuildError

# Python's own table comes from the registry on Windows, and a wrong type stops the page.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
_THIS_COMPUTER, _EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"


class SiteServer(ThreadingHTTPServer):
    """Serves from memory, so no address can reach a file that is not part of the site."""

    # On Windows, reuse would let two servers share a port without a word.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 256  # a whole class opens the page at once

    def __init__(self, host: str, port: int) -> None:
        self.files: Mapping[str, bytes] = {}
        self.is_shared = host != _THIS_COMPUTER
        try:
            super().__init__((host, port), _Handler)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise BuildError(
                    f"Cannot serve on {host}, port {port}: {error.strerror}."
                ) from None
            raise BuildError(
                f"Port {port} is in use. If Thunderpig is already running, open "
                f"http://127.0.0.1:{port}/. Otherwise choose another port with --port. "
                "Saved matches belong to the port that they were played on."
            ) from None

    def server_bind(self) -> None:
        # HTTPServer's own would look its name up, which can hang in a room with no internet.
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        is_found = name in self.server.files
        name = name if is_found else "404.html"
        data = self.server.files.get(name, b"")
        self.send_response(HTTPStatus.OK if is_found else HTTPStatus.NOT_FOUND)
        self.send_header("Content-Type", _TYPES.get(PurePosixPath(name).suffix, "text/plain"))
        if self.server.is_shared and "gzip" in self.headers.get("Accept-Encoding", ""):
            data = _compressed(data)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("Content-Length", str(len(data)))
        is_hashed = name.startswith("assets/")
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if is_hashed else "no-cache"
        )
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    do_HEAD = do_GET  # noqa: N815 - http.server chooses the name

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # a tab was closed in the middle of a download

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Who asked for what is nobody's business."""


@functools.cache
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data, 6)


def _address_on_the_network() -> str:
    # Connecting a datagram socket only asks which interface it would use. Nothing is sent.
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        probe.connect(("<broadcast>", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()


def addresses(host: str, port: int) -> tuple[str, str | None]:
    """Where this computer finds the app, and where the room does, if it is shared."""
    if host == _EVERY_ADDRESS:
        return f"http://{_THIS_COMPUTER}:{port}/", f"http://{_address_on_the_network()}:{port}/"
    address = f"http://{host}:{port}/"
    return address, None if host in (_THIS_COMPUTER, "localhost") else address


def serve(host: str, port: int, *, open_browser: bool) -> None:
    with SiteServer(host, port) as server:
        server.files = site_files()
        if not FROM_THE_WHEEL.is_dir():
            write_files(ROOT / "_site", server.files)
        address, shared = addresses(host, server.server_port)
        print(f"Thunderpig is at {address}")
        if shared:
            print(f"Others on this network can open {shared}")
        print("Press Ctrl+C to stop.", flush=True)
        if open_browser:
            webbrowser.open(address)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print("\nStopped.")
