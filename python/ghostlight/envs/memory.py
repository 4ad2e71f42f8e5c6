"""The block of memory, as NumPy arrays, in which the JavaScript engine reports on the games that it steps together.

src/bridge/arena-memory.ts lays it out.
"""

import mmap
import os
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
#: The rows of `Memory.stats`. MAZE is an index into the list of mazes, SEAT is the number of the player whose view the
#: observation shows, and ILLEGAL says whether the latest action was not a legal one.
REWARD, SCORE, TICK, SEED, MAZE, SEAT, TERMINATED, TRUNCATED, ILLEGAL, WON = range(10)


class Memory:
    """Each array has an entry for each game. The engine rewrites only what changes, so Python sets only `actions`."""

    def __init__(self, layout: Any) -> None:
        """`layout` gives the `count` of games, and one observation's `shape` and type of number (`cells`)."""
        count: int = layout.count
        #: If the memory is not shared, each reply brings a copy.
        self.is_shared = layout.shared_as is not None
        self.bytes = _map(layout.shared_as, layout.byte_length) if self.is_shared else bytearray(layout.byte_length)
        self._bytes_used = 0
        self.stats = self._next_array((WON + 1, count), np.float64)
        self.actions = self._next_array((count,), np.float64)
        self.observations = self._next_array((count, *layout.shape), layout.cells)
        #: Which actions are legal.
        self.masks = self._next_array((count, layout.action_count), np.int8)
        for array in (self.stats, self.observations, self.masks):
            array.flags.writeable = False

    def _next_array(self, shape: tuple[int, ...], dtype: Any) -> Array:
        array: Array = np.ndarray(shape, dtype, self.bytes, self._bytes_used)
        self._bytes_used += array.nbytes
        return array


def _map(name: str, length: int) -> mmap.mmap:
    """Opens the shared memory that the engine has made under that name."""
    if sys.platform == "win32":
        return mmap.mmap(-1, length, tagname=name)
    try:
        with open(name, "r+b") as file:
            return mmap.mmap(file.fileno(), length)
    finally:
        # Once it is unlinked, the file is freed when the last process that maps it ends, even by a crash.
        os.unlink(name)
