"""Runs a variant, which is an edited copy of a student's main file, for a quiz on that code. The copy may log a
variable at a numbered site, which is a place in the code. src/guests/services/variant.ts does the same for
JavaScript.
"""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any

#: A logged value is shown only if it has at most this many parts, counting itself and all the items in it.
_MAX_PARTS = 60


class _CannotShowError(Exception):
    pass


class _ReversedSet(set[Any]):
    """A set that lists its items backward. So do the sets that are made from it."""

    def __iter__(self) -> Iterator[Any]:
        yield from reversed(list(super().__iter__()))

    def pop(self) -> Any:
        for item in self:
            self.remove(item)
            return item
        raise KeyError("pop from an empty set")


def _keeping_reversed(name: str) -> Callable[..., Any]:
    def method(*sets: Any) -> Any:
        result = getattr(set, name)(*sets)
        return result if result is NotImplemented else _ReversedSet(result)

    return method


for _name in ("__or__", "__and__", "__sub__", "__xor__", "copy", "union", "intersection", "difference"):
    setattr(_ReversedSet, _name, _keeping_reversed(_name))


def load_variant(main: ModuleType, variant: dict[str, Any], log: Callable[[int, str], None]) -> ModuleType:
    """Runs `variant["source"]` as a new module, whose calls of `_quiz_note` give `log` a site and a value's text.

    Site 0 logs no value. `variant["reversesSets"]` reveals code whose answer depends on the order of a set.
    """

    def note(site: int, value: Any = None) -> Any:
        log(site, _value_text(value) if site else "")
        return value

    module = ModuleType(main.__name__)
    vars(module).update(__file__=main.__file__, _quiz_note=note)
    if variant.get("reversesSets"):
        vars(module).update(set=_ReversedSet)
    exec(_compiled(variant["source"], main.__file__), vars(module))
    return module


@lru_cache(maxsize=4)
def _compiled(source: str, path: str) -> CodeType:
    return compile(source, path, "exec")


def _value_text(whole: Any) -> str:
    """A value as a student would write it. The text is empty if the value is large, or is not plain data."""
    parts_left = _MAX_PARTS

    def listed(items: Iterable[Any]) -> str:
        return ", ".join(map(text_of, items))

    def text_of(value: Any) -> str:
        nonlocal parts_left
        parts_left -= 1
        if parts_left < 0:
            raise _CannotShowError
        value = value.tolist() if type(value).__module__ == "numpy" and hasattr(value, "tolist") else value
        if isinstance(value, str):
            return json.dumps(value)
        if value is None or isinstance(value, int | float):
            return str(value)
        if isinstance(value, list | deque):
            return f"[{listed(value)}]"
        if isinstance(value, tuple):
            return f"({listed(value)},)" if len(value) == 1 else f"({listed(value)})"
        if isinstance(value, set | frozenset):
            return "{" + ", ".join(sorted(map(text_of, value))) + "}"
        if isinstance(value, dict):
            return "{" + ", ".join(f"{text_of(key)}: {text_of(part)}" for key, part in value.items()) + "}"
        raise _CannotShowError

    try:
        return text_of(whole)
    except (_CannotShowError, ValueError):
        # Python refuses to write a number of thousands of digits, with a ValueError.
        return ""
