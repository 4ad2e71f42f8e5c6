"""Learns Classroom and Ghost Buster by advantage actor-critic (A2C), on the CPU and with numpy alone.

python examples/actor_critic.py [--plot curves.png]        # the plot needs matplotlib
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import ghostlight  # noqa: F401 (it registers the environments)

Array = NDArray[Any]
GAMES = 256
STEPS_AN_UPDATE = 4
DISCOUNT = 0.95
#: How much the policy is rewarded for staying undecided, so that it keeps exploring.
ENTROPY_BONUS = 0.01
POINTS_ON_A_CURVE = 10
rng = np.random.default_rng(1)


@dataclass
class Task:
    name: str
    keywords: dict[str, Any]
    #: Turns observations into `[game][row][input]`. One network scores the actions of every row.
    rows_of: Callable[[Array], Array]
    #: Turns a step's rewards and its ending into rewards of about 1, from which a network learns best.
    reward_of: Callable[[Array, Array, Array], Array]
    hidden_units: int
    learning_rate: float
    steps: int


def cells_of(planes: Array) -> Array:
    """In Ghost Buster each cell is a row, so what is learned about one cell holds for all of them."""
    belief, tried, credit, busts = planes.reshape(len(planes), 4, -1).swapaxes(0, 1)
    return np.stack([belief, belief / belief.max(axis=1, keepdims=True), tried, credit, busts], axis=-1)


TASKS = [
    Task(
        "Classroom",
        {"maze": "classroom-small", "max_ticks": 300, "observation": "features"},
        rows_of=lambda features: features[:, None],
        reward_of=lambda rewards, *_: rewards / 100,
        hidden_units=64,
        learning_rate=0.003,
        steps=8_000_000,
    ),
    Task(
        "GhostBuster",
        {},
        rows_of=cells_of,
        # A lost game keeps its unspent credit as its score, so the quickest loss would otherwise look good.
        reward_of=lambda rewards, are_over, are_won: rewards / 15 + are_over * np.where(are_won, 1, -1),
        hidden_units=16,
        learning_rate=0.03,
        steps=200_000,
    ),
]


class Network:
    """One hidden layer, trained by Adam."""

    def __init__(self, inputs: int, hidden: int, outputs: int, learning_rate: float) -> None:
        first = rng.normal(0, inputs**-0.5, (inputs, hidden))
        shapes = [first, np.zeros(hidden), np.zeros((hidden, outputs)), np.zeros(outputs)]
        self.weights = [weights.astype(np.float32) for weights in shapes]
        self.means = [np.zeros_like(weights) for weights in self.weights]
        self.squares = [np.zeros_like(weights) for weights in self.weights]
        self.learning_rate = learning_rate
        self.updates = 0

    def __call__(self, rows: Array) -> Array:
        first, first_bias, second, second_bias = self.weights
        self.inputs = rows.reshape(-1, rows.shape[-1])
        self.hidden = np.maximum(self.inputs @ first + first_bias, 0)
        outputs: Array = self.hidden @ second + second_bias
        return outputs.reshape(*rows.shape[:2], -1)

    def climb(self, slopes: Array) -> None:
        """Takes one step uphill, given the objective's slope at each output of the latest call."""
        slopes = slopes.reshape(len(self.inputs), -1).astype(np.float32)
        inner = (slopes @ self.weights[2].T) * (self.hidden > 0)
        gradients = [self.inputs.T @ inner, inner.sum(axis=0), self.hidden.T @ slopes, slopes.sum(axis=0)]
        self.updates += 1
        step = self.learning_rate * (1 - 0.999**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        for weights, mean, square, gradient in zip(self.weights, self.means, self.squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            weights += step * mean / (np.sqrt(square) + 1e-8)


class Agent:
    def __init__(self, task: Task, rows: Array, action_count: int) -> None:
        _, self.row_count, inputs = rows.shape
        self.actor = Network(inputs, task.hidden_units, action_count // self.row_count, task.learning_rate)
        self.critic = Network(inputs, task.hidden_units, 1, task.learning_rate)

    def chances(self, rows: Array, masks: Array) -> Array:
        scores = np.where(masks, self.actor(rows).swapaxes(1, 2).reshape(masks.shape), -np.inf)
        weights: Array = np.exp(scores - scores.max(axis=1, keepdims=True))
        return np.asarray(weights / weights.sum(axis=1, keepdims=True))

    def act(self, rows: Array, masks: Array) -> Array:
        totals = self.chances(rows, masks).cumsum(axis=1)
        return np.asarray((totals <= rng.random((len(rows), 1)) * totals[:, -1:]).sum(axis=1))

    def values(self, rows: Array) -> Array:
        """The critic sees the largest of each input over the rows."""
        return self.critic(rows.max(axis=1, keepdims=True)).ravel()

    def learn(self, rows: Array, masks: Array, actions: Array, returns: Array) -> None:
        advantages = returns - self.values(rows)
        self.critic.climb(advantages)
        chances = self.chances(rows, masks)
        taken = np.arange(masks.shape[1]) == actions[:, None]
        surprises = -np.log(chances + 1e-12)
        entropies = (chances * surprises).sum(axis=1, keepdims=True)
        slopes = advantages[:, None] * (taken - chances) + ENTROPY_BONUS * chances * (surprises - entropies)
        self.actor.climb(slopes.reshape(len(rows), -1, self.row_count).swapaxes(1, 2))


def train(task: Task) -> Iterator[tuple[int, float, float]]:
    """Yields the steps so far, with the share won and the mean score of the games that ended since the last yield."""
    envs: Any = gymnasium.make_vec(f"ghostlight/{task.name}-v0", GAMES, autoreset_mode="SameStep", **task.keywords)
    observations, info = envs.reset(seed=1)
    rows = task.rows_of(observations)
    agent = Agent(task, rows, envs.single_action_space.n)
    updates_a_point = task.steps // (GAMES * STEPS_AN_UPDATE * POINTS_ON_A_CURVE)
    for point in range(1, POINTS_ON_A_CURVE + 1):
        wins, scores = [], []
        for _ in range(updates_a_point):
            played, outcomes = [], []
            for _ in range(STEPS_AN_UPDATE):
                actions = agent.act(rows, info["action_mask"])
                played.append((rows, info["action_mask"], actions))
                observations, rewards, terminated, truncated, info = envs.step(actions)
                rows, are_over, ending = (
                    task.rows_of(observations),
                    terminated | truncated,
                    info.get("final_info", info),
                )
                outcomes.append((task.reward_of(rewards, are_over, ending["won"]), are_over))
                wins += ending["won"][are_over].tolist()
                scores += ending["score"][are_over].tolist()
            returns = [agent.values(rows)]
            for rewards, are_over in reversed(outcomes):
                returns.insert(0, rewards + DISCOUNT * returns[0] * ~are_over)
            seen, masks, taken = (np.concatenate(column) for column in zip(*played, strict=True))
            agent.learn(seen, masks, taken, np.concatenate(returns[:-1]))
        yield point * updates_a_point * STEPS_AN_UPDATE * GAMES, float(np.mean(wins)), float(np.mean(scores))


def plot(curves: dict[str, list[tuple[int, float, float]]], path: str) -> None:
    import matplotlib.pyplot as plt

    figure, panels = plt.subplots(1, len(curves), figsize=(8, 2.8), sharey=True, layout="constrained")
    for panel, (name, curve) in zip(panels, curves.items(), strict=True):
        steps, shares_won, _ = np.transpose(curve)
        panel.plot(steps / 1000, 100 * shares_won, marker="o")
        panel.set(title=name, xlabel="Thousands of steps", xlim=0, ylim=(0, 100))
    panels[0].set_ylabel("Games won, %")
    figure.savefig(path)


parser = argparse.ArgumentParser()
parser.add_argument("--plot", metavar="FILE", help="also draw the curves")
flags = parser.parse_args()
curves: dict[str, list[tuple[int, float, float]]] = {task.name: [] for task in TASKS}
for task in TASKS:
    for steps, share_won, score in train(task):
        print(f"{task.name}: {steps:,} steps, {share_won:.0%} won, mean score {score:.1f}", flush=True)
        curves[task.name].append((steps, share_won, score))
if flags.plot:
    plot(curves, flags.plot)
