"""Answers the host's messages inside a Python guest. A guest is a process or worker that runs other people's code for
its host, the program that started it. A span is the handling of one message. src/guests/inside/serve.ts does the
same for JavaScript.
"""

import importlib.util
import json
import os
import pkgutil
import sys
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from types import ModuleType
from typing import Any, Protocol

from .._channel import Channel
from .._data import decode, encode
from .._errors import InputError
from .calls import Caller
from .faults import Fault, Stop, UserCode
from .play import Player
from .printing import Printout, print_to
from .seeding import SharedGenerators


class Watchdog(Protocol):
    """Holds the code to its limits, one span at a time."""

    def start(self, seconds: float) -> None: ...

    def stop(self) -> float:
        """Ends the span, and returns the seconds that it took."""

    def breach(self) -> Fault | None:
        """The limit that the latest span has passed, if any."""


class Server:
    """Loads the user's file at `path` on the message "load", and has that code answer each later question.

    A failure of that code is reported as a `Fault`: a dictionary whose "code" names the kind, such as "memory".
    """

    def __init__(self, path: str, code: UserCode, channel: Channel, watchdog: Watchdog, print_limit: int | None):
        self._path = path
        self._user_code = code
        self._channel = channel
        self._watchdog = watchdog
        self._generators = SharedGenerators()
        self._answer: Callable[[Any], Any] = lambda question: None
        # A bot reads its observations by attribute. Other questions can be large, and plain JSON is read faster.
        self._decode: Callable[[bytes], Any] = json.loads
        self._printout = Printout(print_limit or 0)
        if print_limit is not None:
            print_to(self._printout.write)

    def reply(self, line: bytes) -> bytes:
        """Answers one of the host's lines with a line."""
        message = self._decode(line)
        if "seed" in message:
            self._generators.seed(message["seed"])
        answer = b"null"
        fault: Fault | None = None
        self._watchdog.start(message["seconds"])
        try:
            if message["type"] == "load":
                self._load(message)
            else:
                answer = _as_json(self._answer(message["question"]))
        except BaseException as error:
            fault = self._user_code.fault_of(error)
        other_fields: dict[str, Any] = {"seconds": self._watchdog.stop(), "printed": self._printout.take()}

        # Code that has caught the exception that was meant to stop it has still passed its limit.
        if breach := self._watchdog.breach():
            fault = {"stack": fault["stack"] if fault else [], **breach}
        if fault:
            # `isLast` tells the host that this guest cannot go on.
            other_fields |= {"fault": fault, "isLast": fault["code"] == "memory"}
        return b'{"answer":' + answer + b"," + encode(other_fields)[1:]

    def _load(self, message: dict[str, Any]) -> None:
        if self._user_code.folder:
            _prefer_helper_files(self._path)
        # Nobody is there to use a debugger, so a `breakpoint()` that was left in the code does nothing.
        sys.breakpointhook = lambda *args, **options: None
        module = _import_file(self._path)
        # The file is either a bot that plays games, or a student's project whose functions are called to test them.
        if message["service"] == "play":
            self._answer = Player(module, self._channel).answer
            self._decode = decode
        else:
            # Code that calls the functions that it is given more often than this is taken to loop for ever.
            max_logged_calls = message["settings"]["mostLoggedCalls"]
            self._answer = Caller(module, max_logged_calls).answer


def _as_json(answer: Any) -> bytes:
    try:
        return encode(answer).rstrip()
    except InputError as error:
        # `Stop` becomes a fault, and "misshapen" is the kind for a value of the wrong shape.
        raise Stop("misshapen", f"The bot's answer cannot be sent. {error}") from None


def _prefer_helper_files(main_path: str) -> None:
    """A helper such as queue.py hides the standard module of that name, as it does when Python runs the main file.

    Otherwise the outcome would depend on which standard modules this guest happens to have imported already.
    """
    folder, main_file = os.path.split(main_path)
    for _, name, _ in pkgutil.iter_modules([folder]):
        if name in sys.stdlib_module_names and f"{name}.py" != main_file:
            sys.modules.pop(name, None)


def _import_file(path: str) -> ModuleType:
    """Runs the file as Python would import it, with its folder on the path."""
    sys.path.insert(0, os.path.dirname(path))
    sys.argv = [path]
    # The module gets its own name, so that what it defines can be pickled, unless another module has that name.
    name = os.path.splitext(os.path.basename(path))[0]
    loader = SourceFileLoader(f"{name}_bot" if name in sys.modules else name, path)
    spec = importlib.util.spec_from_file_location(loader.name, path, loader=loader)
    assert spec is not None
    module = importlib.util.module_from_spec(spec)
    sys.modules[loader.name] = module
    loader.exec_module(module)
    return module
