"""Runs a guest on the machine's own Python. A guest is a process or worker that runs other people's code for its host,
the program that started it. A watchdog thread limits the time of each span, which is the handling of one message.
"""

import binascii
import contextlib
import json
import os
import platform
import sys
import threading
import time
import traceback
from typing import Any

from .._channel import Channel
from .faults import Fault, UserCode
from .serve import Server

# As in src/cli/guests/watchdog.ts, the watchdog looks this often. A gap over the maximum means a suspended process.
_LOOK_SECONDS = 0.01
_MAX_LOOK_SECONDS = 0.1
# Code counts as blocked during each window in which it used less than this share of one processor.
_WINDOW_SECONDS = 0.25
_MIN_BUSY_SHARE = 0.05


class _HostChannel(Channel):
    """Knows when the code is waiting for the host to answer a request, which is no sign that it has blocked."""

    is_waiting = False

    def exchange(self, line: bytes) -> Any:
        self.is_waiting = True
        try:
            return super().exchange(line)
        finally:
            self.is_waiting = False


class _ThreadWatchdog:
    """Watches the main thread from another, which can see the line that it is on, and ends the process."""

    def __init__(self, channel: _HostChannel, code: UserCode) -> None:
        self._channel = channel
        self._code = code
        #: A token that stands for the present span, or None between spans.
        self._span: object = None
        #: The seconds that the span is allowed, and the seconds of processor time that it has used.
        self._limit = 0.0
        self._used = 0.0
        self._main_thread = threading.get_ident()
        threading.Thread(target=self._watch, daemon=True).start()

    def start(self, seconds: float) -> None:
        self._limit = seconds
        self._used = 0.0
        self._span = object()

    def stop(self) -> float:
        with self._channel.lock:
            self._span = None
        return self._used

    def breach(self) -> Fault | None:
        """The limit that the latest span has passed. There is none to report, as passing one ends the process."""
        return None

    def _watch(self) -> None:
        watched = None
        blocked = window = busy_in_window = 0.0
        while True:
            clock_before = time.monotonic()
            processor_before = time.process_time()
            time.sleep(_LOOK_SECONDS)
            if self._span is None or self._span is not watched:
                watched = self._span
                blocked = window = busy_in_window = 0.0
                continue
            passed = time.monotonic() - clock_before
            busy = min(time.process_time() - processor_before, passed)
            self._used += busy
            busy_in_window += busy
            window += 0 if self._channel.is_waiting else min(passed, _MAX_LOOK_SECONDS)
            if window >= _WINDOW_SECONDS:
                blocked += window if busy_in_window < _MIN_BUSY_SHARE * window else 0
                window = busy_in_window = 0.0
            if self._used > self._limit:
                self._end(watched, {"code": "timeout"})
            if blocked > self._limit:
                # A busy machine can look the same as blocked code, so this fault is marked as uncertain.
                self._end(watched, {"code": "timeout", "isUncertain": True})

    def _end(self, span: object, fault: Fault) -> None:
        stack = self._code.stack_of(traceback.walk_stack(sys._current_frames()[self._main_thread]))
        with self._channel.lock:
            if self._span is span:
                self._channel.send({"fault": {**fault, "stack": stack}, "isLast": True})
                os._exit(1)


def _take_over_pipes() -> _HostChannel:
    """From here on `print` goes to standard error, and `input` finds nothing."""
    channel = _HostChannel(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return channel


def _unpack(files: dict[str, str], folder: str) -> str:
    """Writes the code's files, works in their folder, and returns its true path."""
    os.makedirs(folder, 0o700, exist_ok=True)
    os.chdir(folder)
    for path, content in files.items():
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "wb") as file:
            file.write(binascii.a2b_base64(content))
    return os.getcwd()


def _limit_memory(megabytes: int) -> None:
    if sys.platform == "linux":
        import resource

        # This fails under a limit that is lower already.
        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)


def main() -> None:
    channel = _take_over_pipes()
    # The host's first message has the code to run and its limits.
    hello = json.loads(channel.reader.readline())
    folder = _unpack(hello["files"], hello["folder"]) if "files" in hello else None
    code = UserCode(folder, is_confined=False)
    watchdog = _ThreadWatchdog(channel, code)
    if "megabytes" in hello:
        _limit_memory(hello["megabytes"])
    server = Server(os.path.abspath(hello["main"]), code, channel, watchdog, hello.get("printLimit"))
    channel.send({"answer": f"Python {platform.python_version()}"})
    for line in channel.reader:
        reply = server.reply(line)
        channel.writer.write(reply)
        channel.writer.flush()
