import aiohttp
import pytest

from tests.support.postgres import database, postgres
from tests.support.server import Server

__all__ = ["database", "postgres"]


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as opened:
        yield opened


@pytest.fixture
def serve(tmp_path):
    """Starts a server with these options. Whatever is still running at the end is killed."""
    servers = []

    def start(*options, data="data", **settings):
        servers.append(Server(tmp_path / data, *options, **settings).start())
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        assert "Traceback" not in server.output


@pytest.fixture
def pair(serve, database):
    return serve("--database", database), serve("--database", database)
