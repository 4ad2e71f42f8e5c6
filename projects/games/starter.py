"""Games. The handout explains each question. The classes only describe what you are given, for you and your editor."""

from typing import Protocol

Tile = int


class Position(Protocol):
    """A position of Classroom to search from. It never changes."""

    agent: int
    """Whose move it is: 0 for you, then 1, 2, ... for the ghosts."""
    status: str
    """One of "playing", "won" and "lost"."""
    legal: list[str]
    """That agent's moves. There are none once the game has ended."""
    probabilities: list[float]
    """On a ghost's move, the chance of each move in legal."""

    def successor(self, move: str) -> "Position":
        """The position after that agent's move."""

    def evaluate(self) -> float:
        """A guess at how good this position is for you."""


class View(Protocol):
    """A position for you to judge."""

    status: str
    """One of "playing", "won" and "lost"."""
    score: int
    """The score so far."""
    player: Tile
    """Your tile."""
    ghosts: list[Tile]
    """The tiles of the ghosts."""
    dots: list[Tile]
    """The tiles of the dots that are left. There are none in a game that is won."""


class Maze(Protocol):
    """The walls of a game."""

    def neighbors(self, tile: Tile) -> list[tuple[str, Tile]]:
        """A (move, next tile) for each step from a tile."""

    def distance(self, a: Tile, b: Tile) -> int:
        """The fewest moves between two tiles."""


def minimax(position: Position, depth: int) -> float:
    """Return the position's value, so many rounds deep, if every ghost plays its best."""
    raise NotImplementedError


def best_move(position: Position, depth: int) -> str:
    """Return a move of yours that has the minimax value."""
    raise NotImplementedError


def alpha_beta(position: Position, depth: int) -> float:
    """Return the minimax value, and evaluate nothing that cannot change it."""
    raise NotImplementedError


def expectimax(position: Position, depth: int) -> float:
    """Return the position's value if the ghosts move by their probabilities."""
    raise NotImplementedError


def evaluate(view: View, maze: Maze) -> float:
    """Return a finite number, which is higher for a position that is better for you."""
    raise NotImplementedError


# ---------- Part 2 ----------

import typing


class FullView(typing.Protocol):
    """A position of Classroom, with its pellets. A tile is a number."""

    status: str
    """One of "playing", "won" and "lost"."""
    score: int
    """The score so far."""
    player: int
    """Your tile."""
    ghosts: list[int]
    """The tiles of the ghosts. A scared ghost that is between two tiles has the one that it is leaving."""
    scared: list[int]
    """For each ghost, the moves for which it stays scared, or 0."""
    dots: list[int]
    """The tiles of the dots that are left."""
    pellets: list[int]
    """The tiles of the pellets that are left."""


class FullMaze(typing.Protocol):
    """The walls of a game."""

    tiles: list[int]
    """All the tiles that are not walls."""

    def neighbors(self, tile: int) -> list[tuple[str, int]]:
        """A (move, next tile) for each step from a tile. "stop" is not among them."""

    def distance(self, a: int, b: int) -> int:
        """The fewest moves between two tiles."""


class RopePosition(typing.Protocol):
    """A position in a tug of war between you and one ghost. It never changes."""

    agent: int
    """Whose move it is: 0 for you, and 1 for the ghost."""
    status: str
    """One of "playing", "won" and "lost", as you see it."""
    legal: list[str]
    """That agent's moves. There are none once the game has ended."""

    def successor(self, move: str) -> "RopePosition":
        """The position after that agent's move. It is a new object each time."""

    def evaluate(self) -> float:
        """A guess at how good this position is for you. The positions of question 9 do not have it."""


def reflex(view: FullView, maze: FullMaze) -> dict[str, float]:
    """Return a finite value for each move that you would consider. The move with the largest is played."""
    raise NotImplementedError


def evaluate_with_pellets(view: FullView, maze: FullMaze) -> float:
    """Return a finite number, which is higher for a position that is better for you."""
    raise NotImplementedError


def deepen(position: RopePosition, budget: int) -> list[tuple[str, float]]:
    """Return a (best move, value) for each depth that you finish, from 1 round up, in so many calls of successor."""
    raise NotImplementedError


def monte_carlo(position: RopePosition, simulations: int, random: typing.Callable[[], float]) -> dict[str, int]:
    """Return the visits of each first move. random() gives a number from 0 up to 1, and random.choice works too."""
    raise NotImplementedError
