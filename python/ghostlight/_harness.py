"""Calls a student's Python for the checker. It stands alone, and its twin is src/course/projects/harness.ts."""

import _thread
import io
import json
import math
import os
import random
import re
import sys
import threading
import traceback
from collections.abc import Iterable, Mapping
from types import ModuleType, SimpleNamespace
from typing import Any

_SHOWN_CHARACTERS = 1000
_CODES = {NotImplementedError: "unwritten", KeyboardInterrupt: "time", MemoryError: "memory", SystemExit: "exit"}


class Stop(BaseException):
    """Raised through the student's code, with a code and a detail, so that its traceback names the line."""


class Chance(random.Random):
    def __call__(self) -> float:
        return self.random()


class Printout(io.TextIOBase):
    def __init__(self, limit: int) -> None:
        self.start = ""
        self.room = limit

    def write(self, text: str) -> int:
        self.start += text[: _SHOWN_CHARACTERS - len(self.start)]
        self.room -= len(text)
        if self.room < 0:
            raise Stop("flood", "")
        return len(text)


def _snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", name)


def _plain(value: Any) -> Any:
    value = value.tolist() if hasattr(value, "tolist") else value
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(part) for key, part in value.items()}
    return [_plain(part) for part in value] if isinstance(value, Iterable) else repr(value)


def _search(problem: Any, most_states: int) -> dict[str, Any]:
    seen = {problem.start}
    queue: list[tuple[Any, list[Any]]] = [(problem.start, [])]
    for state, moves in queue:
        if problem.is_goal(state):
            return {"moves": moves, "states": len(seen)}
        if len(seen) > most_states:
            break
        for move, after, *_ in problem.successors(state):
            if after not in seen:
                queue.append((after, [*moves, move]))
            seen.add(after)
    return {"moves": None, "states": len(seen)}


class Harness:
    def __init__(self) -> None:
        self._module = sys.modules["student"] = ModuleType("student")
        self._file = ""
        self._common: list[Any] = []
        self._limits: dict[str, int] = {}
        self._log: list[tuple[Any, str]] = []

    def answer(self, line: str) -> str:
        """The first request brings the file, and the limits."""
        request = json.loads(line)
        self._limits = request.get("limits", self._limits)
        self._log = []
        printout = Printout(self._limits["printedCharacters"])
        sys.stdout = sys.stderr = printout
        try:
            reply = self._load(request) if "source" in request else self._call(request)
        except BaseException as error:
            # First let go of whatever filled the memory.
            traceback.clear_frames(error.__traceback__)
            reply = {"fault": self._fault_of(error)}
        finally:
            sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        return json.dumps({**reply, "log": self._log, "printed": printout.start})

    def _load(self, request: dict[str, Any]) -> dict[str, Any]:
        self._file = request["file"]
        exec(compile(request["source"], self._file, "exec"), self._module.__dict__)
        return {}

    def _call(self, request: dict[str, Any]) -> dict[str, Any]:
        solve = getattr(self._module, _snake_case(request["name"]), None)
        if not callable(solve):
            raise Stop("missing", "")
        if not request.get("keepsCommon"):
            self._common = [self._build(part) for part in request.get("common", [])]
        values = [solve(*map(self._build, args), *self._common) for args in request["calls"]]
        if "explore" in request:
            values = [_search(problem, request["explore"]) for problem in values]
        return {"values": _plain(values)}

    def _build(self, data: Any, name: str = "A function") -> Any:
        if isinstance(data, list):
            return [tuple(self._build(part)) if isinstance(part, list) else self._build(part) for part in data]
        if not isinstance(data, dict):
            return data
        if "$" not in data:
            return SimpleNamespace(**{_snake_case(key): self._build(part, key) for key, part in data.items()})
        if data["$"] == "chance":
            return Chance(data["seed"])
        entries = data["entries"]
        if data["$"] == "dictionary":
            return dict(entries)

        def look_up(*args: Any) -> Any:
            key = ",".join(map(str, args))
            if key not in entries:
                raise Stop("lookup", f"{name}({key[:80]})")
            if "log" in data:
                self._log.append((data["log"], key))
                if len(self._log) > self._limits["loggedCalls"]:
                    raise Stop("endless", "")
            return self._build(entries[key])

        return look_up

    def _fault_of(self, error: BaseException) -> dict[str, Any]:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self._file]
        detail = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError) and error.lineno:
            lines, detail = [error.lineno], f"{type(error).__name__}: {error.msg}"
        code, detail = error.args if isinstance(error, Stop) else (_CODES.get(type(error), "threw"), detail)
        return {"code": code, "detail": detail, **({"line": lines[-1]} if lines else {})}


def _serve(seconds: float, megabytes: int) -> None:
    requests, replies = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w")
    for number in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), number)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20,) * 2)
    harness = Harness()
    for line in requests:
        timer = threading.Timer(seconds, _thread.interrupt_main)
        timer.start()
        reply = harness.answer(line)
        timer.cancel()
        print(reply, file=replies, flush=True)


if __name__ == "__main__":
    _serve(float(sys.argv[1]), int(sys.argv[2]))
