"""Registers the games with Gymnasium, under ids such as "ghostlight/DotMuncher-v0"."""

from typing import Any

import gymnasium

#: The engine's id of each game for one player, by the name in its Gymnasium id.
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
    # This is Arcade with more planes (grids of numbers) in its observations. It is not "Arcade-v1", as Gymnasium would
    # then warn against v0, whose smaller observations are still useful.
    "ArcadeFull": {"game": "arcade", "extra_planes": True},
    # Capture is a game of two teams, and `opponent` names the built-in bot that plays the other one.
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
