import aiohttp
import pytest
import segno
from aiohttp.test_utils import TestServer as InProcess

from celebrities.room.rooms import Rooms
from celebrities.server.app import make_app
from celebrities.server.hosting.addresses import Addresses, ranked
from celebrities.server.limits import Limits
from celebrities.server.settings import Settings
from celebrities.server.site import Site
from celebrities.store.sqlite import SqliteStore
from tests.server.asking import body_of, guest_of, hosted, outcome
from tests.support.device import Device

LAPTOP = [("lo", "127.0.0.1"), ("tun0", "10.8.0.2"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.20")]
IPV6 = [("lo", "::1"), ("wlan0", "fe80::1%wlan0"), ("wlan0", "2001:db8::20")]


@pytest.mark.parametrize(
    "decoy",
    [
        ("tun0", "192.168.9.2"),
        ("utun4", "10.8.0.2"),
        ("wg0", "10.0.0.2"),
        ("NordLynx", "10.5.0.2"),
        ("tailscale0", "100.64.0.3"),
        ("docker0", "172.17.0.1"),
        ("br-3f2a", "192.168.16.1"),
        ("lxdbr0", "10.77.0.1"),
        ("vEthernet (WSL)", "172.20.0.1"),
        ("VirtualBox Host-Only Network", "192.168.56.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("en5", "169.254.7.7"),
    ],
)
@pytest.mark.parametrize("real", [("Wi-Fi", "172.20.10.2"), ("en0", "192.0.2.9")])
def test_the_real_network_comes_before_vpns_containers_and_link_local(decoy, real):
    assert ranked([("lo", "127.0.0.1"), decoy, real]) == [real[1], decoy[1]]


@pytest.mark.parametrize(
    ("choices", "found", "link"),
    [
        ({}, LAPTOP[:1], "http://localhost:4040"),
        ({"host": "127.0.0.1"}, LAPTOP, "http://127.0.0.1:4040"),
        ({}, [LAPTOP[-1], *IPV6], "http://192.168.1.20:4040"),
        ({"host": "::"}, LAPTOP + IPV6, "http://[2001:db8::20]:4040"),
        ({"host": "::"}, LAPTOP, "http://localhost:4040"),
        ({"host": "::1"}, LAPTOP, "http://[::1]:4040"),
        ({"public_url": "https://party.example"}, LAPTOP, "https://party.example"),
    ],
)
def test_only_an_address_that_is_served_is_offered(tmp_path, choices, found, link):
    assert Addresses(Settings(data=tmp_path, **choices), lambda: found).for_guests() == [link]


def drawn(url):
    return segno.make_qr(url, mask=2).svg_data_uri(border=3, dark="#221a3d", light="#fff", omitsize=True)


async def test_the_link_and_qr_code_carry_the_network_address_for_a_host_on_localhost(session, tmp_path):
    settings, store, found = Settings(data=tmp_path), SqliteStore(tmp_path), list(LAPTOP)
    site = Site(settings, Rooms(store, lambda: 0), Addresses(settings, lambda: found), Limits(1))
    async with InProcess(make_app(site)) as server:
        url = f"http://127.0.0.1:{server.port}"
        game = await body_of(session.post(f"{url}/api/games", headers={aiohttp.hdrs.HOST: "localhost:4040"}))
        host, path = Device(session, url, game["code"], game["token"]), f":4040/g/{game['code']}"
        link = f"http://192.168.1.20{path}"
        assert game["join_url"] == link
        invite = await body_of(host.request("POST", "/invite"))
        assert invite == {"url": link, "qr": drawn(link), "addresses": 3, "home_network": True}

        other = await body_of(host.request("POST", "/invite", json={"address": 1, "key": "secret"}))
        assert other["url"] == f"http://10.8.0.2{path}#secret"
        assert other["qr"] == drawn(other["url"])

        found[-1] = ("wlan0", "192.168.7.7")
        assert (await body_of(host.request("POST", "/invite")))["url"] == f"http://192.168.7.7{path}"
    site.rooms.close()
    await store.close()


async def test_a_device_that_was_not_let_in_gets_no_invitation(session, server):
    stranger = await guest_of(await hosted(session, server))
    assert await outcome(stranger.request("POST", "/invite")) == (403, "only_player")
