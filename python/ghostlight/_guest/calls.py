"""Calls a student's function for the project checker. A function that the student is given arrives as a table of its
results by arguments, and calls to a table can be logged. A special argument is a dictionary whose "$" names
something that JSON cannot hold, such as a table. src/guests/services/calls.ts does the same job for JavaScript, and
explains each field of a request and each kind of special argument.

A `Stop` ends the student's code with a fault: their function is "missing", a "lookup" in a table has no result, or the
calls seem "endless".
"""

import json
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass
from functools import cache
from types import ModuleType, SimpleNamespace
from typing import Any

from .faults import Stop
from .play import SeededRandom
from .tables import remembering
from .variant import load_variant
from .world import World


@cache
def _snake_case(name: str) -> str:
    """The name of a class begins with a capital, and is the same in both languages."""
    return name if name[:1].isupper() else re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", name)


def _key_of(value: Any) -> str:
    """A table's key, as JavaScript's `join` writes it."""
    if isinstance(value, list | tuple):
        return ",".join(map(_key_of, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _plain(value: Any) -> Any:
    """Turns a student's value into one that JSON can hold."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, SimpleNamespace) or (is_dataclass(value) and hasattr(value, "__dict__")):
        value = vars(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(part) for key, part in value.items()}
    return [_plain(part) for part in value] if isinstance(value, Iterable) else repr(value)


def _list_states(problem: Any, max_states: int, has_heuristic: bool) -> dict[str, Any]:
    """Lists the states of a student's search problem, breadth first, until more than `max_states` have been found.

    A successor names its state by its place in the list. Goals are not expanded.
    """
    found = [problem.start]
    numbers = {problem.start: 0}
    states = []
    for state in found:
        is_goal = bool(problem.is_goal(state))
        if not is_goal and len(found) > max_states:
            break
        estimate = problem.heuristic(state) if has_heuristic else None
        successors = []
        for move, after, *rest in [] if is_goal else problem.successors(state):
            if after not in numbers:
                numbers[after] = len(found)
                found.append(after)
            successors.append((move, numbers[after], rest[0] if rest else None))
        states.append({"isGoal": is_goal, "estimate": estimate, "successors": successors})
    return {"states": states, "count": len(found)}


class Caller:
    """Answers the checker's requests. A request names one function, and lists the arguments of several calls to it."""

    def __init__(self, module: ModuleType, most_logged_calls: int) -> None:
        self._main = module
        #: The main file, or the edited copy of it (the variant) that the present request brings.
        self._module = module
        self._usual_most_logged_calls = most_logged_calls
        self._most_logged_calls = most_logged_calls
        #: Results that later requests refer to by name, such as an agent whose methods they call.
        self._kept: dict[str, Any] = {}
        #: Data that is sent once, and then passed by name.
        self._stored: dict[str, Any] = {}
        #: The arguments that follow those of every call.
        self._common: list[Any] = []
        #: The logged calls, each as a label and its arguments. Too many of them are taken for an endless loop.
        self._log: list[tuple[Any, str]] = []

    def answer(self, requests: list[dict[str, Any]]) -> dict[str, Any]:
        self._log = []
        values = [value for request in requests for value in self._call(request)]
        return {"values": _plain(values), "log": self._log}

    def _call(self, request: dict[str, Any]) -> list[Any]:
        self._most_logged_calls = request.get("mostLoggedCalls", self._usual_most_logged_calls)
        self._module = load_variant(self._main, request["variant"], self._note) if "variant" in request else self._main
        student_function = self._function_called(request["name"], request.get("on"))
        self._stored.update(request.get("store", {}))
        if not request.get("keepsCommon"):
            self._common = [self._build(part) for part in request.get("common", [])]
        values = [student_function(*map(self._build, args), *self._common) for args in request["calls"]]
        if "keep" in request:
            self._kept[request["keep"]] = values[-1]
            return [None] * len(values)
        # The results are search problems, and "explore" limits how many of their states are listed.
        if "explore" in request:
            return [_list_states(problem, request["explore"], request.get("hasHeuristic", False)) for problem in values]
        return values

    def _function_called(self, name: str, on: str | None) -> Any:
        """The student's function of that name or, with `on`, the method of the object that is kept under `on`."""
        owner = self._module if on is None else self._kept.get(on)
        found = getattr(owner, _snake_case(name), None)
        if not callable(found):
            raise Stop("missing", name)
        return found

    def _build(self, data: Any, name: str = "A function") -> Any:
        """Turns JSON into an argument for the student's code. `name` is what an error message calls a table."""
        if isinstance(data, list):
            return [tuple(self._build(part)) if isinstance(part, list) else self._build(part) for part in data]
        if not isinstance(data, dict):
            return data
        if "$" in data:
            return self._build_special(data, name)
        return SimpleNamespace(**{_snake_case(key): self._build(part, key) for key, part in data.items()})

    def _build_special(self, data: dict[str, Any], name: str) -> Any:
        kind = data["$"]
        if kind == "table":

            def look_up(*args: Any) -> Any:
                return self._look_up(data, name, _key_of(args))

            return look_up if "log" in data else remembering(look_up)
        if kind == "stored":
            stored = self._stored[data["name"]]
            return self._build(stored[data["index"]] if "index" in data else stored, name)
        if kind == "dictionary":
            return {key: self._build(part, key) for key, part in data["entries"].items()}
        if kind == "verbatim":
            return json.loads(json.dumps(data["data"]))
        # An environment for reinforcement learning, with `reset` and `step`.
        if kind == "world":
            return World(data["rules"], SeededRandom(data["seed"]).random, self._note)
        # The only kind left is "chance", a source of random numbers.
        return SeededRandom(data["seed"])

    def _look_up(self, table: dict[str, Any], name: str, key: str) -> Any:
        if key not in table["entries"]:
            raise Stop("lookup", f"{name}({key[:80]})")
        if "log" in table:
            self._note(table["log"], key)
        return self._build(table["entries"][key])

    def _note(self, label: Any, key: str) -> None:
        self._log.append((label, key))
        if len(self._log) > self._most_logged_calls:
            raise Stop("endless")
