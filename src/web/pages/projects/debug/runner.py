"""Runs a debug script, which calls a student's code on one failed test case, in the browser's Python.

run-script.ts adds the line that calls `run`.
"""

import os
import reprlib
import runpy
import sys


def show_variables() -> None:
    """Takes the place of `breakpoint()`, as a page has no terminal for Python's debugger to read from."""
    frame = sys._getframe(1)
    print(f"breakpoint() at {os.path.relpath(frame.f_code.co_filename)}:{frame.f_lineno}")
    shortened = reprlib.Repr(maxlist=20, maxtuple=20, maxset=20, maxdict=20, maxdeque=20, maxother=120)
    for name, value in frame.f_locals.items():
        if not name.startswith("__"):
            print(f"    {name} = {shortened.repr(value)}")


def run(path: str) -> None:
    sys.breakpointhook = show_variables
    # The page accepts a limited number of writes, and `print` would make one for each of its arguments.
    sys.stdout.reconfigure(write_through=False, line_buffering=True)
    try:
        runpy.run_path(os.path.abspath(path), run_name="__main__")
    finally:
        sys.stdout.flush()
