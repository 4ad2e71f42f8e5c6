"""Seeds the random generators that a whole program shares, `random` and `numpy.random`, so that a user's code that
draws from them does the same on every run.
"""

import random
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

_NUMPY_RANDOM = "numpy.random"


class SharedGenerators:
    """Seeds both generators. numpy loads `numpy.random` on first use, which may be after the seed was given. So this
    is also an import hook, which seeds that module as it loads.
    """

    def __init__(self) -> None:
        self._seed = 0
        sys.meta_path.insert(0, self)

    def seed(self, seed: int) -> None:
        self._seed = seed
        # A bot's own generator starts from `seed` itself, and the two must differ.
        random.seed(seed + 1)
        if _NUMPY_RANDOM in sys.modules:
            sys.modules[_NUMPY_RANDOM].seed(seed)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        """Python calls this for every import. None leaves the module to the usual finders."""
        spec = PathFinder.find_spec(name, path, target) if name == _NUMPY_RANDOM else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _SeedingLoader(name, spec.loader.path, self._seed)
        return spec


class _SeedingLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, seed: int) -> None:
        super().__init__(name, path)
        self._seed = seed

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        module.seed(self._seed)
