"""How computer players reach the name search, which a server keeps in another process."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from operator import call
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
Runner = Callable[[Callable[[], Any]], Any]

_run: Runner = call


def search(function: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """Calls one of `ranking`'s functions, and waits for the answer."""
    return cast(T, _run(partial(function, *arguments, **options)))


@contextmanager
def searching_with(run: Runner) -> Iterator[None]:
    """Meanwhile `run` is handed each search, as a call that can be pickled."""
    global _run
    before, _run = _run, run
    try:
        yield
    finally:
        _run = before
