"""A stand-in for cloudflared that prints what the real one does, and connects to nothing."""

import json
import os
import sys
import time
from pathlib import Path

TUNNEL = "https://quiet-lake-words.trycloudflare.com"


def install(folder, manner="connects"):
    """Returns the environment that finds it. Its manner is `connects`, `blocked` or `offline`.

    It connects only while there is no file `hold` in the folder, and ends if a file `drop` appears.
    """
    from tests.support.server import script

    script(folder / "cloudflared", Path(__file__).read_text(encoding="utf-8"))
    (folder / "manner").write_text(manner)
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def _log(level, text):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, text, file=sys.stderr, flush=True)


def _pretend(folder):
    import psutil

    parent, manner, arguments = psutil.Process().parent(), (folder / "manner").read_text(), sys.argv[1:]
    config = Path(arguments[arguments.index("--config") + 1]).read_text()
    variables = [name for name in os.environ if name.startswith("TUNNEL_")]
    (folder / "started").write_text(json.dumps({"arguments": arguments, "config": config, "env": variables}))
    _log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if manner == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    _log(
        "INF",
        "|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |",
    )
    _log("INF", f"|  {TUNNEL:<88}  |")
    _log("INF", "Initial protocol http2")
    while (folder / "hold").exists() and parent.is_running():
        time.sleep(0.02)
    if manner == "blocked":
        _log("ERR", 'Unable to establish connection with Cloudflare edge error="i/o timeout" connIndex=0')
        _log("INF", "Retrying connection in up to 2s connIndex=0")
    else:
        _log("INF", "Registered tunnel connection connIndex=0 location=ams01 protocol=http2")
    while not (folder / "drop").exists() and parent.is_running():
        time.sleep(0.02)
    _log("ERR", "no more connections active and exiting")


if __name__ == "__main__":
    _pretend(Path(__file__).parent)
