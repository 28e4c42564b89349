"""What can lie between a phone and the server. Everything here listens and connects on loopback only."""

import asyncio
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress

from tests.support import needs
from tests.support.server import eventually


class WiFi:
    """A TCP proxy that is slow, stalls, or will not carry WebSockets."""

    def __init__(self, party, latency=0.0, sockets="work"):
        """`latency` is the round trip in seconds. `sockets` may also be "refused" or "hang"."""
        self.latency = latency
        self.sockets = sockets
        self.sockets_asked_for = 0
        self._party = party
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://party.test:{self._listener.getsockname()[1]}"
        self._up = threading.Event()
        self._up.set()
        self._era = 0
        self._closing = False

    def __enter__(self):
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve()], daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._closing = True
        self._thread.join()

    @property
    def link(self):
        return self._party.link.replace(self._party.url, self.url)

    @contextmanager
    def outage(self):
        """Nothing is closed or lost, so neither end is told: bytes just wait."""
        self._up.clear()
        yield
        self._up.set()

    def kill_sockets_silently(self):
        """As when a phone sleeps: the WebSockets that are open stay so, and never carry another byte."""
        self._era += 1

    async def _serve(self):
        server = await asyncio.start_server(self._connect, sock=self._listener)
        while not self._closing:
            await asyncio.sleep(0.05)
        server.close()

    async def _connect(self, from_phone, to_phone):
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError), self._closes(to_phone):
            head = await from_phone.readuntil(b"\r\n\r\n")
            era = self._era if b"upgrade: websocket" in head.lower() else None
            if era is not None:
                self.sockets_asked_for += 1
                if self.sockets == "hang":
                    await from_phone.read()
                if self.sockets != "work":
                    return
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._party.server.port)
            with self._closes(to_server):
                await asyncio.gather(
                    self._carry(from_phone, to_server, era, head), self._carry(from_server, to_phone, era)
                )

    @staticmethod
    @contextmanager
    def _closes(writer):
        try:
            yield
        finally:
            writer.close()

    async def _carry(self, reader, writer, era, data=b""):
        while True:
            data = data or await reader.read(1 << 20)
            await asyncio.sleep(self.latency / 2)
            while not self._up.is_set() or era not in (None, self._era):
                await asyncio.sleep(0.02)
            if not data:
                return writer.close()
            writer.write(data)
            data = b""


@contextmanager
def reverse_proxy(party, folder, most_in_flight=1000, over=None):
    """nginx, on the party's public port. It reaches the server directly, or `over` a WiFi."""
    upstream = over.url.replace("party.test", "127.0.0.1") if over else party.server.url
    port = int(party.url.rpartition(":")[2])
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; error_log nginx.log;
        events {{ worker_connections 2048; }}
        http {{
            {scratch}
            access_log access.log;
            limit_conn_zone $server_port zone=all:1m; limit_conn all {most_in_flight}; limit_conn_status 429;
            server {{
                listen 127.0.0.1:{port};
                location / {{
                    proxy_pass {upstream};
                    proxy_http_version 1.1;
                    proxy_set_header Host $http_host;
                    proxy_set_header Upgrade $http_upgrade;
                    proxy_set_header Connection $http_connection;
                }}
            }}
        }}
    """)

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(
        [needs.program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    ) as nginx:
        try:
            eventually(listening)
            yield
        finally:
            nginx.terminate()
