"""A phone in WebKitGTK: Safari's layout and JavaScript, but no touch, iOS keyboard or audio session."""

import os
import signal
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.support import needs
from tests.support.server import free_port

# Without this, the browser's own toolbar keeps the window wider than a phone.
_NARROW = "* { min-width: 0; padding-left: 0; padding-right: 0; margin-left: 0; margin-right: 0; }"
_HOSTS = "127.0.0.1 localhost\n127.0.0.1 party.test\n::ffff:127.0.0.1 party.test\n"
_NOTE_ERRORS = """if (!window.errors) {
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
}"""
_BUTTON = """const inside = document.querySelector("dialog") ?? document;
    const label = (one) => one.getAttribute("aria-label") ?? one.textContent.trim();
    return [...inside.querySelectorAll("button, a.button")].find(
        (one) => label(one).startsWith(arguments[0]) && !one.disabled && one.getClientRects().length,
    );"""
# A control that has just appeared, moved or been tapped ignores taps, and the driver would not say so.
_SETTLED = """const [button, answer] = arguments;
    button.scrollIntoView({ block: "center" });
    setTimeout(() => answer(!button.closest("[data-settling]:not(dialog)")), 30);"""
_FIELD = """return [...document.querySelectorAll("input, textarea")].findLast(
    (one) => (one.getAttribute("aria-label") ?? one.labels[0]?.textContent.trim()) === arguments[0]);"""


def _installed(pattern, what):
    return str(needs.need(next(Path("/usr/lib").glob(pattern), None), what))


def _end(process):
    """With whatever it started."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    process.wait()


class WebKitPhone:
    """A context manager. Each has an X display of its own, and resolves party.test to this machine.

    The methods are named as `Screen`'s are, and `driver` is Selenium's.
    """

    def __init__(self, folder, name="WebKit", width=390, height=750, seconds=40):
        self.name, self._folder, self._size, self._seconds = (
            name,
            Path(folder, name),
            (width, height),
            seconds,
        )

    def __enter__(self):
        with ExitStack() as stack:
            self._start(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _start(self, stack):
        def run(*command, **options):
            process = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True, **options)
            stack.callback(_end, stack.enter_context(process))
            return process

        options = WebKitGTKOptions()
        options.binary_location = _installed("*/webkit2gtk-4.*/MiniBrowser", "WebKit's MiniBrowser")
        options.add_argument("--automation")
        (self._folder / "gtk-3.0").mkdir(parents=True)
        (self._folder / "gtk-3.0" / "gtk.css").write_text(_NARROW)
        (self._folder / "hosts").write_text(_HOSTS)
        screen = run(needs.program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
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
        run(needs.program("dbus-run-session"), *driver, env=environment, stdout=subprocess.DEVNULL)
        self.until(lambda: is_connectable(port, "127.0.0.1"), "the driver")
        address = f"http://127.0.0.1:{port}"
        self.driver = Remote(
            RemoteConnection(client_config=ClientConfig(address, timeout=60)), options=options
        )
        stack.callback(self.driver.quit)
        # The window's size includes its toolbar.
        extra = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_rect(0, 0, self._size[0] + extra[0], self._size[1] + extra[1])

    def until(self, check, what):
        """The first true answer. A screen may be redrawn under a check, which is then tried again."""
        deadline, failure = time.monotonic() + self._seconds, None
        while time.monotonic() < deadline:
            try:
                if found := check():
                    return found
            except WebDriverException as error:
                failure = error
            time.sleep(0.05)
        shown = self.text if hasattr(self, "driver") else ""
        raise AssertionError(f"{self.name} waited in vain for {what}, showing: {shown}") from failure

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, url):
        self.driver.get(url)
        self.run(_NOTE_ERRORS)
        return self

    @property
    def errors(self):
        """Those that no script caught, since `open`."""
        return self.run("return window.errors ?? []")

    @property
    def text(self):
        return self.run("return document.body.innerText")

    @property
    def card(self):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, ".in-hand .name").text, "a card")

    def offers(self, label):
        return self.run(_BUTTON, label) is not None

    def try_to_tap(self, label):
        """In the open sheet if there is one. A text must match from the start of the label."""
        button = self.run(_BUTTON, label)
        if ready := button and self.driver.execute_async_script(_SETTLED, button):
            button.click()
        return bool(ready)

    def tap(self, label):
        self.until(lambda: self.try_to_tap(label), f"the button {label!r}")

    def confirm(self, label):
        self.tap(label)
        self.tap(label)

    def type(self, label, text):
        field = self.until(lambda: self.run(_FIELD, label), f"the field {label!r}")
        field.clear()
        field.send_keys(text)

    def sees(self, text):
        self.until(lambda: text in self.text, repr(text))

    def join(self, link):
        self.open(link).type("Your name", self.name)
        self.tap("Join the game")
        return self
