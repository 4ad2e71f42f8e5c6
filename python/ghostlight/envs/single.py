"""One game as a Gymnasium environment. The game runs in the JavaScript engine, in an `Arena` that holds only it."""

from typing import Any

import gymnasium

from .._game import Game
from .arena import SEED_LIMIT, Arena, Mazes, maze_from_reset_options
from .drawing import RENDER_MODES, Renderer
from .memory import Array

#: What Gymnasium reports as the seed of a generator that the user has set.
SEED_SET_BY_USER = -1


class GameEnv(gymnasium.Env[Array, Any]):
    """One step is one action, however long the game runs until the next is due. The reward is the change in score."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}

    def __init__(
        self,
        game: str,
        maze: Mazes | None = None,
        max_ticks: int | None = None,
        render_mode: str | None = None,
        **keywords: Any,
    ) -> None:
        """The keywords are those of `Arena`, and the game's own options."""
        self._renderer = Renderer(render_mode, keywords.get("tile_size"), self.metadata["render_fps"])
        self._arena = Arena(game, 1, maze, max_ticks, **keywords)
        self.render_mode = render_mode
        self.observation_space = self._arena.observation_space()
        self.action_space = self._arena.action_space()
        #: The name of each plane (a grid of numbers) of an observation, or of each feature.
        self.planes = self._arena.names("planes")
        self.features = self._arena.names("features")

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        """The seed is the game's own, as on the command line. `options["maze"]` is the maze of this episode."""
        super().reset(seed=seed)
        if seed is None and (not self._arena.has_started or self.np_random_seed == SEED_SET_BY_USER):
            seed = int(self.np_random.integers(SEED_LIMIT))
        self._arena.reset([0], [seed], maze_from_reset_options(options))
        observation, _, _, _, info = self._result()
        return observation, info

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        self._arena.step_one(action)
        return self._result()

    def action_masks(self) -> Array:
        return self._arena.action_masks().reshape(-1)

    @property
    def game(self) -> Game:
        """A copy of the episode so far, to `record()`, `link()` or `explain()`."""
        return self._arena.game(0)

    def render(self) -> Any:
        return self._renderer.render(self._arena)

    def close(self) -> None:
        self._renderer.close()

    def _result(self) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        memory = self._arena.memory
        reward, score, tick, seed, maze, _, terminated, truncated, illegal, won = memory.stats[:, 0].tolist()
        info = {
            "action_mask": memory.masks[0].copy(),
            "score": int(score),
            "tick": int(tick),
            "seed": int(seed),
            "illegal": illegal == 1,
            "won": won == 1,
        }
        # Given a list of mazes, each episode draws one, and reports its index.
        if self._arena.draws_mazes:
            info["maze"] = int(maze)
        if self.render_mode == "human":
            self.render()
        return memory.observations[0].copy(), reward, terminated == 1, truncated == 1, info
