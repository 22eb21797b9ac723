"""A small web server for the site's files, and nothing else."""

import errno
import os
import webbrowser
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from thunderpig.site.build import site_files, write_files
from thunderpig.site.toolchain import ROOT, BuildError

# Python's own table comes from the registry on Windows, and a wrong type stops the page.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class SiteServer(ThreadingHTTPServer):
    """Serves from memory, so no address can reach a file that is not part of the site."""

    # On Windows, reuse would let two servers share a port without a word.
    allow_reuse_address = os.name != "nt"

    def __init__(self, host: str, port: int) -> None:
        self.files: Mapping[str, bytes] = {}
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


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        data = self.server.files.get(name)
        if data is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES[PurePosixPath(name).suffix])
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


def serve(port: int, *, open_browser: bool) -> None:
    with SiteServer("127.0.0.1", port) as server:
        server.files = site_files()
        write_files(ROOT / "_site", server.files)
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Thunderpig is at {address}\nPress Ctrl+C to stop.", flush=True)
        if open_browser:
            webbrowser.open(address)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print("\nStopped.")
