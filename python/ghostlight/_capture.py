"""Makes the environment for Capture, the game for two teams. PettingZoo is optional, so it is imported on demand."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .envs.arena import Mazes
    from .envs.teams import CaptureEnv


def capture_env(
    maze: "Mazes | None" = None, *, max_ticks: int | None = None, render_mode: str | None = None, **options: Any
) -> "CaptureEnv":
    """Capture as a PettingZoo turn-by-turn (AEC) environment. It takes the keywords of the other environments."""
    if not find_spec("pettingzoo"):
        raise ImportError("capture_env needs PettingZoo: install this package with its extra [gym].")
    from .envs.teams import CaptureEnv

    return CaptureEnv(maze, max_ticks, render_mode, **options)
