"""Tracking. The handout explains each question. The classes here only describe what your functions are given."""

from collections.abc import Callable
from typing import Protocol

Belief = list[float]


class Reading(Protocol):
    """What the sensor showed, and where."""

    color: str
    """One of red, orange, yellow and green."""
    spot: int
    """The cell at which the reading was taken."""


class Sensor(Protocol):
    """Ghost Buster's color sensor."""

    colors: list[str]
    """All the colors that it can show."""

    def chance(self, color: str, spot: int, cell: int) -> float:
        """The chance of reading this color at the cell `spot`, if the ghost is on `cell`."""


class Turn(Protocol):
    """One turn of Hunt: the ghost moves, and then there is a reading."""

    def moves(self, state: int) -> list[tuple[int, float]]:
        """Where a ghost in this state may go, as (next_state, chance)."""

    def likelihood(self, state: int) -> float:
        """The chance of this turn's reading, if the ghost is in this state after its move."""


class Chance(Protocol):
    """Seeded random numbers. This is also a random.Random, with all its methods."""

    def __call__(self) -> float:
        """A number from 0 up to, but not including, 1."""

    def choices(self, items: list, weights: list[float], *, k: int = 1) -> list:
        """A list of k items, each drawn in proportion to its weight."""


def posterior(prior: Belief, readings: list[Reading], sensor: Sensor) -> Belief:
    """Question 1. Each cell's chance after all the readings."""
    raise NotImplementedError


def best_spot(belief: Belief, sensor: Sensor) -> int:
    """Question 2. The cell at which one more reading leaves the least entropy, on average."""
    raise NotImplementedError


def predict(belief: Belief, moves: Callable[[int], list[tuple[int, float]]]) -> Belief:
    """Question 3. The belief one move later. moves(state) lists (next_state, chance)."""
    raise NotImplementedError


def exact_filter(prior: Belief, turns: list[Turn]) -> list[Belief]:
    """Question 4. The belief after each turn."""
    raise NotImplementedError


def particle_filter(prior: Belief, turns: list[Turn], count: int, random: Chance) -> list[list[int]]:
    """Questions 5 and 6. The crowd after each turn, as a list of `count` states."""
    raise NotImplementedError


# ---------- Part 2 ----------

from typing import Optional, Protocol, Union

Value = Union[str, int]
Assignment = dict[str, Value]
# A row is a pair, which may be a list or a tuple.
Row = tuple[Assignment, float]
Factor = list[Row]
Tile = int


class Variable(Protocol):
    """One variable of a Bayes net."""

    name: str
    """Such as "ghost2"."""
    parents: list[str]
    """The names of the variables that it depends on."""

    def chances(self, *parent_values: Value) -> list[tuple[Value, float]]:
        """Its values as (value, chance), given one argument for each parent, in the order of `parents`."""


class Suspect(Protocol):
    """A personality that the ghost may have."""

    name: str
    """Such as "chaser"."""
    chance: float
    """How likely this personality is before any reading."""
    turns: "list[Turn]"
    """The turns, with the moves that a ghost of this personality would make."""


class Maze(Protocol):
    """The walls, which never change during a game."""

    tiles: list[Tile]
    """For each state of a ghost, the tile that it is on. Several states share a tile."""

    def neighbors(self, tile: Tile) -> list[tuple[str, Tile]]:
        """The steps that can be taken from a tile, as (move, next_tile)."""

    def distance(self, a: Tile, b: Tile) -> int:
        """The number of steps on a shortest way between two tiles."""


class Ghost(Protocol):
    """What you have just learned about one ghost."""

    name: str
    """It stays the same all through a game."""
    turn: "Optional[Turn]"
    """The turn that has just been played, or None before the first."""


class View(Protocol):
    """All that you know when it is your turn in Hunt."""

    player: Tile
    """Where you are."""
    busts: int
    """How many busts you have left."""
    lives: int
    """How many lives you have left."""
    targets: list[Tile]
    """The tiles that you can bust from here."""
    ghosts: list[Ghost]
    """The ghosts that are still free."""


def join(first: Factor, second: Factor) -> Factor:
    """Question 7. The product of two factors."""
    raise NotImplementedError


def sum_out(factor: Factor, variable: str) -> Factor:
    """Question 8. A factor over the other variables."""
    raise NotImplementedError


def eliminate(factors: list[Factor], evidence: Assignment, order: list[str]) -> list[Factor]:
    """Question 9. The factor that you make for each variable in the order, and then the query's posterior."""
    raise NotImplementedError


def choose_order(scopes: list[list[str]], sizes: dict[str, int], query: str, most_rows: int) -> list[str]:
    """Question 10. All the variables but the query, in an order in which no join has more than most_rows rows."""
    raise NotImplementedError


def weighted_samples(net: list[Variable], evidence: Assignment, count: int, random: "Chance") -> list[Row]:
    """Question 11. So many pairs (assignment, weight). In the net, parents come before their children."""
    raise NotImplementedError


def infer_personality(prior: list[float], suspects: list[Suspect]) -> list[list[float]]:
    """Question 12. For each turn, the suspects' chances after it. The prior is over the ghost's states."""
    raise NotImplementedError


class Hunter:
    """Question 13. A player for one game of Hunt."""

    def __init__(self, maze: Maze, prior: list[float]) -> None:
        """The prior is the belief about each ghost at the start, by state."""
        raise NotImplementedError

    def act(self, view: View) -> Union[str, Tile]:
        """One of "up", "down", "left", "right" and "wait", or a tile to bust. The handout says how to add a picture."""
        raise NotImplementedError
