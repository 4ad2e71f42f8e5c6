"""Starts the engine, the JavaScript process that runs the games, and calls its functions.

Each Python process has one engine, which starts when it is first needed. src/bridge/requests.ts is the other side.
A `Channel` sends requests and reads replies over a pair of pipes. A `Handle` refers, by its number, to an object that
stays in the engine.
"""

import atexit
import os
import secrets
import select
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

from ._channel import Channel, Handle
from ._errors import EngineError, InputError

_SCRIPT = Path(__file__).with_name("engine.mjs")
_BUSY_WAIT_SECONDS = 0.0005
_MAX_WAITS_TO_SKIP = 4095
_SHUTDOWN_SECONDS = 0.5
_DENO_MISSING = (
    "Ghostlight's engine runs on Deno, which is missing or cannot start here: run `pip install deno~=2.9.0`."
)
# The engine is a single file. These flags keep Deno from reading the configuration of any project around it.
_DENO_FLAGS = ["--allow-all", "--no-config", "--no-lock", "--no-remote", "--no-code-cache", "--quiet"]
_DENO_VARIABLES = {"DENO_NO_UPDATE_CHECK": "1", "DENO_NO_PACKAGE_JSON": "1"}


def _command() -> list[str]:
    """A pip install comes with Deno. The copy inside the npm package has none, and is told which Node to use."""
    with suppress(ImportError, FileNotFoundError):
        from deno import find_deno_bin

        return [find_deno_bin(), "run", *_DENO_FLAGS, str(_SCRIPT)]
    node = shutil.which(os.environ.get("GHOSTLIGHT_NODE", "node"))
    if node is None:
        raise EngineError(_DENO_MISSING)
    return [node, str(_SCRIPT)]


class Engine(Channel):
    """The engine's process, and the pipes to it."""

    def __init__(self) -> None:
        # In its own session or group, the engine gets no Ctrl-C. It ends when its input closes, however Python exits.
        self.process = subprocess.Popen(
            _command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _DENO_VARIABLES,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        super().__init__(cast(IO[bytes], self.process.stdout), cast(IO[bytes], self.process.stdin))
        if sys.platform != "win32":
            replies = select.poll()
            replies.register(self.reader, select.POLLIN)
            self._has_reply = replies.poll
        #: How many busy waits are skipped after one in which no reply came.
        self._backoff = 0
        self._waits_to_skip = 0
        self.owner = os.getpid()
        self._is_mid_exchange = False
        try:
            self.ask({"request": "echo"})
        except EngineError:
            self.close()
            raise EngineError(_DENO_MISSING) from None

    def exchange(self, line: bytes, prepare: Callable[[], None] | None = None) -> Any:
        """Sends a line and returns the reply.

        `prepare` is called just before, when the engine is known to be ours and idle, so it may write to shared memory.
        """
        if self.owner != os.getpid():
            raise EngineError("This game belongs to the process that made it. After a fork, make a new one.")
        if self._is_mid_exchange:
            self._skip_broken_exchange()
        if prepare:
            prepare()
        self._is_mid_exchange = True
        reply = super().exchange(line)
        self._is_mid_exchange = False
        return reply

    def receive(self) -> Any:
        if self._waits_to_skip > 0:
            self._waits_to_skip -= 1
        elif sys.platform != "win32":
            self._busy_wait()
        return super().receive()

    def _busy_wait(self) -> None:
        """Polls for the reply for a moment, as most replies come sooner than a sleeping processor core wakes up.

        If none comes, the engine is busy or needs this very core, so each failure makes the next busy wait rarer.
        """
        until = time.perf_counter() + _BUSY_WAIT_SECONDS
        while time.perf_counter() < until:
            if self._has_reply(0):
                self._backoff //= 2
                return
        self._backoff = min(2 * self._backoff + 1, _MAX_WAITS_TO_SKIP)
        self._waits_to_skip = self._backoff

    def _skip_broken_exchange(self) -> None:
        """Skips what is left of an exchange that Ctrl-C broke off, by reading until the engine echoes a new token."""
        token = secrets.token_hex(16)
        self._write(b"\n")
        self.send({"request": "echo", "token": token})
        while token.encode() not in (line := self.reader.readline()):
            if not line:
                raise self.stopped_error()

    def close(self) -> None:
        for pipe in (self.writer, self.reader):
            with suppress(OSError):
                pipe.close()
        # The engine gets a moment to end by itself, so that it removes any file of shared memory that is left.
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_SHUTDOWN_SECONDS)
        self.process.kill()
        self.process.wait()

    def disown(self) -> None:
        """Closes a forked child's copies of the pipes, which would keep the engine alive after its owner."""
        with open(os.devnull, "r+b") as nothing:
            for pipe in (self.writer, self.reader):
                os.dup2(nothing.fileno(), pipe.fileno())
        self.lock = threading.RLock()
        # To the child the engine now looks ended, so the child never kills it, and starts its own when it needs one.
        self.process.returncode = 0


_engine: Engine | None = None
_start_lock = threading.Lock()


def engine() -> Engine:
    """The running engine. A new one is started if there is none, or if the last one has stopped."""
    global _engine
    with _start_lock:
        if _engine is None or _engine.process.poll() is not None:
            _close()
            _engine = Engine()
        return _engine


@atexit.register
def _close() -> None:
    global _engine
    if _engine is not None:
        _engine.close()
    _engine = None


def _after_fork() -> None:
    global _start_lock
    _start_lock = threading.Lock()
    if _engine is not None:
        _engine.disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def _request(on: Handle | None, name: str, args: Sequence[Any], **more: Any) -> tuple[Channel, Any]:
    channel = on.channel if on else engine()

    def sendable(value: Any) -> Any:
        if isinstance(value, Handle):
            if value.channel is not channel:
                raise EngineError("That was made by an engine that has stopped, or in another process. Make it again.")
            # The engine reads {"$": number} as the object that it keeps under that number.
            return {"$": value.number}
        return {key: sendable(part) for key, part in value.items()} if type(value) is dict else value

    request = {"request": "call", "name": name, "args": [sendable(value) for value in args], **more}
    if on:
        request["on"] = on.number
    return channel, channel.ask(request)


def call(on: Handle | None, name: str, *args: Any) -> Any:
    """Calls a method of something in the engine or, with None, a function of its library."""
    _, reply = _request(on, name, args)
    return reply if type(reply) is bytes else reply["value"]


def call_and_read(on: Handle, name: str, *args: Any, read: Sequence[str]) -> tuple[Any, list[Any]]:
    """Like `call`, and also returns the fields in `read` as they are after the call."""
    _, reply = _request(on, name, args, read=read)
    return reply["value"], reply["fields"]


def call_and_keep(on: Handle | None, name: str, *args: Any, read: Sequence[str] = ()) -> tuple[Handle, list[Any]]:
    """Like `call`, but the result stays in the engine. Returns a handle on it, and its fields in `read`."""
    channel, reply = _request(on, name, args, keep=True, read=read)
    return Handle(channel, reply["value"]), reply["fields"]


def step_arena(arena: Handle, actions: str, prepare: Callable[[], None] | None = None) -> bytes:
    """Steps an arena (a group of games) by a short request that needs no JSON, as this is the commonest request.

    `actions` has a space before each action. It is empty if `prepare` writes the actions into shared memory.
    """
    channel = cast(Engine, arena.channel)
    with channel.lock:
        reply = channel.exchange(f"{arena.number}{actions}\n".encode(), prepare)
    if type(reply) is not bytes:
        raise InputError(**reply["error"])
    return reply
