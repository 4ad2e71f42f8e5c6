"""Seeded play in every released environment, boiled down to digests of all that a learner is handed.

test/fixtures/environments-v0.json is this script's output with the package of the first release that had them all.
"""

import hashlib
import json
import random

import gymnasium
import numpy as np

import ghostlight

#: It has a tunnel, and so little food that levels are cleared and frightened ghosts are met.
SMALL = "#########\n#o.   G #\n# ## ## #\n   .P.   \n# ## ## #\n#o  G  o#\n#########"
SANDBOX = {"width": 5, "height": 3, "credit": 30, "busts": 4, "prior": [[1, 2, 3, 0, 5]] * 3}
#: By name: the environment, its keywords, and the number of steps.
CASES = {
    "classroom": ("Classroom", {}, 400),
    "classroom, small": ("Classroom", {"maze": SMALL, "ghosts": "directional", "max_ticks": 60}, 400),
    "dot muncher": ("DotMuncher", {}, 400),
    "dot muncher, small": ("DotMuncher", {"maze": SMALL}, 300),
    "four ghosts": ("FourGhosts", {}, 400),
    "four ghosts, small": ("FourGhosts", {"maze": SMALL}, 300),
    "arcade": ("Arcade", {}, 1000),
    "arcade, small": ("Arcade", {"maze": SMALL, "level": 2, "max_ticks": 2000}, 500),
    "outwit": ("Outwit", {"max_ticks": 50}, 200),
    "outwit, small": ("Outwit", {"maze": SMALL}, 200),
    "ghost buster": ("GhostBuster", {}, 200),
    "ghost buster, exact": ("GhostBuster", {"noise": "exact", "sensors": ["color"], "max_ticks": 6}, 100),
    "ghost buster, sandbox": ("GhostBuster", {"sandbox": SANDBOX}, 200),
    "hunt": ("Hunt", {}, 150),
    "hunt, small": ("Hunt", {"maze": SMALL, "sensors": ["sonar"], "difficulty": "easy"}, 200),
}
STEPS_A_DIGEST = 50


def digests(results):
    """One for each run of steps, so that a difference can be placed."""
    found, digest = [], hashlib.sha256()
    for step, result in enumerate(results, 1):
        feed(digest, result)
        if step % STEPS_A_DIGEST == 0:
            found.append(digest.hexdigest()[:12])
    return " ".join(found)


def feed(digest, value):
    if isinstance(value, dict):
        feed(digest, sorted(value.items()))
    elif isinstance(value, tuple | list):
        for part in value:
            feed(digest, part)
    elif isinstance(value, np.ndarray):
        digest.update(f"{value.dtype}{value.shape}".encode() + value.tobytes())
    else:
        digest.update(repr(value).encode())


def choose(rng, mask, last):
    """Mostly a legal action from the first few that does not turn back, so that games get somewhere."""
    onward = [action for action in np.flatnonzero(mask).tolist() if action != last ^ 1]
    if not onward or rng.random() < 0.1:
        return int(rng.random() * len(mask))
    likely = onward[:4] if len(mask) < 50 else onward[: len(onward) // 2]
    return likely[int(rng.random() * len(likely))]


def keywords(settings):
    return settings | ({"maze": ghostlight.parse_maze(settings["maze"])} if "maze" in settings else {})


def single(name, settings, steps):
    env = gymnasium.make(f"ghostlight/{name}-v0", render_mode="ansi", **keywords(settings))
    rng, action = random.Random(1), 0
    result = env.reset(seed=11)
    for step in range(steps):
        yield result, env.render() if step % 25 == 0 else None
        if len(result) > 2 and (result[2] or result[3]):
            result = env.reset()
        else:
            action = choose(rng, result[-1]["action_mask"], action)
            result = env.step(action)


def vector(name, settings, steps):
    envs = gymnasium.make_vec(f"ghostlight/{name}-v0", 3, **keywords(settings))
    rng, actions = random.Random(2), [0, 0, 0]
    result = envs.reset(seed=21)
    for _ in range(steps):
        yield result
        actions = [choose(rng, mask, last) for mask, last in zip(result[-1]["action_mask"], actions, strict=True)]
        result = envs.step(np.array(actions))


def capture(maze, steps):
    env = ghostlight.capture_env(maze, length=700, render_mode="ansi")
    rng, actions = random.Random(3), dict.fromkeys(env.possible_agents, 0)
    env.reset(seed=31)
    for step in range(steps):
        if not env.agents:
            env.reset()
        agent, result = env.agent_selection, env.last()
        others = [env.observe(each) for each in env.possible_agents] + [env.render()] if step % 25 == 0 else None
        yield agent, result, others
        actions[agent] = choose(rng, result[-1]["action_mask"], actions[agent])
        env.step(None if result[2] or result[3] else actions[agent])


def plays():
    """By name, results that are worked out as they are read."""
    lane = "##########\n#3.o1 ..2#\n#... .o.4#\n##########"
    found = {"capture": capture(None, 400), "capture, lane": capture(ghostlight.parse_maze(lane), 900)}
    for name, case in CASES.items():
        found[name] = single(*case)
        found[f"{name}, vector"] = vector(*case)
    return found


if __name__ == "__main__":
    print(json.dumps({name: digests(results) for name, results in plays().items()}, indent=2))
