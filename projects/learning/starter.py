"""Learning. The handout explains each question. The classes here only describe what your functions are given."""

from typing import Optional, Protocol

State = int
Action = str


class Mdp(Protocol):
    """A slippery maze, as a Markov decision process."""

    states: list[State]
    """The numbers from 0: one for each floor tile, in reading order."""

    def actions(self, state: State) -> list[Action]:
        """What can be done in a state. The list is empty where the game has ended."""

    def outcomes(self, state: State, action: Action) -> list[tuple[State, float, float]]:
        """All that an action can lead to, as (next_state, chance, reward)."""


class Step(Protocol):
    """One thing that happened to a learner."""

    state: State
    """Where it was."""
    action: Action
    """What it did."""
    reward: float
    """What it got for that."""
    next_state: State
    """Where it ended up."""


class Chance(Protocol):
    """Seeded random numbers. This is also a random.Random, with all its methods."""

    def __call__(self) -> float:
        """A number from 0 up to, but not including, 1."""

    def choice(self, items: list[Action]) -> Action:
        """One of the items, all equally likely."""


def value_iteration(mdp: Mdp, discount: float, sweeps: int) -> list[float]:
    """Question 1. Each state's value after so many sweeps."""
    raise NotImplementedError


def best_action(state: State, mdp: Mdp, values: list[float], discount: float) -> Optional[Action]:
    """Question 2. An action with the largest Q by these values, or None where the game has ended."""
    raise NotImplementedError


def settings_for(wish: str) -> list[float]:
    """Question 3. The [discount, noise] for a wish such as "near by the pits"."""
    raise NotImplementedError


def q_learning(
    q: list[dict[Action, float]], steps: list[Step], rate: float, discount: float
) -> list[dict[Action, float]]:
    """Question 4. The table after it has learned from each step in turn. You may change q itself."""
    raise NotImplementedError


def choose_action(values: dict[Action, float], epsilon: float, random: Chance) -> Action:
    """Question 5. Any action with the chance epsilon, and otherwise the best."""
    raise NotImplementedError


def update_weights(
    weights: dict[str, float],
    features: dict[str, float],
    reward: float,
    next_moves: list[dict[str, float]],
    rate: float,
    discount: float,
) -> dict[str, float]:
    """Question 6. The weights after one move. next_moves has the features of each move that can follow it."""
    raise NotImplementedError


# ---------- Part 2 ----------

from typing import Optional, Protocol

Tile = int
Policy = list[Optional[str]]


class World(Protocol):
    """A slippery maze that you can only get to know by playing."""

    states: list[int]
    """All the states, which are the numbers from 0."""
    actions: list[str]
    """All the actions. Each can be tried in every state."""

    def reset(self) -> int:
        """Starts an episode, and returns its first state."""

    def step(self, action: str) -> tuple[int, float, bool]:
        """Takes an action, and returns (next_state, reward, done). Once done is true, you must reset."""


class Position(Protocol):
    """A moment in a game of Classroom, when it is your turn."""

    player: Tile
    """Where you are, before the move."""
    ghost: Tile
    """Where the ghost is. It moves after you."""
    dots: list[Tile]
    """The tiles that still have a dot. There is always at least one."""


class Maze(Protocol):
    """The walls, which never change during a game."""

    def neighbors(self, tile: Tile) -> list[tuple[str, Tile]]:
        """The steps that can be taken from a tile, as (move, next_tile)."""

    def distance(self, a: Tile, b: Tile) -> int:
        """The number of steps on a shortest way between two tiles."""


def evaluate_policy(mdp: "Mdp", policy: Policy, discount: float) -> list[float]:
    """Question 7. Each state's value for a player who follows the policy, to within 0.001."""
    raise NotImplementedError


def policy_iteration(mdp: "Mdp", policy: Policy, discount: float) -> list[Policy]:
    """Question 8. All the policies on the way from this one to an optimal one."""
    raise NotImplementedError


def learn_by_playing(world: World, episodes: int, random: "Chance") -> None:
    """Question 9. Plays exactly so many episodes, and earns as much as it can in the last 100."""
    raise NotImplementedError


def features(position: Position, move: str, maze: Maze) -> dict[str, float]:
    """Question 10. Numbers, under names of your choice, that describe making this move in this position."""
    raise NotImplementedError
