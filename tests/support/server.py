"""A real server process on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.request

WINDOWS = sys.platform == "win32"


def script(path, python):
    """A program that runs this Python. Returns its path."""
    source = path.with_suffix(".py")
    source.write_text(python, encoding="utf-8")
    if WINDOWS:
        path = path.with_suffix(".bat")
        path.write_text(f'@"{sys.executable}" "{source}" %*\n')
    else:
        path.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{source}" "$@"\n')
        path.chmod(0o755)
    return str(path)


def stand_in_browser(folder):
    """The environment for a browser that opens nothing, and a function for the links that it was given."""
    links = folder / "opened"
    links.touch()
    browser = script(folder / "browser", f"import sys; print(sys.argv[1], file=open({str(links)!r}, 'a'))")
    return {"BROWSER": browser}, lambda: links.read_text().split()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
    return found


class Server:
    def __init__(self, data, *options, port=None, env=None, command=(sys.executable, "-m", "celebrities")):
        self.data = data
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = data.parent / f"server-{self.port}.log"
        self._env = os.environ | {"WAKEPY_FAKE_SUCCESS": "1"} | (env or {})  # No test talks to the desktop.
        address = ["--host", "127.0.0.1", "--port", str(self.port)]
        self._argv = [*command, "serve", *address, "--data", str(data), "--no-browser", *options]

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self._argv, stdout=log, stderr=log, env=self._env)
        deadline = time.monotonic() + 60
        while True:
            try:
                with urllib.request.urlopen(f"{self.url}/healthz", timeout=10):
                    return self
            except OSError:
                if self.process.poll() is not None or time.monotonic() > deadline:
                    self.kill()
                    raise AssertionError(f"the server did not start:\n{self.output}") from None
                time.sleep(0.02)

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def new_game(self, **wanted):
        request = urllib.request.Request(f"{self.url}/api/games", json.dumps(wanted).encode())
        with urllib.request.urlopen(request, timeout=30) as response:
            return json.load(response)

    def _as_computer(self, path):
        """With the token that a second start of the program finds."""
        token = json.loads((self.data / "server.json").read_text())["token"]
        headers = {"Authorization": f"Bearer {token}"}
        request = urllib.request.Request(f"{self.url}/api/computer/{path}", b"", headers)
        with urllib.request.urlopen(request, timeout=30) as response:
            return response.read()

    def computer_link(self):
        return json.loads(self._as_computer("links"))["link"]

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        try:
            if WINDOWS and self.process.poll() is None:  # There, `terminate` kills.
                self._as_computer("quit")
            else:
                self.process.terminate()
            return self.process.wait(20)
        finally:
            self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
