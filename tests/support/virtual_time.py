"""An event loop whose clock jumps to the next timer, so that an hour's game takes no waiting."""

import asyncio
import functools
import selectors


class Stalled(Exception):
    """Every task is waiting, and no timer is left to wake one."""


class _Selector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        if timeout is None:
            raise Stalled
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    """It has no sockets and no threads, so a run can be repeated."""

    def __init__(self):
        self._clock = _Selector()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now


def now_ms():
    """The running loop's time, as a room wants it."""
    return round(asyncio.get_running_loop().time() * 1000)


def run(coroutine):
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(coroutine)


def on_virtual_time(test):
    """Turns an async test into a plain one that runs on a `VirtualLoop`."""

    @functools.wraps(test)
    def plain(*args, **kwargs):
        return run(test(*args, **kwargs))

    return plain
