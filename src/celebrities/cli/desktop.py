"""The packaged program. Given arguments it is `celebrities`; given none, it was double-clicked."""

import html
import multiprocessing
import os
import socket
import subprocess
import sys
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from celebrities.cli import main

_PORTS = range(4040, 4050)
_SERVING = "--double-clicked"


def start() -> None:
    multiprocessing.freeze_support()
    if sys.platform == "linux" and "BROWSER" not in os.environ:
        # The program's own libraries are on this path, and a browser must not load them.
        os.environ["BROWSER"] = "env -u LD_LIBRARY_PATH xdg-open %s"
    if sys.argv[1:] not in ([], [_SERVING]):
        main(prog_name="celebrities")
    elif sys.platform == "darwin" and not sys.argv[1:]:
        # macOS starts no second copy of a running app, so the app ends and leaves the server running.
        subprocess.Popen([sys.executable, _SERVING], start_new_session=True)
    else:
        try:
            main(["serve"], standalone_mode=False, default_map={"serve": {"port": _first_free_port()}})
        except click.ClickException as error:
            error.show()
            _show_in_browser(error.format_message())
            sys.exit(1)


def _first_free_port() -> int:
    """With no terminal there is no way to choose another."""
    for port in _PORTS:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    return 0


def _show_in_browser(problem: str) -> None:
    """The window that would show it closes at once, if there is one at all."""
    page = Path(tempfile.mkdtemp(prefix="celebrities-")) / "problem.html"
    text = f"<meta charset=utf-8><h1>Celebrities could not start</h1><p>{html.escape(problem)}"
    page.write_text(text, encoding="utf-8")
    webbrowser.open(page.as_uri())


if __name__ == "__main__":
    start()
