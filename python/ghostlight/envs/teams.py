"""Capture as a PettingZoo environment. In this game two teams of two runners take turns to raid each other's dots.

An `Arena` runs a batch of games in the JavaScript engine, and its `memory` has their latest results. Here the batch is
one game, at index 0. A runner's seat is its place in the turn order.
"""

import secrets
from typing import Any

import numpy as np
from gymnasium.spaces import Space
from pettingzoo import AECEnv

from .._errors import InputError
from .._game import Game
from .arena import SEED_LIMIT, Arena, Mazes, maze_from_reset_options
from .drawing import RENDER_MODES, Renderer
from .memory import SEAT, Array

#: The agents' names, by seat.
AGENTS = ["red_0", "blue_0", "red_1", "blue_1"]
_FRAMES_PER_SECOND = 16


class CaptureEnv(AECEnv):  # type: ignore[misc]
    """One step is one runner's move. Each runner's reward is the change in its team's lead."""

    metadata = {"name": "ghostlight_capture_v0", "render_modes": RENDER_MODES, "render_fps": _FRAMES_PER_SECOND}
    agents: list[str]
    agent_selection: str

    def __init__(
        self,
        maze: Mazes | None = None,
        max_ticks: int | None = None,
        render_mode: str | None = None,
        **keywords: Any,
    ) -> None:
        """The keywords are those of `Arena`, and the game's own options."""
        super().__init__()
        if keywords.get("opponent") is not None:
            raise InputError("Here you play both teams. To play against a bot, make ghostlight/Capture-v0.")
        self._renderer = Renderer(render_mode, keywords.get("tile_size"), _FRAMES_PER_SECOND)
        arena = Arena("capture", 1, maze, max_ticks, **keywords)
        self._arena = arena
        self.render_mode = render_mode
        self.possible_agents = list(AGENTS)
        self.agents = []
        # Each agent has spaces of its own, as they are seeded one by one.
        self.observation_spaces = {agent: arena.observation_space() for agent in AGENTS}
        self.action_spaces = {agent: arena.action_space() for agent in AGENTS}
        #: The name of each plane (a grid of numbers) of an observation, or of each feature.
        self.planes = arena.names("planes")
        self.features = arena.names("features")

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The seed is the game's own, as on the command line. `options["maze"]` is the maze of this episode."""
        if seed is None and not self._arena.has_started:
            seed = secrets.randbelow(SEED_LIMIT)
        # PettingZoo's own test passes an option called "options".
        self._arena.reset([0], [seed], maze_from_reset_options(options, also_known=["options"]))
        self.agents = list(AGENTS)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self._skip_agent_selection = None
        self._read_results(mover=None)

    def step(self, action: Any) -> None:
        """A move into a wall counts as a stop, and sets `illegal` in that runner's info."""
        if not self.agents:
            raise InputError("There is no game under way: call reset() first.", "no-game")
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        self._arena.step_one(action)
        self._cumulative_rewards[mover] = 0.0
        self._read_results(mover)
        self._accumulate_rewards()

    def observe(self, agent: str) -> Array:
        self._arena.check_started()
        memory = self._arena.memory
        # The memory holds the observation of one seat at a time.
        if AGENTS.index(agent) != memory.stats[SEAT, 0]:
            self._arena.show_to(AGENTS.index(agent))
        return np.array(memory.observations[0])

    @property
    def game(self) -> Game:
        """A copy of the episode so far, to `record()` or `link()`."""
        return self._arena.game(0)

    def render(self) -> Any:
        """Shows the game as the runner that is to move knows it."""
        self._arena.check_started()
        return self._renderer.render(self._arena, 0, AGENTS.index(self.agent_selection))

    def close(self) -> None:
        self._renderer.close()

    def _read_results(self, mover: str | None) -> None:
        memory = self._arena.memory
        reward, score, tick, _, maze, seat, terminated, truncated, illegal, _ = memory.stats[:, 0].tolist()
        self.agent_selection = AGENTS[int(seat)]
        # The engine gives the reward and the score for red, so blue gets their negatives.
        signs = {agent: 1 if agent.startswith("red") else -1 for agent in AGENTS}
        mask = memory.masks[0]
        # Adding 0.0 turns -0.0 into 0.0.
        self.rewards = {agent: sign * reward + 0.0 for agent, sign in signs.items()}
        self.terminations = dict.fromkeys(AGENTS, bool(terminated))
        self.truncations = dict.fromkeys(AGENTS, bool(truncated))
        self.infos = {
            agent: {
                "action_mask": mask.copy() if agent == self.agent_selection else np.zeros_like(mask),
                "score": sign * int(score),
                "tick": int(tick),
                "illegal": bool(illegal) and agent == mover,
                **({"maze": int(maze)} if self._arena.draws_mazes else {}),
            }
            for agent, sign in signs.items()
        }
        if self.render_mode == "human":
            self.render()
