"""Writing to the terminal without waiting for it. On Windows, a click in the console blocks every write."""

import io
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout, suppress
from queue import SimpleQueue
from typing import TextIO

_MOST_WAITING = 2000
_LAST_WORDS_SECONDS = 0.5


class Unblocking(io.StringIO):
    """A thread does the writing. What piles up beyond a limit is dropped."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._waiting: SimpleQueue[str | None] = SimpleQueue()
        self._encoding = stream.encoding
        self._thread = threading.Thread(target=self._pass_on, args=[stream.fileno()], daemon=True)
        self._thread.start()

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._encoding

    def write(self, text: str) -> int:
        if self._waiting.qsize() < _MOST_WAITING:
            self._waiting.put(text)
        return len(text)

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join(_LAST_WORDS_SECONDS)

    def _pass_on(self, descriptor: int) -> None:
        # A file of its own, because Python cannot exit while a thread is blocked inside `sys.stdout`.
        with (
            suppress(OSError),
            open(descriptor, "w", encoding=self._encoding, errors="backslashreplace", closefd=False) as file,
        ):
            while (text := self._waiting.get()) is not None:
                with suppress(OSError):  # A full disk or a closed terminal must not stop the party.
                    file.write(text)
                    if text.endswith("\n"):
                        file.flush()


@contextmanager
def unblocked_output() -> Iterator[None]:
    with (
        closing(Unblocking(sys.stdout)) as output,
        closing(Unblocking(sys.stderr)) as errors,
        redirect_stdout(output),
        redirect_stderr(errors),
    ):
        yield
