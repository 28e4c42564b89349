"""Programs that some tests need. Without one, the test is skipped; under CI=true it fails instead."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest


def need(found, what):
    """Returns `found` if it is true."""
    if found:
        return found
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is not installed, and CI skips nothing")
    pytest.skip(f"{what} is not installed")


def program(name):
    """The path of `nginx`, `pdftoppm`, `initdb` and the like, also where Debian keeps them off PATH."""
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    path = os.pathsep.join(map(str, [*os.get_exec_path(), "/usr/sbin", *postgres]))
    return need(shutil.which(name, path=path), name)


def chromium(playwright):
    """The `executable_path` to launch. The headless shell spends less on each window."""
    found = map(shutil.which, ("chromium-headless-shell", "chromium", playwright.chromium.executable_path))
    return need(os.environ.get("CHROMIUM") or next(filter(None, found), None), "Chromium")


def emoji_font():
    fonts = subprocess.run([program("fc-list"), ":charset=1f389"], capture_output=True, text=True, check=True)
    return need(fonts.stdout, "An emoji font")
