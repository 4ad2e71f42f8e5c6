"""The connection to the JavaScript engine, which runs the games, and handles on the objects that live there."""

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
        #: The numbers of handles that Python has dropped. The next request tells the engine to free them.
        self.released: list[int] = []
        #: Whether a `Model` (a copy of a game in which a bot tries moves) has been asked for a snapshot of its state.
        #: From then on, models fetch snapshots ahead of need.
        self.wants_snapshots = False

    def send(self, message: object) -> None:
        self._write(encode(message))

    def receive(self) -> Any:
        """Reads the next message: a line of JSON, or a line with a length that is followed by that many bytes."""
        line = self.reader.readline()
        if not line.endswith(b"\n"):
            raise self.stopped_error()
        if not line[:1].isdigit():
            return decode(line)
        data = self.reader.read(int(line))
        if len(data) < int(line):
            raise self.stopped_error()
        return data

    def ask(self, request: dict[str, Any]) -> Any:
        """Sends a request and returns the reply. A refusal from the engine is raised as an `InputError`."""
        with self.lock:
            # The garbage collector may add to the list at any moment, so only the entries counted here are removed.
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

    def stopped_error(self) -> EngineError:
        return EngineError("The engine has stopped, and the games that it held are gone. Start a new one.")

    def _write(self, line: bytes) -> None:
        try:
            self.writer.write(line)
            self.writer.flush()
        except (OSError, ValueError):
            raise self.stopped_error() from None


class Handle:
    """A reference, by number, to an object in the engine. The engine keeps the object as long as the handle lives."""

    __slots__ = ("channel", "number")

    def __init__(self, channel: Channel, number: int) -> None:
        self.channel = channel
        self.number = number

    def __del__(self) -> None:
        self.channel.released.append(self.number)

    def __reduce__(self) -> Any:
        raise TypeError("This lives in the engine, so it cannot be copied or pickled. Use clone() or record().")
