"""The command line. Each command imports what it needs when it runs, so that the others start fast."""

import io
import os
import sys

import click

from celebrities.cli.backup import backup
from celebrities.cli.deck import deck
from celebrities.cli.games import games
from celebrities.cli.printing import print_
from celebrities.cli.serve import serve
from celebrities.cli.simulate import simulate


class _ServeByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        bare = not args or (args[0].startswith("-") and args[0] not in ("--help", "--version"))
        return super().parse_args(ctx, ["serve", *args] if bare else args)


@click.group(cls=_ServeByDefault, commands=[serve, simulate, deck, print_, games, backup])
@click.version_option(package_name="celebrities")
def main() -> None:
    """Celebrities / Time's Up!, played from phones. With no command, it serves."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            # Windows would write to a pipe or a file in a code page that lacks most of the world's names.
            unchosen = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if unchosen else None, errors="backslashreplace")
