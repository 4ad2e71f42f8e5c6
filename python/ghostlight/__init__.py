"""Ghostlight's ghost arcade games for Python, with their mazes, a forward model for search, and tools for inference.

No rule is written in Python: each call goes to the JavaScript engine, which runs in a child process. Importing this
package also registers its Gymnasium environments, if Gymnasium is installed. docs/python.md is the manual.
"""

from importlib.util import find_spec

from ._capture import capture_env
from ._data import Data
from ._errors import EngineError, InputError
from ._game import Game, create_game, load_replay
from ._inference import (
    ForwardFilter,
    HuntModel,
    Sensors,
    Transition,
    entropy_bits,
    hunt_model,
    infer,
    information_gain,
    matrix_transition,
    reading_likelihood,
    standard_sensors,
)
from ._mazes import Maze, built_in_maze, generate_maze, parse_maze, read_maze, summarize_maze, write_maze
from ._model import Model

__all__ = [
    "Data",
    "EngineError",
    "ForwardFilter",
    "Game",
    "HuntModel",
    "InputError",
    "Maze",
    "Model",
    "Sensors",
    "Transition",
    "built_in_maze",
    "capture_env",
    "create_game",
    "entropy_bits",
    "generate_maze",
    "hunt_model",
    "infer",
    "information_gain",
    "load_replay",
    "matrix_transition",
    "parse_maze",
    "read_maze",
    "reading_likelihood",
    "standard_sensors",
    "summarize_maze",
    "write_maze",
]

if find_spec("gymnasium"):
    from .envs import register_all

    register_all()
