"""Opening and closing the tunnel, with a stand-in for cloudflared."""

import asyncio
import json

import pytest

from celebrities.server.hosting import tunnel as tunnels
from celebrities.server.hosting.tunnel import Tunnel, TunnelError
from celebrities.server.settings import Settings
from tests.support import cloudflared

LOCAL = "http://localhost:4040"


@pytest.fixture
def settings(tmp_path):
    return Settings(data=tmp_path)


@pytest.fixture
async def opened(tmp_path, monkeypatch, settings):
    tunnel = Tunnel(settings)

    def open_(manner="connects"):
        monkeypatch.setenv("PATH", cloudflared.install(tmp_path, manner)["PATH"])
        tunnel.open(LOCAL)
        return tunnel

    yield open_
    await tunnel.close()


async def reaches(tunnel, stage):
    async with asyncio.timeout(30):
        while tunnel.stage != stage:
            await asyncio.sleep(0.01)


async def test_the_address_is_given_out_only_while_the_tunnel_is_connected(tmp_path, opened, settings):
    (tmp_path / "hold").touch()
    tunnel = opened()
    await reaches(tunnel, "connecting")
    assert settings.public_url is None
    (tmp_path / "hold").unlink()
    await tunnel.connected()
    assert (tunnel.stage, settings.public_url, settings.share) == ("open", cloudflared.TUNNEL, True)
    await tunnel.close()
    assert (tunnel.stage, tunnel.problem, settings.public_url, settings.share) == (
        "closed",
        None,
        None,
        False,
    )


async def test_it_needs_no_udp_and_ignores_the_users_own_configuration(tmp_path, opened, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "their-own")
    await opened().connected()
    started = json.loads((tmp_path / "started").read_text())
    assert started["arguments"][-4:] == ["--protocol", "http2", "--url", LOCAL]
    assert (started["config"], started["env"]) == ("no-autoupdate: true\n", [])


async def test_a_tunnel_that_never_connects_is_given_up_with_its_last_error(opened, settings, monkeypatch):
    timeouts, timeout = [], asyncio.timeout
    monkeypatch.setattr(asyncio, "timeout", lambda seconds: timeouts.append(timeout(seconds)) or timeouts[-1])
    monkeypatch.setattr(tunnels, "PATIENCE_SECONDS", 1000)
    tunnel = opened("blocked")
    await reaches(tunnel, "connecting")
    max(timeouts, key=asyncio.Timeout.when).reschedule(asyncio.get_running_loop().time() + 0.5)
    with pytest.raises(TunnelError, match=r"could not connect.*Unable to establish connection"):
        await tunnel.connected()
    assert (tunnel.stage, settings.public_url) == ("closed", None)


async def test_a_tunnel_that_stops_is_reported_and_can_be_opened_again(tmp_path, opened, settings, caplog):
    tunnel = opened()
    await tunnel.connected()
    (tmp_path / "drop").touch()
    await reaches(tunnel, "closed")
    assert "The shared link no longer works. cloudflared stopped: no more connections" in caplog.text
    assert settings.public_url is None
    (tmp_path / "drop").unlink()
    await opened().connected()
    assert settings.public_url == cloudflared.TUNNEL


@pytest.mark.parametrize(("system", "advice"), [("win32", ".msi"), ("darwin", ".pkg"), ("linux", ".deb")])
def test_each_system_is_told_its_own_way_to_install(system, advice):
    assert advice in str(tunnels._how_to_install(system))
