"""Encodes and decodes the JSON that passes between Python and the JavaScript engine, which runs the games."""

import json
import re
from functools import cache
from typing import Any

from ._errors import InputError


@cache
def camel_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])_([a-z])", lambda match: match[1].upper(), name)


class Data(dict[str, Any]):
    """An object from the engine. `data.dots_left`, `data["dots_left"]` and `data["dotsLeft"]` are the same field."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        if camel_case(name) not in self:
            raise AttributeError(f"There is no field {name!r}; the fields are {', '.join(self)}.")
        return self[camel_case(name)]

    def __missing__(self, name: str) -> Any:
        if not isinstance(name, str) or camel_case(name) == name:
            raise KeyError(name)
        return self[camel_case(name)]

    def __hash__(self) -> int:  # type: ignore[override]
        """Lets an action or a tile be a key in a dictionary."""
        return hash(frozenset(self.items()))


def _to_json_value(value: Any) -> Any:
    """Converts what `json` cannot write by itself, such as NumPy arrays and sets."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, set | frozenset | range):
        return list(value)
    raise TypeError(f"{type(value).__name__} is not plain data")


_encoder = json.JSONEncoder(default=_to_json_value, separators=(",", ":"))
_decoder = json.JSONDecoder(object_hook=Data)


def encode(message: object) -> bytes:
    try:
        return f"{_encoder.encode(message)}\n".encode()
    except (TypeError, ValueError) as error:
        raise InputError(f"The engine takes only numbers, text, lists and dictionaries: {error}.") from None


def decode(line: bytes) -> Any:
    return _decoder.decode(line.decode())
