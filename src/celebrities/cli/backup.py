"""`celebrities backup`."""

import time
from pathlib import Path

import click

from celebrities.cli.options import data_option, database_option


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, file_okay=False), required=False)
@data_option
@database_option
def backup(folder: Path | None, data: Path, database: str | None) -> None:
    """Copy every game to FOLDER, even while a server runs.

    To restore, serve with `--data FOLDER`. By default the folder is a new one here, named for the time.
    """
    import asyncio

    from celebrities.store import StoreError
    from celebrities.store.backup import from_database, from_folder

    folder = folder or Path(time.strftime("celebrities-backup-%Y%m%d-%H%M%S"))
    try:
        count = asyncio.run(from_database(database, folder)) if database else from_folder(data, folder)
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Saved {count} game{'s' * (count != 1)} in {folder}. To restore, serve with --data {folder}")
