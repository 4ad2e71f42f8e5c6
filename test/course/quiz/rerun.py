"""Makes a quiz's calls again on plain Python, with none of Ghostlight's code. sys.settrace watches variables."""

import json
import re
import sys
from collections.abc import Iterable, Mapping
from types import ModuleType, SimpleNamespace


def snake_case(name):
    return re.sub("([A-Z])", r"_\1", name).lower()


def build(data, calls, is_inner=False):
    if isinstance(data, list):
        items = [build(item, calls, True) for item in data]
        return tuple(items) if is_inner else items
    if not isinstance(data, dict):
        return data
    if data.get("$") == "verbatim":
        return data["data"]
    if data.get("$") == "dictionary":
        return dict(data["entries"])
    if data.get("$") != "table":
        return SimpleNamespace(**{snake_case(key): build(part, calls) for key, part in data.items()})

    def look_up(*args):
        key = ",".join(map(str, args))
        if "log" in data:
            calls.append([data["log"], key])
        return build(data["entries"][key], calls)

    return look_up


def plain(value):
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(part) for key, part in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [plain(part) for part in value]
    return str(value) if value in (float("inf"), float("-inf")) else value


def watcher(watched, seen):
    """A line has finished when its frame moves to another line, or returns."""

    def on_call(frame, _event, _arg):
        if frame.f_code.co_filename != "student.py" or frame.f_code.co_name.startswith("<"):
            return None
        latest_line = None

        def on_event(frame, event, _arg):
            nonlocal latest_line
            if latest_line == watched["line"] and (event == "return" or frame.f_lineno != latest_line):
                seen.append(plain({**frame.f_globals, **frame.f_locals}[watched["variable"]]))
            latest_line = frame.f_lineno
            return on_event

        return on_event

    return on_call


def rerun(job):
    module = sys.modules["student"] = ModuleType("student")
    exec(compile(job["source"], "student.py", "exec"), vars(module))
    calls = []
    seen = []
    args = [build(arg, calls) for arg in job["args"]]
    sys.settrace(watcher(job["watched"], seen) if "watched" in job else None)
    value = plain(getattr(module, snake_case(job["name"]))(*args))
    sys.settrace(None)
    return {"value": value, "calls": calls, "seen": seen}


print(json.dumps([rerun(job) for job in json.load(sys.stdin)]))
