"""A phone in Firefox: its layout and JavaScript, but no touch."""

import json
import os
import socket
import subprocess

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import FirefoxOptions, Remote
from selenium.webdriver.remote.command import Command

from tests.browser.driven import DrivenPhone, spawn
from tests.support import needs

# Without this, the browser's own toolbar keeps the window wider than a phone.
_NARROW = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"
_PREFERENCES = {
    "marionette.port": 0,  # Firefox picks a free one, and writes it in the profile.
    "network.dns.localDomains": "party.test",
    "network.proxy.type": 0,
    "dom.security.https_first": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    "ui.prefersReducedMotion": 1,
}
_COMMANDS = {
    Command.NEW_SESSION: "NewSession",
    Command.SET_WINDOW_RECT: "SetWindowRect",
    Command.GET: "Navigate",
    Command.W3C_EXECUTE_SCRIPT: "ExecuteScript",
    Command.W3C_EXECUTE_SCRIPT_ASYNC: "ExecuteAsyncScript",
    Command.FIND_ELEMENT: "FindElement",
    Command.GET_ELEMENT_TEXT: "GetElementText",
    Command.CLICK_ELEMENT: "ElementClick",
    Command.CLEAR_ELEMENT: "ElementClear",
    Command.SEND_KEYS_TO_ELEMENT: "ElementSendKeys",
}


class _Marionette:
    """Carries Selenium's commands over Firefox's own socket, because Debian has no geckodriver."""

    def __init__(self, stream):
        self._stream = stream
        self._read()  # Its greeting.

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1).strip(b":"), b""))
        return json.loads(self._stream.read(int(length)))

    def execute(self, command, parameters):
        parameters = {} if command == Command.NEW_SESSION else parameters
        message = json.dumps([0, 0, f"WebDriver:{_COMMANDS[command]}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._read()
        if error:
            raise WebDriverException(f"{error['error']}: {error['message']}")
        return {"value": (result or {}).get("value", result)}


class FirefoxPhone(DrivenPhone):
    engine = "Firefox"

    def _start(self, stack):
        (self._folder / "chrome").mkdir(parents=True)
        (self._folder / "chrome" / "userChrome.css").write_text(_NARROW)
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in _PREFERENCES.items())
        (self._folder / "user.js").write_text("".join(lines))
        command = needs.program("firefox-esr"), "--headless", "--marionette", "--profile", self._folder
        # Run as root, Firefox refuses a home that belongs to somebody else.
        spawn(stack, *command, env=os.environ | {"HOME": str(self._folder)}, stdout=subprocess.DEVNULL)
        noted = self._folder / "MarionetteActivePort"
        port = self.until(lambda: noted.exists() and noted.read_text().strip(), "the browser")
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", int(port)), timeout=120))
        self.driver = Remote(
            _Marionette(stack.enter_context(connection.makefile("rwb"))), options=FirefoxOptions()
        )
