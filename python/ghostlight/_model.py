"""The forward model, with which a Python bot looks ahead in a game: a tree of positions, one ply for each move.

The JavaScript engine works out the positions. A round trip for each one would be slow, so parts of the tree are fetched
ahead. Capture, which some methods name, is the game for two teams whose four players each have a seat.

A handle refers to a position that the engine keeps. A node is a position as it was fetched: a list of fields.
"""

from collections.abc import Sequence
from typing import Any

from ._channel import Handle

#: The index of each field in a node, as docs/protocol.md lists them.
_AGENT, _STATUS, _SCORE, _LIVES, _DOTS_LEFT, _TICK, _LEGAL, _PROBABILITIES, _SUCCESSORS, _SNAPSHOT = range(10)
_MAX_PLIES_AHEAD = 8

Node = list[Any]


class _SearchDepth:
    """How deep a search has gone. All the models that come from one root share this."""

    __slots__ = ("deepest",)

    def __init__(self) -> None:
        self.deepest = 0

    def plies_to_fetch(self, depth: int) -> int:
        """How many plies to fetch below a node.

        A fetch goes no deeper than the search has gone so far. If that takes several fetches, the one nearest the root
        is the short one, so that the far more numerous ones below it each bring `_MAX_PLIES_AHEAD` plies.
        """
        self.deepest = max(self.deepest, depth + 1)
        return (self.deepest - depth - 1) % _MAX_PLIES_AHEAD + 1


class Model:
    """A position to search from. Nothing done with it reaches the real game, and it has its own random numbers."""

    __slots__ = ("_depth", "_handle", "_node", "_path", "_search")

    def __init__(
        self, handle: Handle, node: Node, path: tuple[Any, ...] = (), depth: int = 0, search: _SearchDepth | None = None
    ) -> None:
        """`path` holds the moves from the position that `handle` refers to. `depth` counts plies from the root."""
        self._handle = handle
        self._node = node
        self._path = path
        self._depth = depth
        self._search = search or _SearchDepth()

    @property
    def agent(self) -> int:
        """Whose move it is: 0 for the player, 1 for the first ghost, and so on. In Capture, 2 is the teammate."""
        return self._node[_AGENT]  # type: ignore[no-any-return]

    @property
    def status(self) -> str:
        return self._node[_STATUS]  # type: ignore[no-any-return]

    @property
    def score(self) -> int:
        return self._node[_SCORE]  # type: ignore[no-any-return]

    @property
    def lives(self) -> int:
        return self._node[_LIVES]  # type: ignore[no-any-return]

    @property
    def dots_left(self) -> int:
        return self._node[_DOTS_LEFT]  # type: ignore[no-any-return]

    @property
    def tick(self) -> int:
        return self._node[_TICK]  # type: ignore[no-any-return]

    @property
    def legal(self) -> list[Any]:
        """The moves of the agent whose turn it is. There are none once the game has ended."""
        return list(self._node[_LEGAL])

    @property
    def probabilities(self) -> list[float]:
        """How likely a ghost is to make each move in `legal`. Empty on the player's turn."""
        return list(self._node[_PROBABILITIES])

    def successor(self, move: Any) -> "Model":
        """A new model, after the current agent's move. This one stays as it is."""
        if move not in self._node[_LEGAL]:
            # The engine refuses the move, with an error that says why.
            self._ask("expand", path=(*self._path, move))
        if self._node[_SUCCESSORS] is None:
            self._fetch("expand", depth=self._search.plies_to_fetch(self._depth))
        node = self._node
        after = node[_SUCCESSORS][node[_LEGAL].index(move)]
        return Model(self._handle, after, (*self._path, move), self._depth + 1, self._search)

    def play(self, action: Any) -> None:
        """Takes the player's action in place and plays on to its next turn, with the ghosts' moves drawn at random."""
        self._fetch("play", action=action, depth=0)
        self._depth = 0
        self._search = _SearchDepth()

    def clone(self) -> "Model":
        return Model(self._handle, self._node, self._path, self._depth, self._search)

    def observe(self) -> Any:
        """What a bot would be shown here."""
        return self._ask("observe")["observation"]

    def snapshot(self) -> Any:
        """The result of `observe` without `dots`, `pellets` and `legal`, which makes it much quicker."""
        if len(self._node) <= _SNAPSHOT:
            self._handle.channel.wants_snapshots = True
            self._fetch("expand", depth=0)
        return self._node[_SNAPSHOT]

    def beliefs(self) -> list[list[list[float]]]:
        """In Capture: for each seat, the chance that it is on each tile, as `[y][x]`, given what the team knows."""
        return list(self._ask("beliefs")["beliefs"])

    def suppose(self, places: Sequence[Any] = ()) -> "Model":
        """In Capture: a new model with opponents at the places given, by seat, and the others drawn anew."""
        model = Model(self._handle, self._node, self._path)
        points = [dict(zip("xy", place, strict=True)) if isinstance(place, tuple) else place for place in places]
        model._fetch("suppose", places=points, depth=0)
        return model

    def __deepcopy__(self, memo: object) -> "Model":
        return self.clone()

    def __repr__(self) -> str:
        return f"<Model: tick {self.tick}, {self.status}, score {self.score}, agent {self.agent} to move>"

    def _ask(self, request: str, **fields: Any) -> Any:
        handle = self._handle
        return handle.channel.ask({"request": request, "model": handle.number, "path": self._path, **fields})

    def _fetch(self, request: str, **fields: Any) -> None:
        """Sends a request that gives a new position in the engine, and makes this model refer to that position."""
        channel = self._handle.channel
        reply = self._ask(request, snapshots=channel.wants_snapshots, **fields)
        self._handle = Handle(channel, reply["model"])
        self._node = reply["tree"]
        self._path = ()


def model_at(handle: Handle) -> Model:
    """The model for a handle on a position in the engine."""
    model = Model(handle, [])
    model._fetch("expand", depth=0)
    return model
