"""A plain static host, like GitHub Pages: files under a sub-path, and no special headers."""

import mimetypes
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

FOLDER = "/school/thunderpig/"
LAUNCH = {
    "executable_path": os.environ.get("THUNDERPIG_BROWSER"),
    "args": [
        "--disable-background-networking",
        # A name for this machine that browsers do not trust, as a teacher's laptop is not trusted.
        "--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
    ],
}


class Host(ThreadingHTTPServer):
    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.asked = dict(files), []
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def path_of(self, start):
        return next(name for name in self.files if name.startswith(f"assets/{start}"))

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Pages are closed in the middle of downloads."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.partition("?")[0].removeprefix(FOLDER) or "index.html"
        self.server.asked.append(name)
        data = self.server.files.get(name)
        status, (name, data) = (
            (404, ("404.html", self.server.files["404.html"]))
            if data is None
            else (200, (name, data))
        )
        if callable(data):
            data = data()
        self.send_response(status)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
