"""`celebrities serve`."""

import logging
from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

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


def _origin(url: str) -> str:
    parts = urlsplit(url)
    if (
        parts.scheme not in ("http", "https")
        or not parts.hostname
        or parts.path.strip("/")
        or parts.port == 0
    ):
        raise ValueError("give an address with no path, such as https://party.example")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _network(text: str) -> str:
    return str(ip_network(text, strict=False))


@click.command()
@option("--host", default="0.0.0.0", help="The address to listen on; by default the whole local network.")
@option("--port", default=4040, type=click.IntRange(0, 65535), help="0 picks a free one.")
@data_option
@option("--public-url", type=_origin, metavar="URL", help="The address that guests use, behind a proxy.")
@option("--share", is_flag=True, help="Let friends elsewhere join, through an installed cloudflared.")
@option("--browser/--no-browser", default=True, help="Open the home page.")
@option(
    "--trusted-proxies", type=_network, multiple=True, metavar="NETWORK", help="Believe its X-Forwarded-For."
)
@option("--heartbeat", default=15.0, type=click.FloatRange(0), help="Seconds between pings; 0 for none.")
@option(
    "--rate-scale", default=1.0, type=click.FloatRange(0, min_open=True), help="Multiplies every rate limit."
)
def serve(**options: Any) -> None:
    """Serve the game to the local network."""
    from celebrities.server.run import CannotStart, run
    from celebrities.server.settings import Settings

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.INFO)
    try:
        run(Settings(**options))
    except CannotStart as error:
        raise click.ClickException(str(error)) from error
