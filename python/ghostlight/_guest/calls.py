"""The service `calls`: it calls a student's function on data and tables. Its twin is src/guests/services/calls.ts."""

import math
import re
from collections.abc import Iterable, Mapping
from types import ModuleType, SimpleNamespace
from typing import Any

from .faults import Stop
from .play import SeededRandom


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


class Caller:
    def __init__(self, module: ModuleType, most_logged_calls: int) -> None:
        self._module = module
        self._most_logged_calls = most_logged_calls
        self._common: list[Any] = []
        self._log: list[tuple[Any, str]] = []

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        self._log = []
        solve = getattr(self._module, _snake_case(request["name"]), None)
        if not callable(solve):
            raise Stop("missing")
        if not request.get("keepsCommon"):
            self._common = [self._build(part) for part in request.get("common", [])]
        values = [solve(*map(self._build, args), *self._common) for args in request["calls"]]
        if "explore" in request:
            values = [_search(problem, request["explore"]) for problem in values]
        return {"values": _plain(values), "log": self._log}

    def _build(self, data: Any, name: str = "A function") -> Any:
        if isinstance(data, list):
            return [tuple(self._build(part)) if isinstance(part, list) else self._build(part) for part in data]
        if not isinstance(data, dict):
            return data
        if "$" not in data:
            return SimpleNamespace(**{_snake_case(key): self._build(part, key) for key, part in data.items()})
        if data["$"] == "chance":
            return SeededRandom(data["seed"])
        entries = data["entries"]
        if data["$"] == "dictionary":
            return dict(entries)

        def look_up(*args: Any) -> Any:
            key = ",".join(map(str, args))
            if key not in entries:
                raise Stop("lookup", f"{name}({key[:80]})")
            if "log" in data:
                self._log.append((data["log"], key))
                if len(self._log) > self._most_logged_calls:
                    raise Stop("endless")
            return self._build(entries[key])

        return look_up
