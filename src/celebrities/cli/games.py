"""`celebrities games`."""

import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from celebrities.cli.options import data_option, database_option
from celebrities.messages import LANGUAGES, ExplainedError

if TYPE_CHECKING:
    from celebrities.store import Store

T = TypeVar("T")

_ALL = 2**31 - 1
_STATES = {"lobby": "in the lobby", "over": "over", "unreadable": "unreadable"}


@click.group()
def games() -> None:
    """List and export the saved games, even while a server runs."""


@games.command("list")
@data_option
@database_option
def list_(data: Path, database: str | None) -> None:
    """List every game, newest first."""
    from celebrities.server.saved_games import saved_games

    async def show(store: "Store") -> int:
        count = 0
        async for game in saved_games(store, _ALL):
            opened = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.opened))
            state, players = _STATES.get(game.moment, "under way"), ", ".join(game.players)
            click.echo(f"{game.code}  {opened}  {state:<12}  {game.finished} finished  {players}".rstrip())
            count += 1
        return count

    if not _reading(data, database, show):
        click.echo("There are no games.")


@games.command()
@click.argument("code")
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False))
@click.option("--language", default="en", type=click.Choice(LANGUAGES), help="Of the scores' headings.")
@data_option
@database_option
def export(code: str, folder: Path, language: str, data: Path, database: str | None) -> None:
    """Write the record and the scores of each game finished under CODE into FOLDER."""
    from celebrities.room.rooms import tidy_code
    from celebrities.server.saved_games import exported_files, read_table

    async def read(store: "Store") -> dict[str, bytes]:
        return exported_files(tidy_code(code), await read_table(store, tidy_code(code)), language)

    files = {folder / name: content for name, content in _reading(data, database, read).items()}
    if not files:
        raise click.ClickException(f"No game has been played to its end under {code}.")
    try:
        for path, content in files.items():
            if path.exists() and path.read_bytes() != content:
                raise click.ClickException(f"{path} is already there, and differs. Choose another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            path.write_bytes(content)
            click.echo(path)
    except OSError as error:
        raise click.ClickException(f"Can't write to {folder}: {error.strerror}.") from error


def _reading(data: Path, database: str | None, read: Callable[["Store"], Awaitable[T]]) -> T:
    import asyncio

    from celebrities.store import StoreError
    from celebrities.store.sqlite import SqliteStore

    async def with_store() -> T:
        store: Store
        if database:
            from celebrities.store.postgres import PostgresStore

            store = await PostgresStore.connect(database, create=False)
        else:
            store = SqliteStore(data, read_only=True)
        try:
            return await read(store)
        finally:
            await store.close()

    try:
        return asyncio.run(with_store())
    except (StoreError, ExplainedError) as error:
        raise click.ClickException(str(error)) from error
