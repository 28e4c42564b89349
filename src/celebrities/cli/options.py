"""The server's settings as options, which `serve` and `backup` share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs

F = TypeVar("F", bound=Callable[..., Any])


def option(name: str, **settings: Any) -> Callable[[F], F]:
    """`--public-url` can also be given as CELEBRITIES_PUBLIC_URL."""
    variable = "CELEBRITIES_" + name.split("/")[0].removeprefix("--").replace("-", "_").upper()
    return click.option(name, envvar=variable, show_envvar=True, show_default=True, **settings)


data_option = option(
    "--data",
    type=click.Path(path_type=Path, readable=False),
    default=platformdirs.user_data_path("celebrities", appauthor=False),
    help="The folder that keeps the games.",
)
database_option = option(
    "--database", metavar="URL", help="Keep the games in PostgreSQL, which several servers can share."
)
