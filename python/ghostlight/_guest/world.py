"""A small environment for reinforcement learning, which a student's agent steps through. src/guests/services/world.ts
is the same environment for students who write JavaScript.
"""

from collections.abc import Callable
from typing import Any


class World:
    """A Markov decision process. `step` returns the next state, the reward, and whether the episode is over.

    `rules` has the `states` (numbers), the `actions` (names), the `start` state, and `mostSteps`, after which an
    episode is cut off. Its `outcomes` map a state and an action, as in "3,up", to a list of (next state, chance,
    reward). An episode ends in a state that has no outcomes.

    `note` is told of each reset and of each step's action, with the state that it led to.
    """

    def __init__(self, rules: dict[str, Any], random: Callable[[], float], note: Callable[[str, str], None]) -> None:
        self.states = list(rules["states"])
        self.actions = list(rules["actions"])
        self._rules = rules
        self._random = random
        self._note = note
        self._state: int = rules["start"]
        self._steps_left = 0

    def reset(self) -> int:
        self._state = int(self._rules["start"])
        self._steps_left = self._rules["mostSteps"]
        self._note("reset", str(self._state))
        return self._state

    def step(self, action: str) -> tuple[int, float, bool]:
        if self._steps_left == 0:
            raise ValueError("No episode is under way. Call reset first.")
        if action not in self._rules["actions"]:
            raise ValueError(f"{action!r} is not one of the actions.")
        outcomes = self._rules["outcomes"]
        self._state, reward = self._draw(outcomes[f"{self._state},{action}"])
        self._steps_left = self._steps_left - 1 if f"{self._state},{action}" in outcomes else 0
        self._note(action, str(self._state))
        return self._state, reward, self._steps_left == 0

    def _draw(self, outcomes: list[tuple[int, float, float]]) -> tuple[int, float]:
        left = self._random()
        for next_state, chance, reward in outcomes:
            left -= chance
            if left < 0:
                return next_state, reward
        # Rounding can leave a little over.
        next_state, _, reward = outcomes[0]
        return next_state, reward
