"""A phone in WebKitGTK: Safari's layout and JavaScript, but no touch, iOS keyboard or audio session."""

import os
import subprocess
from pathlib import Path

from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.driven import DrivenPhone, spawn
from tests.support import needs
from tests.support.server import free_port

# Without this, the browser's own toolbar keeps the window wider than a phone.
_NARROW = "* { min-width: 0; padding-left: 0; padding-right: 0; margin-left: 0; margin-right: 0; }"
_HOSTS = "127.0.0.1 localhost\n127.0.0.1 party.test\n::ffff:127.0.0.1 party.test\n"


def _installed(pattern, what):
    return str(needs.need(next(Path("/usr/lib").glob(pattern), None), what))


class WebKitPhone(DrivenPhone):
    """Each has an X display of its own."""

    engine = "WebKit"

    def _start(self, stack):
        options = WebKitGTKOptions()
        options.binary_location = _installed("*/webkit2gtk-4.*/MiniBrowser", "WebKit's MiniBrowser")
        options.add_argument("--automation")
        (self._folder / "gtk-3.0").mkdir(parents=True)
        (self._folder / "gtk-3.0" / "gtk.css").write_text(_NARROW)
        (self._folder / "hosts").write_text(_HOSTS)
        screen = spawn(
            stack, needs.program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE
        )
        environment = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().decode().strip()}",
            "LD_PRELOAD": _installed("*/libnss_wrapper.so", "nss_wrapper"),
            "NSS_WRAPPER_HOSTS": str(self._folder / "hosts"),
            "NO_AT_BRIDGE": "1",
            "no_proxy": "*",
            **{f"XDG_{kind}_HOME": str(self._folder) for kind in ("CONFIG", "CACHE", "DATA")},
        }
        port = free_port()
        driver = needs.program("WebKitWebDriver"), f"--port={port}"
        spawn(stack, needs.program("dbus-run-session"), *driver, env=environment, stdout=subprocess.DEVNULL)
        self.until(lambda: is_connectable(port, "127.0.0.1"), "the driver")
        address = f"http://127.0.0.1:{port}"
        self.driver = Remote(
            RemoteConnection(client_config=ClientConfig(address, timeout=60)), options=options
        )
        stack.callback(self.driver.quit)
