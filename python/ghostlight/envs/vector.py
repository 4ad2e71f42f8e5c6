"""Many games as one Gymnasium vector environment. The JavaScript engine steps them together, as one `Arena`."""

from collections.abc import Sequence, Sized
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from .._errors import InputError
from .._game import Game
from .arena import SEED_LIMIT, Arena, Mazes, maze_from_reset_options
from .drawing import RENDER_MODES, Renderer
from .memory import ILLEGAL, MAZE, REWARD, SCORE, TERMINATED, TRUNCATED, WON, Array
from .single import SEED_SET_BY_USER


class VectorGameEnv(VectorEnv[Array, Any, Array]):
    """Many games in one call. It gives what Gymnasium's `SyncVectorEnv` would give over single environments."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        maze: Mazes | None = None,
        max_ticks: int | None = None,
        render_mode: str | None = None,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        copy: bool = True,
        **keywords: Any,
    ) -> None:
        """The keywords are those of `Arena`, and the game's own options.

        With `copy=False`, observations and masks are read-only views that the next step writes over.
        """
        self.autoreset_mode = _check_mode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self._renderer = Renderer(render_mode, keywords.get("tile_size"), self.metadata["render_fps"])
        restarts = self.autoreset_mode == AutoresetMode.NEXT_STEP
        self._arena = Arena(game, num_envs, maze, max_ticks, restarts=restarts, **keywords)
        self.num_envs = num_envs
        self.copy = copy
        self.render_mode = render_mode
        self.single_observation_space = self._arena.observation_space()
        self.single_action_space = self._arena.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        #: The name of each plane (a grid of numbers) of an observation, or of each feature.
        self.planes = self._arena.names("planes")
        self.features = self._arena.names("features")

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """With one seed, game k has that seed plus k. `options["reset_mask"]` says which games to start again."""
        maze = maze_from_reset_options(options, also_known=["reset_mask"])
        chosen = self._check_mask((options or {}).get("reset_mask"))
        indexes = np.flatnonzero(chosen).tolist()
        seeds = self._seeds_from(seed)
        self._arena.reset(indexes, [self._seed_or_drawn(seeds[index]) for index in indexes], maze)
        return self._observations(), _info_only_for(chosen, self._info())

    def step(self, actions: Any) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        self._arena.step(actions)
        # The engine writes `stats`, which has a row for each figure, such as REWARD, and a column for each game.
        stats = self._arena.memory.stats
        rewards = stats[REWARD].copy()
        terminated = stats[TERMINATED] != 0
        truncated = stats[TRUNCATED] != 0
        endings = self._restart(terminated | truncated) if self.autoreset_mode is AutoresetMode.SAME_STEP else None
        info = self._info()
        if endings:
            info |= endings
        return self._observations(), rewards, terminated, truncated, info

    def action_masks(self) -> Array:
        return self._arena.action_masks()

    def game(self, index: int) -> Game:
        """A copy of one game's episode so far. Ask before it starts again: by default, on the step that ends it."""
        return self._arena.game(index)

    def render(self) -> Any:
        """A window shows the first game alone."""
        if self.render_mode in (None, "human"):
            return self._renderer.render(self._arena)
        return tuple(self._renderer.render(self._arena, index) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes an environment whose constructor raised.
        if hasattr(self, "_renderer"):
            self._renderer.close()

    def _check_mask(self, mask: Any) -> Array:
        chosen = np.ones(self.num_envs, bool) if mask is None else np.asarray(mask)
        if chosen.dtype != bool or chosen.shape != (self.num_envs,):
            raise InputError(f"The reset_mask must have True or False for each of the {self.num_envs} games.")
        return chosen

    def _seeds_from(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            return [int(seed) + index for index in range(self.num_envs)]
        if not isinstance(seed, Sized) or len(seed) != self.num_envs:
            raise InputError(f"There must be one seed, or {self.num_envs}: one for each game.", "bad-seed")
        return list(seed)

    def _seed_or_drawn(self, seed: int | None) -> int | None:
        """A seed that stays None is derived by the arena from that game's previous one."""
        # SEED_SET_BY_USER is the seed that Gymnasium reports once the user has assigned their own `np_random`.
        if seed is None and (not self._arena.has_started or self.np_random_seed == SEED_SET_BY_USER):
            return int(self.np_random.integers(SEED_LIMIT))
        return seed

    def _restart(self, are_over: Array) -> dict[str, Any] | None:
        """Starts those games again, and returns how they ended, as fields of an info."""
        indexes = np.flatnonzero(are_over).tolist()
        if not indexes:
            return None
        final_observations = np.full(self.num_envs, None, object)
        for index in indexes:
            final_observations[index] = self._arena.memory.observations[index].copy()
        final_info = _info_only_for(are_over, self._info())
        self._arena.reset(indexes, [None] * len(indexes))
        return {
            "final_obs": final_observations,
            "_final_obs": are_over,
            "final_info": final_info,
            "_final_info": are_over.copy(),
        }

    def _observations(self) -> Array:
        if self.render_mode == "human":
            self.render()
        observations = self._arena.memory.observations
        return observations.copy() if self.copy else observations

    def _info(self) -> dict[str, Any]:
        memory = self._arena.memory
        # For speed, neighboring rows are converted together: score, tick, seed and maze, and then illegal and won.
        numbers = memory.stats[SCORE : MAZE + 1].astype(np.int64)
        flags = memory.stats[ILLEGAL : WON + 1] != 0
        # Gymnasium's wrappers expect a mask "_name" beside each field, which says which games have it.
        all_true = np.ones((7, self.num_envs), bool)
        info = {
            "action_mask": memory.masks.copy() if self.copy else memory.masks,
            "score": numbers[0],
            "tick": numbers[1],
            "seed": numbers[2],
            "illegal": flags[0],
            "won": flags[1],
            "_action_mask": all_true[0],
            "_score": all_true[1],
            "_tick": all_true[2],
            "_seed": all_true[3],
            "_illegal": all_true[4],
            "_won": all_true[5],
        }
        # With a list of mazes, each episode picks one at random and reports its index.
        if self._arena.draws_mazes:
            info |= {"maze": numbers[3], "_maze": all_true[6]}
        return info


def _check_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        names = ", ".join(repr(each.value) for each in AutoresetMode)
        raise InputError(f"autoreset_mode must be an AutoresetMode, or one of {names}.") from None


def _info_only_for(chosen: Array, info: dict[str, Array]) -> dict[str, Array]:
    """Keeps the info of the chosen games. The others hold zeros, as in Gymnasium's own vector environments."""
    if chosen.all():
        return {name: values.copy() for name, values in info.items()}
    partial = {name: np.zeros_like(values) for name, values in info.items()}
    for name, values in info.items():
        partial[name][chosen] = values[chosen]
    return partial
