import copy
import json
import random

import pytest

import ghostlight
from ghostlight.envs import ENVIRONMENTS, GAMES

CORRIDOR = "%%%%%%%\n%P..G %\n%%%%%%%"


def as_text(action):
    if isinstance(action, str):
        return action
    return action.get("heading") or " ".join(str(part) for part in action.values())


@pytest.mark.parametrize("id", GAMES.values())
def test_scores_are_those_of_the_command_line_tick_by_tick(id, cli):
    game, draws, inputs = ghostlight.create_game(id, seed=5), random.Random(1), []
    scores = [game.score]
    while game.status == "playing" and game.tick < 400:
        action = draws.choice(game.legal) if game.awaits_action else None
        if action:
            inputs.append(f"{game.tick}:{as_text(action)}")
        game.step(action)
        scores.append(game.score)
    trace = cli("trace", id, "--seed", 5, "--ticks", game.tick, "--inputs", ",".join(inputs)).stdout
    assert [json.loads(line)["score"] for line in trace.splitlines()] == scores
    assert len(set(scores)) > 1


def test_a_replay_is_confirmed_and_loads_again(cli, tmp_path):
    game = ghostlight.create_game("classroom", seed=3, ghost_count=1)
    for _ in range(5):
        game.step(game.legal[0])
    path = tmp_path / "game.json"
    path.write_text(game.record())
    assert cli("replay", path).returncode == 0
    assert ghostlight.load_replay(path).observe() == game.observe()
    assert cli("replay", path, "--link").stdout.strip() == game.link()
    assert len(game.observe().ghosts) == 1


def test_the_model_follows_the_rules_and_leaves_the_game_alone():
    game = ghostlight.create_game("classroom", maze=ghostlight.parse_maze(CORRIDOR))
    model = game.model()
    moved = model.successor("right")
    # A dot is 10, and a turn costs 1.
    assert (moved.agent, moved.score, moved.dots_left) == (1, 9, 1)
    assert (moved.legal, moved.probabilities) == (["left", "right"], [0.5, 0.5])
    won = moved.successor("right").successor("right")
    assert (won.status, won.score, won.legal) == ("won", 518, [])
    assert moved.snapshot().player.x == moved.observe().player.x == 2
    assert (model.score, game.score, copy.deepcopy(game).tick) == (0, 0, 0)


def test_what_is_fetched_ahead_is_what_one_step_at_a_time_gives():
    def leaves(model, plies, is_fresh):
        if is_fresh:
            model = ghostlight.Model(model._handle, [*model._node[:8], None], model._path)
        if plies == 0 or not model.legal:
            return [(model.score, model.status, model.snapshot())]
        return [leaf for move in model.legal for leaf in leaves(model.successor(move), plies - 1, is_fresh)]

    game = ghostlight.create_game("classroom", ghost_count=2)
    assert leaves(game.model(), 9, False) == leaves(game.model(), 9, True)


def test_a_maze_file_is_read_as_people_save_it(tmp_path):
    path = tmp_path / "my maze.lay"
    path.write_bytes(CORRIDOR.replace("\n", "\r\n").encode("utf-16"))
    assert ghostlight.write_maze(path) == ghostlight.write_maze(ghostlight.parse_maze(CORRIDOR))
    maze, problems = ghostlight.read_maze("%%%\n% %\n%%%")
    assert maze is None and problems


def test_the_filter_gives_the_umbrella_example():
    filter = ghostlight.ForwardFilter([0.5, 0.5])
    for _ in range(2):
        filter.predict(ghostlight.matrix_transition([[0.7, 0.3], [0.3, 0.7]]))
        filter.update([0.9, 0.2])
    assert filter.belief == pytest.approx([0.883, 0.117], abs=5e-4)
    assert ghostlight.entropy_bits([0.25] * 4) == 2


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ghostlight.create_game("pong"), "classroom"),
        (lambda: ghostlight.create_game("hunt", seed=-1), "seed"),
        (lambda: ghostlight.create_game("hunt", seed=object()), "only numbers"),
        (lambda: ghostlight.create_game("hunt", colour=1), "colour"),
        (lambda: ghostlight.create_game("hunt", maze="missing.lay"), "Cannot read missing.lay"),
        (lambda: ghostlight.create_game("hunt", maze=3), "built-in name"),
        (lambda: ghostlight.create_game("hunt").model(), "model"),
        (lambda: ghostlight.create_game("classroom").step("sideways"), "sideways"),
        (lambda: ghostlight.create_game("classroom").model().successor("sideways"), "sideways"),
        (lambda: ghostlight.load_replay("{}"), "replay"),
    ],
)
def test_a_bad_argument_raises_our_sentence(call, words):
    with pytest.raises(ghostlight.InputError, match=words):
        call()
    assert ghostlight.create_game("classroom").tick == 0


def test_every_game_of_the_catalog_has_an_environment():
    with pytest.raises(ghostlight.InputError) as refusal:
        ghostlight.create_game("none")
    catalog = str(refusal.value).removesuffix(".").split("the games are ")[1].split(", ")
    assert {keywords["game"] for keywords in ENVIRONMENTS.values()} == set(catalog)
