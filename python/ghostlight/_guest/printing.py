"""Captures what a user's code prints. The process's real standard output cannot be used, as it carries the replies to
the program that started it.
"""

import codecs
import io
import sys
from collections.abc import Callable
from typing import Any

from .faults import Stop

_SHOWN_CHARACTERS = 1000


class _Sink(io.RawIOBase):
    def __init__(self, write_text: Callable[[str], None]) -> None:
        self._write_text = write_text
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: Any) -> int:
        self._write_text(self._decoder.decode(data))
        return len(data)


def print_to(write_text: Callable[[str], None]) -> None:
    """Replaces `sys.stdout` and `sys.stderr` with real text streams, which have `buffer`, `reconfigure` and all."""
    for name in ("stdout", "stderr"):
        sink: Any = _Sink(write_text)
        stream = io.TextIOWrapper(sink, encoding="utf-8", errors="replace", newline="\n", write_through=True)
        setattr(sys, name, stream)
        # This reference keeps the stream open when code wraps its `buffer` in a new `sys.stdout`.
        setattr(sys, f"__{name}__", stream)


class Printout:
    """Keeps the start of what is printed during one request, and stops code that prints over `limit` characters."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._start = ""
        self._length = 0

    def write(self, text: str) -> None:
        self._start += text[: _SHOWN_CHARACTERS - len(self._start)]
        self._length += len(text)
        if self._length > self._limit:
            # Stop is an exception that ends the user's code, and "flood" is the error code for printing too much.
            raise Stop("flood")

    def take(self) -> str:
        start = self._start
        self._start = ""
        self._length = 0
        return start
