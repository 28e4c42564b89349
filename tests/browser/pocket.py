"""The built pocket edition on a plain file host, and a phone that visits it."""

import gzip
import subprocess
import sys
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.browser.party import PHONE, Screen

SUB_PATH = "games/celebrities"
READY = "Ready to play with no signal"


def build(folder):
    """What `scripts/site` does, in this environment."""
    command = [sys.executable, "-m", "scripts.pocket.site", Path(folder, SUB_PATH)]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, stdout=subprocess.DEVNULL)


@cache
def gzipped(data):
    return gzip.compress(data, 6)


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, code))

    def log_message(self, *_):
        pass


class _CompressedFiles(_Files):
    """As a public file host serves them."""

    protocol_version = "HTTP/1.1"

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file() or path.suffix in (".bin", ".zip", ".png", ".woff2"):
            return super().do_GET()
        body = gzipped(path.read_bytes())
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A page that closes leaves its downloads unread."""


class FileHost:
    """Serves `folder`, whose SUB_PATH holds the site. The loopback address counts as HTTPS does."""

    def __init__(self, folder, compress=False):
        handler = partial(_CompressedFiles if compress else _Files, directory=folder)
        self._server = _Server(("127.0.0.1", 0), handler)
        self.asked = self._server.asked = []
        self.site = Path(folder, SUB_PATH)
        self.url = f"http://127.0.0.1:{self._server.server_port}/{SUB_PATH}/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Visitor(Screen):
    """One browser profile. `visits` stands in for a `Party`, and has its `browser`, `tempo` and `errors`."""

    def __init__(self, visits, url, **device):
        super().__init__(visits, "Player 1", **PHONE | device)
        self.context.set_default_timeout(60_000)
        self.context.on("weberror", lambda problem: visits.errors.append(problem.error.stack))
        self.context.on("console", lambda line: "Traceback" in line.text and visits.errors.append(line.text))
        self.url = url

    def arrive(self, ready=READY):
        self.page.goto(self.url)
        self.page.get_by_text(ready).wait_for()
        return self

    def reopen(self):
        """Closes the tab, and opens the link in a new one."""
        self.page.close()
        self.page = self.context.new_page()
        self.page.goto(self.url)

    def waits_for(self, label):
        """Longer than for a screen, since the engine may be starting."""
        self.button(label).first.wait_for()
