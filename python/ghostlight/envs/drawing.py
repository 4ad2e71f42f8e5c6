"""The `render()` of every reinforcement-learning environment: it shows a game as text, as pixels, or in a window.

An `Arena` is the group of games that an environment plays.
"""

from typing import Any

import numpy as np

from .._errors import InputError
from .arena import Arena
from .memory import Array

RENDER_MODES = ["ansi", "human", "rgb_array"]
#: The default side of a tile in pixels, by render mode.
_TILE_SIZES = {"rgb_array": 12, "human": 24}
_SHADES = " ░▒▓█"

#: The character for each plane (a grid of numbers) that is shown as text. Later planes are drawn over earlier ones.
#: A belief, the chance that a hidden ghost is on each tile, has None and is shown in shades.
#: "tried" marks the cells on which the player has used a sensor or guessed at the ghost.
_CHARACTERS = {
    "walls": "#",
    "belief": None,
    "tried": "x",
    "dots": ".",
    "pellets": "o",
    "fruit": "%",
    "frightened": "g",
    "ghosts": "G",
    "teammate": "T",
    "player": "P",
}


class Renderer:
    def __init__(self, mode: str | None, tile_size: int | None, frames_per_second: int) -> None:
        if mode not in (None, *RENDER_MODES):
            raise InputError(f"The render mode must be one of {', '.join(RENDER_MODES)}.")
        self._mode = mode
        self._tile_size = tile_size
        self._frames_per_second = frames_per_second
        self._window: _Window | None = None

    def __reduce__(self) -> Any:
        """A copy opens a window of its own."""
        return Renderer, (self._mode, self._tile_size, self._frames_per_second)

    def render(self, arena: Arena, index: int = 0, seat: int | None = None) -> str | Array | None:
        """Shows game number `index` as the player numbered `seat` sees it, by default the learner."""
        arena.check_started()
        if self._mode is None:
            return None
        if self._mode == "ansi":
            return _as_text(arena.planes_at(index, seat))
        picture = arena.picture_at(index, seat, self._tile_size or _TILE_SIZES[self._mode])
        if self._mode == "rgb_array":
            return picture
        self._window = self._window or _Window()
        self._window.show(picture, self._frames_per_second)
        return None

    def close(self) -> None:
        if self._window:
            self._window.close()
        self._window = None


class _Window:
    def __init__(self) -> None:
        try:
            import pygame
        except ImportError:
            raise ImportError('render_mode="human" needs pygame: run `pip install pygame-ce`.') from None
        self._pygame = pygame
        self._clock = pygame.time.Clock()
        self._is_dismissed = False

    def show(self, picture: Array, frames_per_second: int) -> None:
        """Once the user has closed the window, play goes on without it."""
        if self._is_dismissed:
            return
        pygame = self._pygame
        height, width, _ = picture.shape
        pygame.display.init()
        screen = pygame.display.get_surface()
        if screen is None or screen.get_size() != (width, height):
            screen = pygame.display.set_mode((width, height))
            pygame.display.set_caption("Ghostlight")
        screen.blit(pygame.surfarray.make_surface(picture.swapaxes(0, 1)), (0, 0))
        pygame.display.flip()
        self._clock.tick(frames_per_second)
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            self.close()

    def close(self) -> None:
        self._is_dismissed = True
        self._pygame.display.quit()


def _as_text(planes: dict[str, Array]) -> str:
    layers: dict[str, Array] = {}
    for name, plane in planes.items():
        # All the beliefs are drawn as one.
        kind = name.split()[0]
        layers[kind] = layers.get(kind, 0) + plane.astype(float)
    characters = np.full(next(iter(layers.values())).shape, " ")
    for name, character in _CHARACTERS.items():
        if name not in layers:
            continue
        brightness = np.sqrt(layers[name] / (layers[name].max() or 1))
        shades = np.array(list(_SHADES))[np.round(brightness * (len(_SHADES) - 1)).astype(int)]
        characters = np.where(shades == " ", characters, character or shades)
    return "".join(f"{''.join(row)}\n" for row in characters)
