"""Working out what follows from a value once, however often it is asked for."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from rules.value import Value

V = TypeVar("V", bound=Value)
T = TypeVar("T")


def once_a_value(derive: Callable[[V], T]) -> Callable[[V], T]:
    """Like `cached_property`, for a function of one value whose class has `dict=True`.

    The result is kept on the value, and goes with it. Every caller gets the same one, so none may change it.
    """
    name = f"{derive.__module__}.{derive.__qualname__}"

    @wraps(derive)
    def cached(value: V) -> T:
        kept: dict[str, T] = value.__dict__
        if name not in kept:
            kept[name] = derive(value)
        return kept[name]

    return cached
