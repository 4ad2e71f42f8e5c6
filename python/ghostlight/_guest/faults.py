"""Turns an exception in a user's code into a fault: a dictionary with the kind of failure ("code"), its wording
("detail") and the lines of the user's own files ("stack"). src/guests/fault.ts defines that shape.

This runs in a guest, which is a process that runs users' code.
"""

import os
import sysconfig
import traceback
from collections.abc import Iterable
from types import FrameType
from typing import Any

Fault = dict[str, Any]

_MAX_FRAMES = 20
#: How the paths of other code start: this package, the standard library, installed packages, and "<string>" or such.
_NOT_THE_USERS = (
    os.path.dirname(os.path.dirname(__file__)) + os.sep,
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
    "<",
)


class Stop(BaseException):
    """Stops the user's code from inside, so that the traceback names the line. `except Exception` lets it by."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(detail)
        self.fault: Fault = {"code": code, "detail": detail}


class UserCode:
    """Tells the user's files from all others."""

    def __init__(self, folder: str | None, is_confined: bool) -> None:
        #: Code that was sent to the guest lies in this folder. A user's own file may import from anywhere.
        self.folder = folder and os.path.join(folder, "")
        #: Whether the code runs in the sandbox.
        self._is_confined = is_confined

    def stack_of(self, calls: Iterable[tuple[FrameType, int]]) -> list[dict[str, Any]]:
        """The calls that are in the user's files. They are given, and returned, innermost first."""
        places = [(frame.f_code.co_filename, line) for frame, line in calls]
        return [self._frame(path, line) for path, line in places if self._is_users_file(path) and line][:_MAX_FRAMES]

    def fault_of(self, error: BaseException) -> Fault:
        stack = self.stack_of(reversed(list(traceback.walk_tb(error.__traceback__))))
        # This lets go of whatever has filled the memory.
        traceback.clear_frames(error.__traceback__)
        if isinstance(error, SyntaxError) and error.filename and error.lineno and self._is_users_file(error.filename):
            place = self._frame(error.filename, error.lineno)
            return {"code": "threw", "detail": f"{type(error).__name__}: {error.msg}", "stack": [place, *stack]}
        return {**self._describe(error), "stack": stack}

    def _describe(self, error: BaseException) -> Fault:
        if isinstance(error, Stop):
            return error.fault
        if isinstance(error, SystemExit):
            return {"code": "exited", "detail": f"exited with status {error.code or 0}"}
        if isinstance(error, MemoryError):
            return {"code": "memory"}
        if isinstance(error, RecursionError):
            return {"code": "recursion", "detail": "RecursionError"}
        if isinstance(error, ModuleNotFoundError) and error.name and self._is_confined:
            return {"code": "no-module", "detail": error.name}
        name = type(error).__name__
        try:
            words = str(error)
        except Exception:
            words = ""
        return {"code": "threw", "detail": f"{name}: {words}" if words else name}

    def _is_users_file(self, path: str) -> bool:
        return path.startswith(self.folder) if self.folder else not path.startswith(_NOT_THE_USERS)

    def _frame(self, path: str, line: int) -> dict[str, Any]:
        file = path.removeprefix(self.folder).replace(os.sep, "/") if self.folder else path
        return {"file": file, "line": line}
