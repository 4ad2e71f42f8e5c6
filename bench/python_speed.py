"""Steps a second of the Python package, and per 1,000 steps of the yardstick. It takes about a minute.

.venv/bin/python bench/python_speed.py [MAZE] [--only WORD] [--processor-time]

MAZE is Classroom's. All the games are played in one engine, and each is played once before any is measured.
"""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import ghostlight
from ghostlight._engine import engine
from ghostlight.envs import ENVIRONMENTS

GAMES_IN_A_VECTOR = 256
WARM_UP_SECONDS = 1.0
LAP_SECONDS = 0.1
LAPS = 10
#: It does some work, and returns the number of steps that it took.
Work = Callable[[], int]

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("maze", nargs="?", default="classroom")
parser.add_argument("--only", default="", help="measure only the rows that have this in their names")
parser.add_argument(
    "--processor-time",
    action="store_true",
    help="on a busy Linux machine: put Python and the engine on one core, and count the time of both",
)
flags = parser.parse_args()


def processor_seconds() -> float:
    threads = Path(f"/proc/{engine().process.pid}/task").glob("*/schedstat")
    return time.process_time() + sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def rate_of(work: Work, seconds: float) -> float:
    now = processor_seconds if flags.processor_time else time.perf_counter
    started, steps = now(), 0
    while now() - started < seconds:
        # Reading the processor time takes a while, so it is not done after every step.
        until = time.perf_counter() + seconds / 5
        while time.perf_counter() < until:
            steps += work()
    return steps / (now() - started)


def start_yardstick() -> Callable[[], float]:
    """Returns a function that runs one lap of it on Node, as `ghostlight bench` does, and gives its rate."""
    module = (Path(__file__).parents[1] / "dist/lib/cli/bench/yardstick.js").resolve().as_uri()
    script = f"""import({json.dumps(module)}).then(({{ yardstickLap }}) =>
        process.stdin.on("data", () => console.log(String(yardstickLap()))))"""
    node: Any = subprocess.Popen(["node", "-e", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)

    def lap() -> float:
        node.stdin.write(b"\n")
        return float(node.stdout.readline())

    return lap


def random_actions(count: int, shape: tuple[int, ...]) -> Any:
    """They are drawn ahead, with no regard to what is legal."""
    return np.random.default_rng(1).integers(count, size=shape)


def vector(name: str, **keywords: Any) -> Work:
    envs: Any = gymnasium.make_vec(f"ghostlight/{name}-v0", GAMES_IN_A_VECTOR, **keywords)
    envs.reset(seed=1)
    rows = cycle(random_actions(envs.single_action_space.n, (1009, GAMES_IN_A_VECTOR)))

    def step() -> int:
        envs.step(next(rows))
        return GAMES_IN_A_VECTOR

    return step


def single(name: str, **keywords: Any) -> Work:
    env: Any = gymnasium.make(f"ghostlight/{name}-v0", **keywords)
    env.reset(seed=1)
    actions = random_actions(env.action_space.n, (101,))

    def step() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return step


def successors() -> Work:
    def walk(model: ghostlight.Model, plies: int) -> int:
        return sum(1 + walk(model.successor(move), plies - 1) for move in model.legal) if plies else 0

    game = ghostlight.create_game("classroom", maze=flags.maze)
    return lambda: walk(game.model(), 12)


LEAN: dict[str, Any] = {"observation": "features", "copy": False}
ROWS: dict[str, Callable[[], Work]] = {
    "Classroom": partial(vector, "Classroom", maze=flags.maze),
    "Classroom, lean": partial(vector, "Classroom", maze=flags.maze, **LEAN),
    "Classroom, pixels": partial(vector, "Classroom", maze=flags.maze, observation="pixels"),
    "Arcade": partial(vector, "Arcade"),
    "Arcade, lean": partial(vector, "Arcade", **LEAN),
    "Ghost Buster": partial(vector, "GhostBuster"),
    "Ghost Buster, lean": partial(vector, "GhostBuster", **LEAN),
    "Hunt": partial(vector, "Hunt"),
    "Hunt, lean": partial(vector, "Hunt", **LEAN),
    "Hunt, lean, beliefs hidden": partial(vector, "Hunt", beliefs="hidden", **LEAN),
    "Capture against random": partial(vector, "Capture", opponent="random"),
    "Capture against random, lean": partial(vector, "Capture", opponent="random", **LEAN),
    "One Classroom environment": partial(single, "Classroom", maze=flags.maze),
    "Successors in a depth-first walk": successors,
}

if flags.processor_time:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
for other in ENVIRONMENTS:
    rate_of(vector(other), 0.2)
yardstick_lap = start_yardstick()
print('"Lean" is observation="features" and copy=False.')
print(f"{'':34}{'Steps/s':>12}{'Per 1,000':>11}{'Yardstick':>14}")
for name, prepare in ROWS.items():
    if flags.only.lower() not in name.lower():
        continue
    work = prepare()
    rate_of(work, WARM_UP_SECONDS)
    # A shared machine's speed drifts, so the yardstick's laps are run between the others.
    laps = [(rate_of(work, LAP_SECONDS), yardstick_lap()) for _ in range(LAPS)]
    rate, yardstick = np.max(laps, axis=0)
    print(f"{name:34}{rate:12,.0f}{1000 * rate / yardstick:11.3g}{yardstick:14,.0f}", flush=True)
