"""Neural networks. The handout explains each question. The types only describe what you are given."""

from collections.abc import Sequence

Vector = Sequence[float]
"""Features or weights. The first feature is always 1."""

Example = tuple[Vector, int]
"""The features, and the label: 1 or -1."""

KnownGhost = tuple[list[str], str]
"""The turns that a ghost took, and its personality."""


def perceptron(examples: list[Example]) -> list[float]:
    """Question 1. A weight for each feature, such that label × score > 0 for every example."""
    raise NotImplementedError


def turn_chances(turns: list[str], kinds: list[str], smoothing: float) -> dict[str, float]:
    """Question 2. The smoothed chance of each kind of turn."""
    raise NotImplementedError


def naive_bayes(turns: list[str], examples: list[KnownGhost], kinds: list[str], smoothing: float) -> dict[str, float]:
    """Question 3. The chance of each personality in the examples, for a stranger that took these turns."""
    raise NotImplementedError


def log_loss(weights: Vector, examples: list[Example]) -> float:
    """Question 4. The mean loss of the examples."""
    raise NotImplementedError


def loss_gradient(weights: Vector, examples: list[Example]) -> list[float]:
    """Question 4. The slope of the mean loss with respect to each weight."""
    raise NotImplementedError


def descend(examples: list[Example], rate: float, steps: int) -> list[list[float]]:
    """Question 5. The weights at the start, which are all 0, and after each step."""
    raise NotImplementedError


def choose_decay(
    training: list[Example], held_out: list[Example], decays: list[float], rate: float, steps: int
) -> tuple[float, list[tuple[float, float]]]:
    """Question 6. The best decay, and the training loss and held-out loss of each decay."""
    raise NotImplementedError


# ---------- Part 2 ----------

from collections.abc import Callable, Sequence
from typing import Protocol

Node = tuple
"""One of ("input", value), ("add", a, b), ("multiply", a, b), ("tanh", a) or ("relu", a)."""

Network = tuple[list[list[float]], list[float]]
"""A row of weights for each hidden unit, and the output's weights, of which the first is its bias."""

Options = Sequence[Sequence[float]]
"""The features of each move that can be made."""

Decision = tuple[Options, int]
"""The options, and the place of the one that the expert chose."""

Preferences = list[list[float]]
"""A row for each state, with a number for each action."""

Step = tuple[int, int, float]
"""A state, the place of the action that was taken there, and the reward."""


class World(Protocol):
    """A tiny maze that you can only get to know by playing."""

    states: list[int]
    """All the states, which are the numbers from 0."""
    actions: list[str]
    """All the actions. Each can be tried in every state."""

    def reset(self) -> int:
        """Starts an episode, and returns its first state."""

    def step(self, action: str) -> tuple[int, float, bool]:
        """Takes an action, and returns (next_state, reward, done). Once done is true, you must reset."""


def node_values(nodes: list[Node]) -> list[float]:
    """Question 7. The value of every node."""
    raise NotImplementedError


def measure_slopes(nodes: list[Node], nudge: float) -> list[float]:
    """Question 7. The slope of the last node with respect to each input node, from a nudge up and a nudge down."""
    raise NotImplementedError


def backpropagate(nodes: list[Node]) -> list[float]:
    """Question 8. The slope of the last node with respect to every node."""
    raise NotImplementedError


def network_score(network: Network, features: Sequence[float]) -> float:
    """Question 9. The network's score, which is positive if it expects the label 1."""
    raise NotImplementedError


def network_gradient(network: Network, features: Sequence[float], label: int) -> Network:
    """Question 9. The slope of this example's loss with respect to each weight, in the shape of the network."""
    raise NotImplementedError


def train_network(examples: "list[Example]", random: Callable[[], float]) -> list[Network]:
    """Question 10. Snapshots of a network as it trains. The last one is marked."""
    raise NotImplementedError


def move_chances(weights: list[float], options: Options) -> list[float]:
    """Question 11. The softmax of the options' scores."""
    raise NotImplementedError


def choice_gradient(weights: list[float], options: Options, chosen: int) -> list[float]:
    """Question 11. The gradient of the logarithm of the chosen option's chance."""
    raise NotImplementedError


def imitate(decisions: list[Decision]) -> list[list[float]]:
    """Question 12. Snapshots of the weights as they train. The last one plays."""
    raise NotImplementedError


def reinforce(preferences: Preferences, episode: list[Step], discount: float, rate: float) -> Preferences:
    """Question 13. The preferences after learning from one episode."""
    raise NotImplementedError


def learn_policy(world: World, episodes: int, random: Callable[[], float]) -> Preferences:
    """Question 14. The preferences after playing so many episodes."""
    raise NotImplementedError
