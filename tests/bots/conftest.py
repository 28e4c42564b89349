"""A room logs a computer player's failure and plays on, so every test here looks at the log."""

import json
import logging

import pytest

from celebrities.room.computers import Seat


@pytest.fixture(autouse=True)
def no_computer_fails(caplog):
    yield
    records = caplog.get_records("call")
    assert not [r for r in records if r.name.endswith("computers") and r.levelno >= logging.ERROR]


@pytest.fixture
def refusals(monkeypatch):
    """The codes of the refusals that computer players are sent."""
    codes, send = [], Seat.send

    def listen(seat, message):
        if (said := json.loads(message))["type"] == "refused":
            codes.append(said["code"])
        send(seat, message)

    monkeypatch.setattr(Seat, "send", listen)
    return codes
