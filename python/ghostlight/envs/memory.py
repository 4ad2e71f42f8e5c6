"""The memory in which the engine reports on an arena. src/bridge/arena-memory.ts lays it out."""

import mmap
import os
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
#: The rows of `Memory.figures`.
REWARD, SCORE, TICK, SEED, MAZE, SEAT, TERMINATED, TRUNCATED, ILLEGAL, WON = range(10)


class Memory:
    """Each array has an entry for each game. The engine changes only what differs, so Python must change nothing."""

    def __init__(self, layout: Any) -> None:
        count: int = layout.count
        #: If the memory is not shared, each reply brings a copy.
        self.is_shared = layout.shared_as is not None
        self.bytes = _map(layout.shared_as, layout.byte_length) if self.is_shared else bytearray(layout.byte_length)
        self._used = 0
        self.figures = self._next((WON + 1, count), np.float64)
        self.actions = self._next((count,), np.float64)
        self.observations = self._next((count, *layout.shape), layout.cells)
        self.masks = self._next((count, layout.action_count), np.int8)
        for array in (self.figures, self.observations, self.masks):
            array.flags.writeable = False

    def _next(self, shape: tuple[int, ...], dtype: Any) -> Array:
        array: Array = np.ndarray(shape, dtype, self.bytes, self._used)
        self._used += array.nbytes
        return array


def _map(name: str, length: int) -> mmap.mmap:
    if sys.platform == "win32":
        return mmap.mmap(-1, length, tagname=name)
    try:
        with open(name, "r+b") as file:
            return mmap.mmap(file.fileno(), length)
    finally:
        # With no name, the file goes with the last process that maps it, however that ends.
        os.unlink(name)
