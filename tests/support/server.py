"""A real server process on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.request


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
        self._env = os.environ | (env or {})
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

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(20)
        finally:
            self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
