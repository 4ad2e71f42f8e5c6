"""Tools for reasoning about hidden ghosts: noisy sensors, filters and measures of information.

They wrap the code that the games Ghost Buster and Hunt use in the JavaScript engine. A belief is a list of chances, one
for each place or state in which a ghost may be. A reading is what the sensors report, such as {"color": "red"}.

A `Handle` refers to an object that stays in the engine. `call` runs a method of such an object or, given None, one of
the engine's own functions. `call_and_keep` returns a handle on the result, and `read` names fields to fetch as well.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from ._channel import Handle
from ._engine import call, call_and_keep, call_and_read
from ._game import in_camel_case
from ._mazes import Maze


class Sensors:
    """Some of the games' sensors, from `standard_sensors`."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle


class Transition:
    """A model of motion, from `matrix_transition`."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle


def _unwrapped(thing: object) -> object:
    """A wrapper's handle. Any other value is passed on for the engine to refuse."""
    return getattr(thing, "_handle", thing)


def standard_sensors(noise: str, names: Sequence[str] = ("color", "direction", "sonar")) -> Sensors:
    """The games' own sensors at a level of noise, such as "noisy"."""
    handle, _ = call_and_keep(None, "standardSensors", noise, names)
    return Sensors(handle)


def reading_likelihood(sensors: Sensors, reading: Mapping[str, Any], dx: int, dy: int) -> float:
    """The chance of a reading if the ghost is at that offset from the sensor."""
    return float(call(None, "readingLikelihood", _unwrapped(sensors), reading, dx, dy))


def information_gain(
    sensors: Sensors, spot: Mapping[str, int], places: Sequence[Mapping[str, int]], belief: Sequence[float]
) -> float:
    """The bits that a reading at `spot` is expected to give, where `belief[i]` is the chance of `places[i]`."""
    return float(call(None, "informationGain", _unwrapped(sensors), spot, places, belief))


def entropy_bits(chances: Sequence[float]) -> float:
    return float(call(None, "entropyBits", chances))


def infer(evidence: Sequence[Mapping[str, Any]], noise: str = "noisy") -> Any:
    """The `belief`, the likeliest cell (`best`) and the `entropy_bits` that follow from evidence in Ghost Buster."""
    return call(None, "infer", {"noise": noise, "evidence": evidence})


def matrix_transition(rows: Sequence[Sequence[float]]) -> Transition:
    """`rows[a][b]` is the chance of going from a to b."""
    handle, _ = call_and_keep(None, "matrixTransition", rows)
    return Transition(handle)


class ForwardFilter:
    """The forward algorithm of a hidden Markov model."""

    belief: list[float]

    def __init__(self, prior: Sequence[float]) -> None:
        self._handle, [self.belief] = call_and_keep(None, "createFilter", prior, read=["belief"])

    def predict(self, transition: Transition) -> None:
        _, [self.belief] = call_and_read(self._handle, "predict", _unwrapped(transition), read=["belief"])

    def update(self, likelihoods: Sequence[float]) -> Any:
        """Applies Bayes' rule, given a reading's chance in each state. Returns the reading's overall chance."""
        result, [self.belief] = call_and_read(self._handle, "update", likelihoods, read=["belief"])
        return result

    def clone(self) -> "ForwardFilter":
        copy = object.__new__(ForwardFilter)
        copy._handle, [copy.belief] = call_and_keep(self._handle, "clone", read=["belief"])
        return copy


class HuntModel:
    """One of Hunt's ghosts as a hidden Markov model. Lists of chances are in the order of `states`."""

    #: Each has `x`, `y`, `heading` (the way that the ghost faces) and `personality` (its rule of steering).
    states: list[Any]

    def __init__(self, handle: Handle, states: list[Any]) -> None:
        self._handle = handle
        self.states = states

    def placement(self, player: Mapping[str, Any]) -> list[float]:
        """The chance of each state for a ghost that is placed while the player stands there."""
        return list(call(self._handle, "placement", player))

    def transitions(self, player: Mapping[str, Any]) -> list[tuple[int, int, float]]:
        """Each move that a ghost can make, as (from, to, chance), given where the player has just moved."""
        return [(before, after, chance) for before, after, chance in call(self._handle, "transitions", player)]

    def likelihoods(self, reading: Mapping[str, Any], player: Mapping[str, Any]) -> list[float]:
        """The chance of a reading, were the ghost in each state."""
        return list(call(self._handle, "likelihoods", reading, player))


def hunt_model(maze: Maze | Mapping[str, Any], options: Mapping[str, Any] | None = None) -> HuntModel:
    """The model of a ghost in a game of Hunt. A bot passes the `maze` and `options` of its context."""
    grid = {"rows": getattr(maze, "rows", None)}
    handle, [states] = call_and_keep(None, "huntModel", grid, in_camel_case(dict(options or {})), read=["states"])
    return HuntModel(handle, states)
