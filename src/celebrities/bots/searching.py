"""How computer players reach the name search, which a server keeps in another process."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from operator import call
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
Runner = Callable[[Callable[[], Any]], Any]

_runner: ContextVar[Runner] = ContextVar("runner", default=call)


def search(function: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """Calls one of `ranking`'s functions, and waits for the answer."""
    return cast(T, _runner.get()(partial(function, *arguments, **options)))


@contextmanager
def searching_with(run: Runner) -> Iterator[None]:
    """Meanwhile `run` is handed each search made in this context, as a call that can be pickled."""
    token = _runner.set(run)
    try:
        yield
    finally:
        _runner.reset(token)
