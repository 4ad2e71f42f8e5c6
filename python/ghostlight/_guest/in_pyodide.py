"""Runs a guest in Pyodide, the sandbox's Python. A guest is a process or worker that runs other people's code for its
host, the program that started it. Here the game engine and the watchdog, which enforces the limits, are JavaScript
in the same thread.
"""

import io
import json
import os
import signal
import sys
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any

from .. import _engine
from .._channel import Channel
from .._data import decode
from .faults import Fault, Stop, UserCode
from .printing import print_to
from .serve import Server


class _CallChannel(Channel):
    """Sends each request, a line of JSON, by calling a JavaScript function instead of writing to a pipe."""

    def __init__(self, ask: Callable[[str], str]) -> None:
        super().__init__(io.BytesIO(), io.BytesIO())
        self._ask = ask

    def exchange(self, line: bytes) -> Any:
        return decode(self._ask(line.decode().rstrip()).encode())


class _HostWatchdog:
    """JavaScript counts the time, and sends SIGINT for as long as a limit is passed."""

    def __init__(self, host: Any, code: UserCode) -> None:
        self.start = host.start
        self.stop = host.stop
        self._breach = host.breach
        self._code = code
        self._stack: list[dict[str, Any]] = []
        signal.signal(signal.SIGINT, self._interrupt)

    def breach(self) -> Fault | None:
        """The limit that was passed, if any, with the calls that the user's code was in at the time."""
        fault = json.loads(self._breach())
        stack, self._stack = self._stack, []
        return fault and {**fault, "stack": stack}

    def _interrupt(self, _number: int, frame: FrameType | None) -> None:
        """Stops the user's code, but never ours, which has yet to report the fault."""
        stack = self._code.stack_of(traceback.walk_stack(frame))
        if stack:
            self._stack = self._stack or stack
            raise Stop("timeout")


def connect(settings_json: str, host: Any) -> Callable[[str], str]:
    """Returns a function that takes each of the host's messages, as a line of JSON, and returns the reply.

    `host` holds JavaScript functions, made in src/guests/confined/python.ts. `ask_library` serves the calls of the
    `ghostlight` package, and `ask_model` serves the forward model, the copy of the game in which a bot tries moves.
    """
    settings = json.loads(settings_json)
    folder = settings["folder"]
    os.chdir(folder)
    # The host unpacks any Python packages (wheels) that it sends into this folder.
    sys.path.append("/opt/wheels")
    print_to(host.print)
    library: Any = _CallChannel(host.ask_library)
    _engine.engine = lambda: library
    # Confined code is code that runs in the sandbox.
    code = UserCode(folder, is_confined=True)
    path = os.path.join(folder, settings["main"])
    server = Server(path, code, _CallChannel(host.ask_model), _HostWatchdog(host, code), settings.get("printLimit"))
    return lambda line: server.reply(line.encode()).decode().rstrip()
