"""An arena is a group of games that the JavaScript engine steps together.

Every reinforcement-learning environment of this package is a wrapper around one.

An observation is made of planes (one grid of numbers for each kind of thing), of features or of pixels. A seat is one
player's place at a game. src/bridge/arena.ts is the engine's side.
"""

import operator
import warnings
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from .._engine import call, call_and_keep, step_arena
from .._errors import InputError
from .._game import GAME_FIELDS, Game, settings_of
from .._mazes import MazeSource, as_maze
from .memory import Array, Memory

Mazes = MazeSource | Sequence[MazeSource]
#: The engine's seeds are below this.
SEED_LIMIT = 2**53
_PICKLE_VERSION = 1
_DEFAULT_TILE_PIXELS = 8
#: The `max_episode_steps` that means no limit, as in `gymnasium.make`.
_NO_STEP_LIMIT = -1


class Arena:
    """A group of games in the engine. A copy or a pickle replays their seeds and actions, and so goes on alike."""

    def __init__(
        self,
        game: str,
        count: int,
        maze: Mazes | None,
        max_ticks: int | None,
        *,
        restarts: bool = False,
        max_episode_steps: int | None = None,
        observation: str = "planes",
        beliefs: str = "shown",
        extra_planes: bool = False,
        tile_size: int | None = None,
        opponent: str | None = None,
        **options: Any,
    ) -> None:
        """With `restarts`, a game that has ended starts again on the next step. Without, that step is an error.

        `beliefs` is "shown" or "hidden": whether an observation has the chances of where unseen ghosts are.
        `extra_planes` asks for more planes than the basic ones. In a game of two teams, `opponent` names the built-in
        bot that plays the other team. `options` are the game's own.
        """
        #: Whether `maze` was a list, so that each episode reports the index of the maze that it drew.
        self.draws_mazes = isinstance(maze, Sequence) and not isinstance(maze, str)
        mazes: Any = maze if self.draws_mazes else [maze]
        self._open(
            {
                "game": game,
                "count": count,
                "mazes": None if maze is None else [_maze_data(each) for each in mazes],
                "options": settings_of(maze=None, options=options)["options"],
                "maxTicks": max_ticks,
                "maxSteps": None if max_episode_steps == _NO_STEP_LIMIT else max_episode_steps,
                "observation": observation,
                "beliefs": beliefs,
                "extraPlanes": extra_planes,
                "tileSize": _DEFAULT_TILE_PIXELS if tile_size is None else tile_size,
                "opponent": opponent,
                "restarts": restarts,
            }
        )

    def _open(self, request: dict[str, Any]) -> None:
        self._request = request
        # `call` runs a method of the engine's object that a handle names, or a function if the handle is None.
        # `call_and_keep` returns a handle on the result. The layout gives the sizes, names and number type (`cells`) of
        # the observations, and the number of actions. `memory` holds their arrays.
        self._handle, [self._layout] = call_and_keep(None, "createArena", request, read=["layout"])
        self.memory = Memory(self._layout)
        self.count: int = self._layout.count
        self.has_started = False

    def __getstate__(self) -> dict[str, Any]:
        episodes = [dict(episode) for episode in call(self._handle, "save")] if self.has_started else []
        return {
            "version": _PICKLE_VERSION,
            "request": self._request,
            "draws_mazes": self.draws_mazes,
            "episodes": episodes,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] > _PICKLE_VERSION:
            raise InputError("This environment was saved by a later Ghostlight. Upgrade to open it.", "newer-version")
        self.draws_mazes = state["draws_mazes"]
        self._open(state["request"])
        if state["episodes"]:
            self._copy_memory(call(self._handle, "restore", state["episodes"]))
            self.has_started = True

    def names(self, observation: str) -> list[str]:
        """The names of the planes or features, if `observation` is the kind that this arena gives, or else none."""
        return list(self._layout.names) if self._request["observation"] == observation else []

    def observation_space(self) -> spaces.Box:
        low, high = {"planes": (0, 1), "features": (-1, 1), "pixels": (0, 255)}[self._request["observation"]]
        return spaces.Box(low, high, tuple(self._layout.shape), self._layout.cells)

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(self._layout.action_count)

    def reset(self, indexes: Sequence[int], seeds: Sequence[int | None], maze: MazeSource | None = None) -> None:
        """Starts the games at some indexes. A missing seed is derived from that game's last one.

        `maze` is only for the games that start now.
        """
        game_seeds = [None if seed is None else _game_seed(seed) for seed in seeds]
        self._copy_memory(call(self._handle, "reset", indexes, game_seeds, None if maze is None else _maze_data(maze)))
        self.has_started = True

    def step_one(self, action: Any) -> None:
        """Steps an arena that has only one game."""
        if type(action) is not int and not isinstance(action, np.integer):
            action = self._as_numbers(action, ()).item()
        self._copy_memory(step_arena(self._handle, f" {action}"))

    def step(self, actions: Any) -> None:
        numbers = self._as_numbers(actions, (self.count,))
        # The actions reach the engine through shared memory, or else as text with a space before each.
        if self.memory.is_shared:
            step_arena(self._handle, "", prepare=lambda: np.copyto(self.memory.actions, numbers))
        else:
            self._copy_memory(step_arena(self._handle, "".join(f" {number}" for number in numbers.tolist())))

    def show_to(self, seat: int) -> None:
        """Rewrites the observations as that seat sees the games."""
        self._copy_memory(call(self._handle, "showTo", seat))

    def action_masks(self) -> Array:
        self.check_started()
        return self.memory.masks.astype(bool)

    def game(self, index: int) -> Game:
        return Game(*call_and_keep(self._handle, "gameAt", index, read=GAME_FIELDS))

    def planes_at(self, index: int, seat: int | None) -> dict[str, Array]:
        """One game's planes by name, whatever the kind of observation. By default they are for the learner's seat."""
        names = self._layout.planes
        board = self._layout.board
        cells = np.frombuffer(call(self._handle, "planesAt", index, seat), np.float32)
        return dict(zip(names, cells.reshape(len(names), board.height, board.width), strict=True))

    def picture_at(self, index: int, seat: int | None, tile_size: int) -> Array:
        board = self._layout.board
        pixels = np.frombuffer(call(self._handle, "pictureAt", index, seat, tile_size), np.uint8)
        return pixels.reshape(board.height * tile_size, board.width * tile_size, 3).copy()

    def check_started(self) -> None:
        if not self.has_started:
            raise InputError("There is no game yet: call reset() first.", "no-game")

    def _copy_memory(self, reply: bytes) -> None:
        """Takes over the engine's copy of the memory. The reply is empty if the memory is shared."""
        if reply:
            self.memory.bytes[:] = reply

    def _as_numbers(self, actions: Any, shape: tuple[int, ...]) -> Array:
        """Checks the shape and type of the actions. The engine checks their values."""
        try:
            # A tensor on a GPU can become a list, though not an array.
            is_tensor = not isinstance(actions, np.ndarray) and hasattr(actions, "tolist")
            numbers = np.asarray(actions.tolist() if is_tensor else actions)
            if numbers.dtype == object:
                numbers = np.asarray(numbers.tolist())
        except ValueError:
            numbers = np.asarray(None)
        if numbers.shape == shape and numbers.dtype.kind in "iuf":
            return numbers
        last = self._layout.action_count - 1
        raise InputError(f"Each game needs one action, a whole number from 0 to {last}.", "illegal-action")


def maze_from_reset_options(options: dict[str, Any] | None, also_known: Collection[str] = ()) -> Any:
    """The maze in the options of a `reset`. Any other option may be meant for a wrapper, so it is only warned of."""
    if not options:
        return None
    unknown = [repr(name) for name in options if name != "maze" and name not in also_known]
    if unknown:
        message = f"reset() ignores {', '.join(unknown)}. A game's options are given when its environment is made."
        warnings.warn(message, stacklevel=3)
    return options.get("maze")


def _maze_data(source: MazeSource) -> dict[str, Any]:
    maze = as_maze(source)
    return {"rows": list(maze.rows), "title": maze.title}


def _game_seed(seed: Any) -> int:
    """Gymnasium allows a seed of any size. One that the engine cannot hold is hashed to one that it can."""
    try:
        number = operator.index(seed)
    except TypeError:
        number = -1
    if number < 0:
        raise InputError("The seed must be a whole number, 0 or more.", "bad-seed")
    if number < SEED_LIMIT:
        return number
    return int(np.random.SeedSequence(number).generate_state(1, np.uint64)[0]) % SEED_LIMIT
