"""What Gymnasium and PettingZoo lead a user to expect. Where they have a vector of their own, it is the oracle."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from pettingzoo.test import render_test

import ghostlight
from ghostlight.envs import ENVIRONMENTS

CLASSROOM = "ghostlight/Classroom-v0"
CORRIDOR = ghostlight.parse_maze("#####\n#P.o#\n#.###\n#####")
STOP = 4


def play(env, steps, seed=0):
    rng = np.random.default_rng(seed)
    results = []
    for _ in range(steps):
        results.append(env.step(rng.integers(4)))
        if any(results[-1][2:4]):
            results.append(env.reset())
    return results


@pytest.mark.parametrize("name", ENVIRONMENTS)
def test_a_copy_or_a_pickle_in_mid_episode_plays_on_alike(name):
    env = gymnasium.make(f"ghostlight/{name}-v0", max_episode_steps=12)
    env.reset(seed=5)
    play(env, 7)
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    expected = play(env, 20, seed=1)
    for other in copies:
        np.testing.assert_equal(play(other, 20, seed=1), expected)


def test_a_copied_vector_keeps_ended_games_and_given_mazes():
    envs = gymnasium.make_vec(CLASSROOM, 3, maze=["classroom-tiny", "classroom-small"], max_episode_steps=2)
    envs.reset(seed=1)
    envs.step([STOP] * 3)
    envs.reset(options={"maze": CORRIDOR, "reset_mask": np.array([True, False, False])})
    assert envs.step([STOP] * 3)[3].tolist() == [False, True, True]
    other = copy.deepcopy(envs)
    np.testing.assert_equal([other.step([3] * 3) for _ in range(5)], [envs.step([3] * 3) for _ in range(5)])


def test_a_pickle_opens_in_another_process_without_its_maze_file(tmp_path):
    (tmp_path / "maze.txt").write_text(ghostlight.write_maze(CORRIDOR))
    env = gymnasium.make(CLASSROOM, maze=tmp_path / "maze.txt")
    env.reset(seed=1)
    env.step(3)
    (tmp_path / "maze.txt").unlink()
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).step(4)[4]['score'])"
    assert subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(env)).strip() == b"8"


def test_a_copy_of_capture_plays_on_alike():
    env = ghostlight.capture_env("capture-small")
    env.reset(seed=1)
    for action in [0, 1, 2, 3, 3, 2]:
        env.step(action)
    env.observe("red_0")
    other = copy.deepcopy(env)
    for action in [3, 2, 1, 0, 4]:
        np.testing.assert_equal(other.last(), env.last())
        other.step(action)
        env.step(action)


def test_a_maze_given_to_reset_lasts_one_episode():
    env = gymnasium.make(CLASSROOM, maze="classroom-tiny")
    usual, _ = env.reset(seed=1)
    observation, info = env.reset(seed=1, options={"maze": CORRIDOR})
    assert observation in env.observation_space
    assert np.argwhere(observation[0] == 0).tolist() == [[1, 1], [1, 2], [1, 3], [2, 1]]
    assert info["action_mask"].tolist() == [0, 1, 0, 1, 1]
    np.testing.assert_equal(env.reset(seed=1)[0], usual)


@pytest.mark.parametrize("observation", ["planes", "features", "pixels"])
def test_a_maze_with_no_room_is_refused_and_the_episode_goes_on(observation):
    env = gymnasium.make(CLASSROOM, maze=CORRIDOR, observation=observation)
    env.reset(seed=1)
    with pytest.raises(ghostlight.InputError, match="no room for that maze"):
        env.reset(options={"maze": "classroom"})
    assert env.step(3)[1] == 9


def test_another_option_of_reset_is_warned_of():
    with pytest.warns(UserWarning, match="ignores 'ghost_count'"):
        gymnasium.make(CLASSROOM).reset(options={"ghost_count": 1})


@pytest.mark.parametrize("mode", AutoresetMode)
def test_each_autoreset_mode_and_the_step_limit_agree_with_gymnasiums_vector(mode):
    keywords = {"maze": ["classroom-tiny", "classroom-small"], "max_episode_steps": 9}
    ours = gymnasium.make_vec(CLASSROOM, 4, autoreset_mode=mode, **keywords)
    theirs = gymnasium.make_vec(CLASSROOM, 4, "sync", vector_kwargs={"autoreset_mode": mode}, **keywords)
    assert ours.metadata["autoreset_mode"] == mode
    np.testing.assert_equal(ours.reset(seed=3), theirs.reset(seed=3))
    ours.action_space.seed(1)
    endings = np.zeros(2)
    for _ in range(60):
        actions = ours.action_space.sample()
        result, expected = ours.step(actions), theirs.step(actions)
        for _, _, _, _, info in (result, expected):
            info["final_obs"] = list(info.get("final_obs", []))
        np.testing.assert_equal(result, expected)
        endings += [result[2].sum(), result[3].sum()]
        are_over = result[2] | result[3]
        if mode == AutoresetMode.DISABLED and are_over.any():
            with pytest.raises(ghostlight.InputError, match="is over"):
                ours.step(actions)
            np.testing.assert_equal(*(envs.reset(options={"reset_mask": are_over}) for envs in (ours, theirs)))
    assert endings.all()


def test_a_step_limit_of_minus_one_is_none():
    envs = gymnasium.make_vec(CLASSROOM, 2, maze=CORRIDOR, max_episode_steps=-1)
    envs.reset(seed=1)
    assert envs.step([STOP, STOP])[3].tolist() == [False, False]


def test_a_partial_reset_needs_games_to_leave_alone():
    with pytest.raises(ghostlight.InputError, match="reset"):
        gymnasium.make_vec(CLASSROOM, 2).reset(options={"reset_mask": np.array([True, False])})


def test_a_seed_of_any_size_gives_a_game_of_its_own():
    env = gymnasium.make(CLASSROOM)
    seeds = [0, 2**53 - 1, 2**53, 2**53 + 1, 2**64, 2**200]
    played = [env.reset(seed=seed)[1]["seed"] for seed in seeds]
    assert played[:2] == seeds[:2] and len(set(played)) == len(seeds)
    assert gymnasium.make_vec(CLASSROOM, 3).reset(seed=2**53 - 1)[1]["seed"].tolist() == played[1:4]
    ghostlight.capture_env().reset(seed=2**64)


@pytest.mark.parametrize("make", [gymnasium.make, lambda id: gymnasium.make_vec(id, 2)])
def test_setting_the_generator_fixes_the_games_that_follow(make):
    def seeds_after(first_seed):
        env = make(CLASSROOM)
        env.reset(seed=first_seed)
        env.np_random = np.random.default_rng(9)
        return np.ravel([env.reset()[1]["seed"] for _ in range(2)]).tolist()

    assert seeds_after(1) == seeds_after(2)
    assert len(set(seeds_after(1))) == len(seeds_after(1))


def test_without_copies_the_next_step_writes_over_what_was_handed_out():
    copied, shared = (gymnasium.make_vec(CLASSROOM, 2, maze=CORRIDOR, copy=wanted) for wanted in (True, False))
    (kept, _), (view, _) = copied.reset(seed=1), shared.reset(seed=1)
    with pytest.raises(ValueError, match="read-only"):
        view[0] = 0
    first = kept.copy()
    shared.step([3, 3])
    np.testing.assert_equal(view, copied.step([3, 3])[0])
    np.testing.assert_equal(kept, first)
    assert (view != first).any()


@pytest.mark.parametrize("actions", [[0], [0, 5], [0, -1], [0, 0.5], [0, np.nan], [[0], [1]], ["up", "up"], [0, None]])
def test_a_vector_refuses_bad_actions_and_loses_nothing(actions):
    envs = gymnasium.make_vec(CLASSROOM, 2)
    envs.reset(seed=1)
    with pytest.raises(ghostlight.InputError, match="from 0 to 4"):
        envs.step(actions)
    assert envs.step([STOP, STOP])[4]["tick"].tolist() == [1, 1]


def test_pettingzoos_render_test_passes(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    render_test(lambda render_mode: ghostlight.capture_env("capture-small", render_mode=render_mode))


def test_a_window_shows_each_step(monkeypatch):
    import pygame

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    human, pixels = (gymnasium.make(CLASSROOM, render_mode=mode, tile_size=6) for mode in ("human", "rgb_array"))
    for env in (human, pixels):
        env.reset(seed=1)
        env.step(STOP)
    np.testing.assert_equal(pygame.surfarray.array3d(pygame.display.get_surface()).swapaxes(0, 1), pixels.render())
    human.close()
    assert not pygame.display.get_init()
