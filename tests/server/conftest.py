import aiohttp
import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def _shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "data", "--rate-scale", "1000") as server:
        yield server


@pytest.fixture
def server(_shared_server):
    """Shared between tests, with its rate limits out of the way. No test may make it log an error."""
    start = len(_shared_server.output)
    yield _shared_server
    assert "Traceback" not in _shared_server.output[start:], _shared_server.output[start:]


@pytest.fixture
async def session():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session
