"""The games as Gymnasium environments."""

from typing import Any

import gymnasium

#: The games for one player, by the name in their ids.
GAMES = {
    "Classroom": "classroom",
    "DotMuncher": "dot-muncher",
    "FourGhosts": "four-ghosts",
    "Arcade": "arcade",
    "GhostBuster": "ghost-buster",
    "Hunt": "hunt",
    "Outwit": "outwit",
}

#: Every environment's keywords, by the name in its id.
ENVIRONMENTS: dict[str, dict[str, Any]] = {
    **{name: {"game": game} for name, game in GAMES.items()},
    # An "Arcade-v1" would make Gymnasium warn that v0 is out of date, though its planes are far smaller.
    "ArcadeFull": {"game": "arcade", "extra_planes": True},
    "Capture": {"game": "capture", "opponent": "greedy"},
}


def register_all() -> None:
    for name, keywords in ENVIRONMENTS.items():
        gymnasium.register(
            f"ghostlight/{name}-v0",
            entry_point="ghostlight.envs.single:GameEnv",
            vector_entry_point="ghostlight.envs.vector:VectorGameEnv",
            kwargs=keywords,
        )
