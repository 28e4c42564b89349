"""`celebrities serve`."""

from ipaddress import ip_network
from typing import Any
from urllib.parse import urlsplit

import click

from celebrities.cli.options import data_option, database_option, option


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
@database_option
@option("--public-url", type=_origin, metavar="URL", help="The address that guests use, behind a proxy.")
@option("--share", is_flag=True, help="Let friends elsewhere join, through an installed cloudflared.")
@option("--browser/--no-browser", default=True, help="Open this computer's page.")
@option(
    "--trusted-proxies", type=_network, multiple=True, metavar="NETWORK", help="Believe its X-Forwarded-For."
)
@option("--heartbeat", default=15.0, type=click.FloatRange(0), help="Seconds between pings; 0 for none.")
@option(
    "--rate-scale", default=1.0, type=click.FloatRange(0, min_open=True), help="Multiplies every rate limit."
)
@option(
    "--computer-pace",
    default=1.0,
    type=click.FloatRange(0, 10),
    help="Multiplies the time that computer players take; 1 is a person's pace.",
)
@option(
    "--keep-days",
    type=click.IntRange(1, 36500),
    help="Delete a game this long after its last change. By default games are kept for ever.",
)
@option("--metrics-port", type=click.IntRange(1, 65535), help="Serve /metrics for Prometheus on this port.")
@option("--metrics-host", default="127.0.0.1", help="The address to serve /metrics on.")
@option("--log-level", default="info", type=click.Choice(["debug", "info", "warning", "error"], False))
def serve(log_level: str, **options: Any) -> None:
    """Serve the game to the local network."""
    from celebrities.server.hosting.console import unblocked_output
    from celebrities.server.hosting.listening import CannotStart
    from celebrities.server.hosting.logs import start_logging
    from celebrities.server.hosting.run import run
    from celebrities.server.settings import Settings

    try:
        with unblocked_output():
            start_logging(log_level)
            run(Settings(**options))
    except CannotStart as error:
        raise click.ClickException(str(error)) from error
