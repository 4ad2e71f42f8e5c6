"""Reads, writes and generates mazes from Python. The JavaScript engine does the work, and checks every maze.

`call(None, name, ...)` calls a function of the engine, and None says that it is no object's method. `call_and_keep`
leaves the result there, and returns a handle (a reference to that result) with the fields that `read` names. The
engine's "mazeIn" returns the field `maze` of its argument.
"""

import base64
import os
from typing import Any

from ._channel import Handle
from ._engine import call, call_and_keep
from ._errors import InputError

#: This is one byte more than the engine takes, so that it can tell a file that is too large.
_MAX_BYTES_READ = 4 * 2**20 + 1
_MAZE_FIELDS = ("title", "width", "height", "rows")


class Maze:
    """A checked maze. It is plain data, so it can be kept, pickled and sent to other processes."""

    def __init__(self, title: str, width: int, height: int, rows: list[str]) -> None:
        self.title = title
        self.width = width
        self.height = height
        self.rows = rows

    def __repr__(self) -> str:
        return f"<Maze {self.title!r}: {self.width} × {self.height}>"


#: A maze, the name of a built-in one, or the path of a file.
MazeSource = Maze | str | os.PathLike[str]


def _maze_from_engine(name: str, *args: Any) -> Maze:
    """Calls the engine's function of that name, and copies the maze that it returns."""
    _, fields = call_and_keep(None, name, *args, read=_MAZE_FIELDS)
    return Maze(*fields)


def parse_maze(text: str) -> Maze:
    """The maze in the text of a maze file, in either of the formats that docs/mazes.md describes."""
    return _maze_from_engine("parseMaze", text)


def read_maze(text: str) -> tuple[Maze | None, list[Any]]:
    """The maze, or None if it cannot be played, and every problem that `ghostlight maze check` finds."""
    reading, [problems] = call_and_keep(None, "readMaze", text, read=["problems"])
    _, [title, width, height, rows] = call_and_keep(None, "mazeIn", reading, read=_MAZE_FIELDS)
    if title is None:
        return None, problems
    return Maze(title, width, height, rows), problems


def built_in_maze(name: str) -> Maze:
    return _maze_from_engine("builtInMaze", name)


def generate_maze(seed: int, width: int | None = None, height: int | None = None, *, teams: bool = False) -> Maze:
    """A random maze from a seed. With `teams` it is a fair one for Capture, the game for two teams."""
    settings = {"width": width, "height": height, "teams": teams}
    given = {name: value for name, value in settings.items() if value is not None}
    return _maze_from_engine("generateMaze", seed, given)


def write_maze(maze: MazeSource) -> str:
    """The text of a maze file."""
    return str(call(None, "writeMaze", maze_handle(maze)))


def summarize_maze(maze: MazeSource) -> Any:
    """What `ghostlight maze show --json` prints."""
    return call(None, "summarizeMaze", maze_handle(maze))


def read_text(path: str | os.PathLike[str]) -> str:
    """A file's text, decoded as the command line does it."""
    try:
        with open(path, "rb") as file:
            data = file.read(_MAX_BYTES_READ)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", "unreadable-file") from None
    return str(call(None, "decodeFile", base64.urlsafe_b64encode(data).decode().rstrip("=")))


def as_maze(maze: MazeSource) -> Maze:
    return maze if isinstance(maze, Maze) else _maze_from_engine("mazeIn", {"maze": maze_handle(maze)})


def maze_handle(maze: MazeSource) -> Handle:
    """Builds the maze in the engine, and returns a handle on it."""
    if isinstance(maze, Maze):
        return call_and_keep(None, "mazeFromRows", maze.rows, maze.title)[0]
    if not isinstance(maze, str | os.PathLike):
        raise InputError("The maze must be a built-in name, a path, or come from parse_maze or generate_maze.")
    # Text that looks like a name is tried as a built-in maze first, and then as a file.
    if isinstance(maze, str) and maze.replace("-", "_").isidentifier():
        try:
            return call_and_keep(None, "builtInMaze", maze)[0]
        except InputError:
            if not os.path.exists(maze):
                raise
    return call_and_keep(None, "parseMaze", read_text(maze))[0]
