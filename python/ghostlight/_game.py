"""Starts, steps and records games from Python. A `Game` is a handle on a game in the JavaScript engine.

A tick is one step of a game. Capture is the game for two teams, red and blue, whose four players each have a seat.

`call` calls a method of a handle's object in the engine or, given None, one of the engine's functions. `call_and_read`
also returns the fields that `read` names. `call_and_keep` returns a handle on the result, and those fields of it.
"""

import os
from typing import Any

from ._channel import Handle
from ._data import camel_case
from ._engine import call, call_and_keep, call_and_read
from ._mazes import MazeSource, maze_handle, read_text
from ._model import Model, model_at

#: The fields that are fetched from the engine after each change, in the order that `Game._set_fields` expects.
GAME_FIELDS = ("id", "tick", "status", "score", "awaitsAction", "legal")


class Game:
    """One game, with its whole history. `create_game` and `load_replay` make them."""

    id: str
    #: Ticks played so far. In a turn-based game a tick is a turn.
    tick: int
    #: "playing", "won", "lost" or "drawn". In Capture, the status and the score are those of the red team.
    status: str
    score: int
    #: Whether a bot would be asked for an action now.
    awaits_action: bool
    #: The actions that are legal now.
    legal: list[Any]

    def __init__(self, handle: Handle, fields: list[Any]) -> None:
        self._handle = handle
        self._set_fields(fields)

    def _set_fields(self, fields: list[Any]) -> None:
        self.id, self.tick, self.status, self.score, self.awaits_action, self.legal = fields

    def step(self, action: Any = None) -> list[Any]:
        """Plays one tick, after taking the action if there is one, and returns what happened on it."""
        events, fields = call_and_read(self._handle, "step", action, read=GAME_FIELDS)
        self._set_fields(fields)
        return list(events)

    def observe(self, seat: int | None = None) -> Any:
        """All that a player may know. In Capture it is for a seat, by default the one that moves next."""
        return call(self._handle, "observe", *([] if seat is None else [seat]))

    def snapshot(self) -> Any:
        """The whole truth, hidden ghosts included."""
        return call(self._handle, "snapshot")

    def explain(self, tick: int | None = None) -> list[Any]:
        """The ghosts' choices on a tick, by default the latest, with the arithmetic behind each."""
        return list(call(self._handle, "explain", self.tick if tick is None else tick))

    def clone(self, tick: int | None = None) -> "Game":
        """A separate game as it stood after a tick, with the same random numbers to come."""
        return Game(*call_and_keep(self._handle, "clone", self.tick if tick is None else tick, read=GAME_FIELDS))

    def model(self) -> Model:
        """A forward model of the current position, to search from. It has random numbers of its own."""
        return model_at(call_and_keep(self._handle, "model")[0])

    def review(self) -> Any:
        """A review of the game so far: the player's mistakes, each with a better line of play."""
        return call(self._handle, "review")

    def record(self) -> str:
        """The text of a replay file."""
        return str(call(self._handle, "record"))

    def link(self, app: str | None = None) -> str:
        """A link that opens the replay in the app, by default where `ghostlight serve` puts it."""
        return str(call(self._handle, "link", *([] if app is None else [app])))

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()

    def __repr__(self) -> str:
        return f"<Game {self.id}: tick {self.tick}, {self.status}, score {self.score}>"


def in_camel_case(options: dict[str, Any]) -> dict[str, Any]:
    return {camel_case(name): in_camel_case(part) if isinstance(part, dict) else part for name, part in options.items()}


def settings_of(maze: MazeSource | None, options: dict[str, Any]) -> dict[str, Any]:
    """The settings in the form that the engine takes. Options may be given one by one, or together as `options`."""
    together = options.get("options") or {}
    one_by_one = {name: part for name, part in options.items() if name != "options"}
    settings: dict[str, Any] = {"options": in_camel_case({**together, **one_by_one})}
    if maze is not None:
        settings["maze"] = maze_handle(maze)
    return settings


def create_game(id: str, *, seed: int = 1, maze: MazeSource | None = None, **options: Any) -> Game:
    """Starts a game. The options are those of the command line, such as `ghost_count=2`."""
    return Game(*call_and_keep(None, "createGame", id, {"seed": seed, **settings_of(maze, options)}, read=GAME_FIELDS))


def load_replay(replay: str | os.PathLike[str]) -> Game:
    """The game in a replay, at its last tick: from the text of a file, or from a `Path` to one."""
    text = read_text(replay) if isinstance(replay, os.PathLike) else replay
    return Game(*call_and_keep(None, "loadReplay", text, read=GAME_FIELDS))
