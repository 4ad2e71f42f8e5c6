"""The least that one call costs, to the engine's process and to V8 embedded in Python. It needs mini-racer.

.venv/bin/python bench/python_round_trip.py
"""

import timeit
from collections.abc import Callable

from py_mini_racer import MiniRacer

import ghostlight


def report(name: str, call: Callable[[], object]) -> None:
    print(f"{name}: {min(timeit.repeat(call, number=1000, repeat=10)) * 1000:.0f} µs a call")


report("The engine's process", lambda: ghostlight.entropy_bits([1]))
with MiniRacer() as v8:
    v8.eval("const echo = (text) => JSON.stringify(JSON.parse(text))")
    report("mini-racer", lambda: v8.eval("echo('[1]')"))
