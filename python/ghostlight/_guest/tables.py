"""Caches the functions that a student's code is given, such as a maze's distances. Students call them millions of
times, and that counts against their time limit.
"""

from collections.abc import Callable
from typing import Any


def _is_frozen(value: Any) -> bool:
    """Whether a value is immutable all the way down, so that it is safe to share between calls."""
    if isinstance(value, tuple):
        return all(map(_is_frozen, value))
    return value is None or isinstance(value, str | int | float)


def remembering(look_up: Callable[..., Any]) -> Callable[..., Any]:
    """Builds an answer only once, if it is a frozen value or a list of them. Each call still gets a list of its own."""
    known: dict[tuple[Any, ...], Any] = {}

    def answer_for(*args: Any) -> Any:
        try:
            answer = known.get(args)
        except TypeError:
            # An argument such as a list cannot be a key.
            answer = None
        if answer is None:
            answer = look_up(*args)
            parts = tuple(answer) if isinstance(answer, list) else answer
            if _is_frozen(args) and _is_frozen(parts):
                known[args] = answer
        return answer.copy() if type(answer) is list else answer

    return answer_for
