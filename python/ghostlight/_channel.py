"""The connection to the engine, and handles on the objects that live there."""

import threading
from typing import IO, Any

from ._data import decode, encode
from ._errors import EngineError, InputError


class Channel:
    """Requests and replies over two pipes, a line of JSON each."""

    def __init__(self, reader: IO[bytes], writer: IO[bytes]) -> None:
        self.reader = reader
        self.writer = writer
        self.lock = threading.RLock()
        #: Handles that are no longer wanted. They go along with the next request.
        self.released: list[int] = []
        #: Whether a search has asked for a snapshot, after which they are fetched ahead too.
        self.wants_snapshots = False

    def send(self, message: object) -> None:
        self._write(encode(message))

    def receive(self) -> Any:
        """The next message, which may be bytes."""
        line = self.reader.readline()
        if not line.endswith(b"\n"):
            raise self.gone()
        if not line[:1].isdigit():
            return decode(line)
        data = self.reader.read(int(line))
        if len(data) < int(line):
            raise self.gone()
        return data

    def ask(self, request: dict[str, Any]) -> Any:
        with self.lock:
            count = len(self.released)
            line = encode({**request, "release": self.released[:count]} if count else request)
            del self.released[:count]
            reply = self.exchange(line)
        if type(reply) is not bytes and "error" in reply:
            raise InputError(**reply["error"])
        return reply

    def exchange(self, line: bytes) -> Any:
        self._write(line)
        return self.receive()

    def gone(self) -> EngineError:
        return EngineError("The engine has stopped, and the games that it held are gone. Start a new one.")

    def _write(self, line: bytes) -> None:
        try:
            self.writer.write(line)
            self.writer.flush()
        except (OSError, ValueError):
            raise self.gone() from None


class Handle:
    """Something that the other end keeps for as long as this object lives."""

    __slots__ = ("channel", "number")

    def __init__(self, channel: Channel, number: int) -> None:
        self.channel = channel
        self.number = number

    def __del__(self) -> None:
        self.channel.released.append(self.number)

    def __reduce__(self) -> Any:
        raise TypeError("This lives in the engine, so it cannot be copied or pickled. Use clone() or record().")
