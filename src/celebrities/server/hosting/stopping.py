"""The ways in which a system asks a program to stop: Ctrl-C, a closed terminal, logging out."""

import asyncio
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _CONSOLE_CLOSED = 2
    """Lower numbers are Ctrl-C and Ctrl-Break. Higher ones are logging out and shutting down."""
    _GRACE_SECONDS = 5
    _handlers: list[object] = []

    @contextmanager
    def stop_when_asked(stop: asyncio.Event) -> Iterator[None]:
        loop, stopped = asyncio.get_running_loop(), threading.Event()

        @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
        def handler(event: int) -> bool:
            if not stopped.is_set():
                loop.call_soon_threadsafe(stop.set)
            if event >= _CONSOLE_CLOSED:  # Windows ends the process as soon as this returns.
                stopped.wait(_GRACE_SECONDS)
            return True

        _handlers.append(handler)  # Windows may call it for as long as the process lives.
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            stopped.set()

else:

    @contextmanager
    def stop_when_asked(stop: asyncio.Event) -> Iterator[None]:
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        for number in (signal.SIGINT, signal.SIGTERM, *(() if under_nohup else (signal.SIGHUP,))):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        yield
