"""Logic. The handout explains each question. The classes only describe what you are given: you never make one."""

from collections.abc import Callable
from typing import Protocol, Union

Sentence = Union[str, list]
"""A symbol such as "blinky", or a list such as ["implies", "blinky", ["not", "pinky"]]."""

Clause = list[int]
"""Literals, of which one at least must be true. 3 is variable 3, and -3 its negation."""

Cell = int
"""Cells are numbered from 1, in reading order."""


def is_true(sentence: Sentence, model: dict[str, bool]) -> bool:
    """Question 1. Whether the sentence holds in the model, which gives each symbol a value."""
    raise NotImplementedError


def entails(knowledge: list[Sentence], query: Sentence) -> bool:
    """Question 2. Whether the query holds in every model in which all the knowledge holds."""
    raise NotImplementedError


def at_least(count: int, literals: list[int]) -> list[Clause]:
    """Question 3. Clauses that hold just when `count` or more of the literals are true."""
    raise NotImplementedError


def at_most(count: int, literals: list[int]) -> list[Clause]:
    """Question 3. Clauses that hold just when `count` or fewer of the literals are true."""
    raise NotImplementedError


def exactly_one(literals: list[int]) -> list[Clause]:
    """Question 3. Clauses that hold just when one of the literals is true, and no more."""
    raise NotImplementedError


def satisfy(clauses: list[Clause]) -> "list[int] | None":
    """Question 4. The literals that are true in some model of the clauses, or None if there is no way."""
    raise NotImplementedError


def trace_satisfy(clauses: list[Clause]) -> "tuple[list[int] | None, list[list[int]]]":
    """Question 5. An answer as in question 4, and the path of each guess, such as [[2], [2, 5], [2, -5], [-2]]."""
    raise NotImplementedError


class Board(Protocol):
    """A board of Ghost Buster. A cell's number is also the variable for a ghost on that cell."""

    cells: list[Cell]
    """Every cell."""
    ghosts: int
    """How many ghosts hide, each on a different cell."""

    def distance(self, a: Cell, b: Cell) -> int:
        """The steps from one cell to another."""


class Reading(Protocol):
    """What an exact sensor said about the nearest ghost."""

    cell: Cell
    """Where the reading was taken."""
    color: str
    """"red" for a distance of 0, "orange" for 1 or 2, "yellow" for 3 or 4, and "green" for more."""


def buster_clauses(board: Board, readings: list[Reading]) -> list[Clause]:
    """Question 6. Clauses whose models are the ways to hide the ghosts that fit the readings."""
    raise NotImplementedError


def sort_cells(cells: list[Cell], can_be: Callable[[int], bool]) -> tuple[list[Cell], list[Cell]]:
    """Question 6. The cells that must hold a ghost, and those that cannot.

    `can_be(literal)` tells whether some model makes that literal true.
    """
    raise NotImplementedError


# ---------- Part 2 ----------

# These lines repeat those at the top, so that part 2 also works when it is added to a file of your own.
from typing import Protocol

Clause = list[int]
Cell = int


class Rule(Protocol):
    """A constraint on where two ghosts stand. Ghosts are numbered from 0."""

    first: int
    """One ghost."""
    second: int
    """The other ghost."""
    pairs: list[tuple[Cell, Cell]]
    """Every way in which they may stand: the first one's cell, and then the second one's."""


def make_consistent(domains: list[list[Cell]], rules: list[Rule]) -> "list[list[Cell]] | None":
    """Question 7. Each ghost's cells once the domains are arc consistent, or None if a ghost has none left."""
    raise NotImplementedError


def place_ghosts(domains: list[list[Cell]], rules: list[Rule]) -> "tuple[list[Cell] | None, list[list]]":
    """Question 8. A cell for each ghost or None, and the path of each guess, such as [[[2, 3]], [[2, 3], [0, 1]]]."""
    raise NotImplementedError


class Maze(Protocol):
    """A maze that you know."""

    cells: list[Cell]
    """The cells that are floor."""

    def exits(self, cell: Cell) -> list[tuple[str, Cell]]:
        """The moves that can be made on a cell, "stop" too, each with the cell that it leads to."""


MOVES = ["up", "down", "left", "right", "stop"]


def at(cell: Cell, time: int) -> int:
    """The variable that says that you are on this cell at this time. Leave it as it is."""
    return 100 * time + cell


def go(move: str, time: int) -> int:
    """The variable that says that you make this move between this time and the next. Leave it as it is."""
    return 100 * time + 91 + MOVES.index(move)


def route_clauses(maze: Maze, start: Cell, goal: Cell, patrol: list[Cell]) -> list[Clause]:
    """Question 9. Clauses whose models are the safe routes. The ghost is on `patrol[time]` at each time."""
    raise NotImplementedError


def position_clauses(maze: Maze, walls: list[list[str]], moves: list[str]) -> list[Clause]:
    """Question 10. Clauses whose models are the walks that fit. You felt `walls[time]`, then made `moves[time]`."""
    raise NotImplementedError


class Room(Protocol):
    """A rectangle with wall all around it. A cell's number is also the variable for a wall on that cell."""

    cells: list[Cell]
    """Every cell, whether floor or wall."""

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells of the room that share a side with this one."""


class Visit(Protocol):
    """What you felt on one cell of your walk."""

    cell: Cell
    """Where you stood."""
    walls: int
    """How many of its four sides are walls. The edge of the room counts."""


def map_clauses(room: Room, visits: list[Visit]) -> list[Clause]:
    """Question 11. Clauses whose models are the maps that fit the visits."""
    raise NotImplementedError
