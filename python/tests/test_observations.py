"""Each kind of observation, against what the library says of the same game."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from seeded_play import SMALL

import ghostlight
from ghostlight.envs import ENVIRONMENTS

HEADINGS = ["up", "down", "left", "right"]
LANE = ghostlight.parse_maze("##########\n#3.o1 ..2#\n#... .o.4#\n##########")


def make(name, **keywords):
    return gymnasium.make(f"ghostlight/{name}-v0", **keywords).unwrapped


def positions(env, steps, seed=1, first_actions=4):
    """After each of some random legal steps: the observation by name, the info, and the game."""
    rng = np.random.default_rng(seed)
    observation, info = env.reset(seed=seed)
    is_over = False
    for _ in range(steps):
        assert observation in env.observation_space
        yield dict(zip(env.planes or env.features, observation, strict=True)), info, env.game
        if is_over:
            (observation, info), is_over = env.reset(), False
        else:
            observation, _, *ends, info = env.step(rng.choice(np.flatnonzero(info["action_mask"][:first_actions])))
            is_over = any(ends)


def tiles(plane):
    return {(x, y) for y, x in np.argwhere(plane).tolist()}


def places(points):
    return {(point.x, point.y) for point in points}


def chosen(features, prefix):
    return [name.removeprefix(f"{prefix} ") for name, value in features.items() if name.startswith(prefix) and value]


@pytest.mark.parametrize("observation", ["features", "pixels"])
@pytest.mark.parametrize("name", ENVIRONMENTS)
def test_gymnasium_accepts_it_and_a_vector_agrees(name, observation):
    check_env(make(name, observation=observation), skip_render_check=True, skip_close_check=True)
    env = make(name, observation=observation)
    envs = gymnasium.make_vec(f"ghostlight/{name}-v0", 2, observation=observation)
    np.testing.assert_equal(envs.reset(seed=1)[0][1], env.reset(seed=2)[0])
    np.testing.assert_equal(envs.step([2, 3])[0][1], env.step(3)[0])


@pytest.mark.parametrize("name", ["Classroom", "DotMuncher", "FourGhosts", "Arcade", "Outwit"])
def test_a_chases_features_follow_its_food_and_lives(name):
    maze = ghostlight.parse_maze(SMALL)
    # Dot Muncher has a dot under the player.
    signs = ".oP" if name == "DotMuncher" else ".o"
    food = [(x, y) for y, row in enumerate(maze.rows) for x, sign in enumerate(row) if sign in signs]
    for features, _, game in positions(make(name, maze=maze, observation="features"), 80):
        seen = game.observe()
        assert {food[int(rank)] for rank in chosen(features, "food")} == places(seen.dots + seen.pellets)
        assert features["lives"] == seen.lives / 4
        assert features[f"player {seen.player.heading}"] == 1


def test_classrooms_features_place_each_ghost():
    frights = 0
    for features, _, game in positions(
        make("Classroom", maze=ghostlight.parse_maze(SMALL), observation="features"), 90
    ):
        seen = game.observe()
        assert chosen(features, "open") == game.observe().legal[:-1]
        assert features["fright"] == pytest.approx(max(ghost.scared_moves for ghost in seen.ghosts) / 40)
        for index, ghost in enumerate(seen.ghosts):
            offset = [9 * features[f"ghost {index} dx"], 7 * features[f"ghost {index} dy"]]
            assert offset == pytest.approx([ghost.x - seen.player.x, ghost.y - seen.player.y], abs=1e-5)
            assert features[f"ghost {index} frightened"] == (ghost.mode == "frightened")
            frights += ghost.mode == "frightened"
    assert frights


def test_the_full_arcade_adds_lives_level_fright_and_who_is_who():
    keywords = {"maze": ghostlight.parse_maze("#########\n#oP.#G G#\n#########"), "level": 2}
    frights, levels = [], set()
    both = zip(*(positions(make(name, **keywords), 40) for name in ("Arcade", "ArcadeFull")), strict=True)
    for (released, _, _), (planes, _, game) in both:
        seen = game.observe()
        np.testing.assert_equal({name: planes[name] for name in released}, released)
        assert (planes["lives"] == seen.lives / 4).all() and (planes["level"] == np.float32(seen.level / 21)).all()
        for color, ghost in zip(["red", "pink"], seen.ghosts, strict=True):
            assert tiles(planes[f"ghost {color}"]) == {(np.floor(ghost.x + 0.5), np.floor(ghost.y + 0.5))}
        assert tiles(planes["dots"]) == places(seen.dots) and tiles(planes["pellets"]) == places(seen.pellets)
        assert planes["fright"].any() or not planes["frightened"].any()
        frights.append(planes["fright"][0, 0])
        levels.add(seen.level)
    # Level 2's fright is five seconds, and the longest is six.
    assert max(frights) == pytest.approx(5 / 6) and len(levels) > 1


def test_ghost_buster_with_hidden_beliefs_counts_the_readings():
    for planes, _, game in positions(make("GhostBuster", beliefs="hidden"), 40, first_actions=3):
        expected = {name: np.zeros((8, 13)) for name in planes if name.startswith(("color", "direction"))}
        for clue in game.observe().evidence:
            expected[f"color {clue.color}"][clue.y, clue.x] += 1 / 15
            expected[f"direction {clue.direction}"][clue.y, clue.x] += 1 / 15
        assert "belief" not in planes
        np.testing.assert_allclose([planes[name] for name in expected], list(expected.values()), atol=1e-6)


def test_ghost_busters_features_have_the_latest_reading_and_the_belief():
    for features, info, game in positions(make("GhostBuster", observation="features"), 30, first_actions=208):
        seen = game.observe()
        assert chosen(features, "color") == ([seen.reading.color] if seen.reading else [])
        assert chosen(features, "direction") == ([seen.reading.direction] if seen.reading else [])
        np.testing.assert_allclose([features[f"belief {tile}"] for tile in range(104)], np.ravel(seen.belief), 1e-6)
        assert info["action_mask"].sum() == len(seen.legal)


def test_hunt_with_hidden_beliefs_is_the_same_game_with_its_readings():
    env = make("Hunt", beliefs="hidden", observation="features", sensors=["color", "direction", "sonar"])
    maze = ghostlight.built_in_maze("hunt")
    assert not any("belief" in name for name in env.features)
    for features, info, game in positions(env, 25, first_actions=9):
        seen = game.observe()
        assert (info["score"], info["tick"]) == (seen.score, seen.tick)
        for ghost in seen.ghosts:
            assert chosen(features, f"{ghost.name} color") == ([ghost.reading.color] if ghost.reading else [])
            assert chosen(features, f"{ghost.name} direction") == ([ghost.reading.direction] if ghost.reading else [])
            sonar = features[f"{ghost.name} sonar"] * (maze.width + maze.height + 7)
            assert sonar == pytest.approx(ghost.reading.sonar if ghost.reading else 0, abs=1e-4)


def test_with_exact_sensors_each_of_hunts_reading_planes_holds_the_ghost():
    env = make("Hunt", beliefs="hidden", noise="exact", sensors=["color", "direction", "sonar"])
    for planes, _, game in list(positions(env, 10))[1:]:
        for ghost in game.snapshot().ghosts:
            for sensor in ("color", "direction", "sonar"):
                plane = planes[f"{sensor} {ghost.name}"]
                assert plane[ghost.y, ghost.x] == 1 and not plane.all()


@pytest.mark.parametrize("seed", [1, 2])
def test_against_a_team_the_learner_plays_one_side_and_is_paid_its_lead(seed):
    env = make("Capture", maze=LANE, opponent="random", length=300, observation="features")
    leads = set()
    for features, info, game in positions(env, 150, seed):
        if game.status != "playing":
            break
        seen = game.observe()
        assert (seen.team, info["score"]) == (["blue", "red"][seed % 2], seen.score)
        assert {(int(tile) % 10, int(tile) // 10) for tile in chosen(features, "food")} == places(
            seen.dots + seen.pellets
        )
        assert 20 * features["next sonar"] == pytest.approx(seen.runners[(seen.seat + 1) % 4].sonar, abs=1e-5)
        leads.add(seen.score)
    assert len(leads) > 1


def test_captures_features_do_not_place_a_rival_that_is_out_of_sight():
    features, _, game = next(positions(make("Capture", observation="features"), 1))
    assert game.observe().runners[1].x is None
    assert [features[f"{rival} {name}"] for rival in ("next", "last") for name in ("seen", "x", "y")] == [0] * 6


@pytest.mark.parametrize(("name", "mazes"), [("Classroom", ["classroom-tiny", "classroom"]), ("Hunt", ["hunt", LANE])])
def test_each_episode_draws_a_maze_and_a_smaller_one_is_walled_in(name, mazes):
    env = make(name, maze=mazes)
    alone = [make(name, maze=maze) for maze in mazes]
    drawn = set()
    for seed in range(8):
        index = env.reset(seed=seed)[1]["maze"]
        alone[index].reset(seed=seed)
        observation, expected = env.step(4)[0], alone[index].step(4)[0]
        _, height, width = expected.shape
        np.testing.assert_equal(observation[:, :height, :width], expected)
        assert observation[0, height:].all() and observation[0, :, width:].all()
        drawn.add(index)
    assert drawn == {0, 1}


def test_pixels_are_the_rendered_picture_in_the_apps_colors():
    maze = ghostlight.parse_maze("#######\n#P . G#\n#######")
    env = make("Classroom", maze=maze, observation="pixels", render_mode="rgb_array", tile_size=20)
    observation, _ = env.reset(seed=1)
    np.testing.assert_equal(observation, env.render())
    lamp, dot, ghost = observation[30, 38], observation[30, 70], observation[37, 110]
    assert [bytes(color).hex() for color in (lamp, dot, ghost)] == ["ffc45e", "f5dcae", "ff5f6d"]


@pytest.mark.parametrize(
    ("name", "keywords", "message"),
    [
        ("Classroom", {"observation": "rgb"}, '"planes", "features" or "pixels"'),
        ("Classroom", {"beliefs": "hidden"}, "no beliefs to hide"),
        ("Classroom", {"opponent": "random"}, "no opponent"),
        ("Classroom", {"maze": []}, "list of mazes is empty"),
        ("Classroom", {"tile_size": 0}, "tile_size must be"),
        ("Classroom", {"num_envs": 10**9}, "from 1 to"),
        ("Classroom", {"autoreset_mode": "never"}, "'NextStep'"),
        ("Capture", {"opponent": "nobody"}, "random, greedy, expert"),
        ("Capture", {"maze": ["capture", "classroom-tiny"]}, "4 starts"),
        ("GhostBuster", {"maze": "classroom"}, "not played in a maze"),
    ],
)
def test_a_wrong_keyword_is_a_sentence(name, keywords, message):
    with pytest.raises(ghostlight.InputError, match=message):
        gymnasium.make_vec(f"ghostlight/{name}-v0", **keywords)
