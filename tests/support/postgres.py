"""A real PostgreSQL in a temporary folder, on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.needs import program
from tests.support.server import free_port

PASSWORD = "not-for-printing"


class Postgres:
    def __init__(self):
        self.port = free_port()
        # PostgreSQL refuses to run as root, and no other user may enter pytest's temporary folders.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="celebrities-postgres-"))
        self._names = (f"games{number}" for number in itertools.count())

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        self._run("initdb", "--no-sync", "-U", "party", "--pwfile=password", "--auth=password", "--no-locale")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c shared_buffers=16MB"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def crash(self):
        """With no checkpoint, so that the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        name = next(self._names)
        self.sql(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def url(self, name):
        return f"postgresql://party:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def sql(self, url, statement):
        return self._run("psql", "--no-psqlrc", "--no-align", "--tuples-only", "-c", statement, url).strip()

    def _run(self, name, *arguments):
        done = subprocess.run(
            [program(name), *arguments],
            user=self._user,
            cwd=self._folder,
            env={"PGDATA": "data", "HOME": str(self._folder)},
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert done.returncode == 0, done.stderr + done.stdout
        return done.stdout


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def database(postgres):
    """The URL of an empty database."""
    return postgres.new_database()
