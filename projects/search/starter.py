"""Search. The handout explains each question. The classes only describe what you are given, for you and your editor."""

from collections.abc import Hashable
from typing import Callable, Optional, Protocol

State = Hashable
Tile = int


class Problem(Protocol):
    """Something to search."""

    start: State
    """The first state."""

    def is_goal(self, state: State) -> bool:
        """Whether a search may stop at this state."""

    def successors(self, state: State) -> list[tuple[str, State, float]]:
        """A (move, next state, cost) for each step from a state. To call this is to expand the state."""


class DotsMaze(Protocol):
    """A maze in which every dot must be eaten."""

    start: Tile
    """The player's tile."""
    dots: list[Tile]
    """The tiles of all the dots."""

    def neighbors(self, tile: Tile) -> list[tuple[str, Tile]]:
        """A (move, next tile) for each step from a tile."""

    def distance(self, a: Tile, b: Tile) -> int:
        """The fewest moves between two tiles."""


def depth_first(problem: Problem) -> Optional[list[str]]:
    """Return any list of moves that leads to a goal, or None if there is no way."""
    raise NotImplementedError


def breadth_first(problem: Problem) -> Optional[list[str]]:
    """Return the fewest moves that lead to a goal, or None."""
    raise NotImplementedError


def uniform_cost(problem: Problem) -> Optional[list[str]]:
    """Return the cheapest moves that lead to a goal, or None. The module heapq has a priority queue."""
    raise NotImplementedError


def a_star(problem: Problem, heuristic: Callable[[State], float]) -> Optional[list[str]]:
    """Return the cheapest moves, or None. heuristic(state) guesses the cost from a state to a goal."""
    raise NotImplementedError


def all_dots_problem(maze: DotsMaze) -> Problem:
    """Return an object with start, is_goal(state) and successors(state). States must be hashable, as tuples are."""
    raise NotImplementedError


def dots_heuristic(tile: Tile, dots: list[Tile], maze: DotsMaze) -> float:
    """Guess the moves that it takes from a tile to eat the dots that are left. There may be none."""
    raise NotImplementedError


# ---------- Part 2 ----------

import typing


class CornersMaze(typing.Protocol):
    """A room whose four corners must all be visited. A tile is a number."""

    start: int
    """The player's tile, which may be a corner."""
    corners: list[int]
    """The tiles of the four corners."""

    def steps(self, tile: int) -> list[tuple[str, int, int]]:
        """A (move, next tile, cost) for each step from a tile."""

    def place(self, tile: int) -> list[int]:
        """The [column, row] of a tile."""


class Ghost(typing.NamedTuple):
    """What ghost_move is told of a ghost. The checker's ghosts have only these attributes, and are not tuples.

    You can make your own, as Ghost("pinky", 12, None), and keep them in sets.
    """

    name: str
    """Either "blinky" or "pinky"."""
    tile: int
    """Where it stands."""
    heading: "str | None"
    """Its last move, or None before its first."""


class Player(typing.NamedTuple):
    """What ghost_move is told of the player. You can make your own, as Player(12, "left")."""

    tile: int
    """Where the player stands."""
    heading: str
    """The way that the player faces."""


class Puzzle(typing.Protocol):
    """An Outwit puzzle at its start."""

    start: int
    """The player's tile."""
    ghosts: list[tuple[str, int]]
    """The name and the tile of each ghost."""
    dots: list[int]
    """The tiles of the dots."""
    pellets: list[int]
    """The tiles of the pellets."""

    def neighbors(self, tile: int) -> list[tuple[str, int]]:
        """A (move, next tile) for each step from a tile. "stop" is not among them."""

    def place(self, tile: int) -> list[int]:
        """The [column, row] of a tile."""


class LargeMaze(typing.Protocol):
    """A maze with too many dots for an exact search."""

    start: int
    """The player's tile."""
    dots: list[int]
    """The tiles of the dots."""

    def neighbors(self, tile: int) -> list[tuple[str, int]]:
        """A (move, next tile) for each step from a tile."""


def corners_problem(maze: CornersMaze) -> object:
    """Return an object with start, is_goal(state) and successors(state), and for question 8 heuristic(state)."""
    raise NotImplementedError


def ghost_move(ghost: Ghost, player: Player, is_scared: bool, puzzle: Puzzle) -> str:
    """Return the move that a ghost makes: "up", "left", "down" or "right"."""
    raise NotImplementedError


def solve_puzzle(puzzle: Puzzle) -> "list[str] | None":
    """Return the fewest moves that win, of which some may be "stop", or None if there is no way to win."""
    raise NotImplementedError


def plan_route(maze: LargeMaze) -> list[int]:
    """Return the tiles of the dots, each once, in an order that makes a short route from the start."""
    raise NotImplementedError
