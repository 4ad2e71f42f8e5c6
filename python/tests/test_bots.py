import json

import numpy as np
import pytest

BOT = """
import os, sys

class Bot:
    def act(self, observation, model):
        {}
        return observation.legal[0]

def create_bot(context):
    global random
    random = context.random
    return Bot()
"""


def test_it_stays_loaded_sees_the_end_and_trains_outside_the_results(run_bot):
    source = """
    games = []

    class Bot:
        def act(self, observation, model):
            return "stop"

        def end(self, observation):
            print("ended", len(games), games[-1], observation.status)

    def create_bot(context):
        games.append(context.training)
        return Bot()
    """
    report, printed = run_bot(source, "--train", 2, "--games", 2, "--maze", "classroom-tiny")
    assert [result["seed"] for result in report["results"]] == [1, 2]
    expected = ["ended 1 True lost", "ended 2 True lost", "ended 3 False lost", "ended 4 False lost"]
    assert [line for line in printed.splitlines() if line.startswith("ended")] == expected


def test_a_seed_gives_the_same_game_however_the_batch_is_split(run_bot):
    source = BOT.format("return random.choice(observation.legal)")
    results = run_bot(source, "--games", 4, "--jobs", 2)[0]["results"]
    assert run_bot(source, "--seed", 3)[0]["results"] == [results[2]]
    assert len({result["score"] for result in results}) > 1


def test_numpy_infinities_and_print_are_no_fault(run_bot, tmp_path):
    line = (
        "import numpy as np; print('thinking'); return {'action': np.str_('stop'), 'stats': {'n': np.int64(3)}, "
        "'values': {'stop': np.float32(0.5), 'left': -np.inf}, 'paint': {'paths': [np.array([[1, 1], [2, 1]])]}}"
    )
    report, printed = run_bot(BOT.format(line), "--max-ticks", 2, "--save-replay", tmp_path / "game.json")
    assert (report["botErrors"], report["meanStats"], printed.count("thinking")) == (0, {"n": 3}, 2)
    tick, notes = json.loads((tmp_path / "game.json").read_text())["notes"]["byTick"][1]
    assert (tick, notes["values"]["stop"], notes["values"]["left"] < -1e300) == (1, 0.5, True)
    assert notes["paint"] == {"paths": [{"points": [{"x": 1, "y": 1}, {"x": 2, "y": 1}]}]}


def test_numpys_generator_is_seeded_however_late_it_is_loaded(run_bot, tmp_path, monkeypatch):
    # Gymnasium would load numpy.random before the bot does.
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['gymnasium'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    in_move = BOT.format("import numpy as np; print(np.random.rand())")
    _, loaded_late = run_bot(in_move, "--max-ticks", 1)
    _, loaded_early = run_bot(f"import numpy as np; print(np.random.rand())\n{in_move}", "--max-ticks", 1)
    assert loaded_early.split() == [str(np.random.RandomState(0).rand()), *loaded_late.split()]


@pytest.mark.parametrize(
    ("fault", "code", "words"),
    [
        ("1 / 0", "threw", "ZeroDivisionError"),
        ("observation.dots_lft", "threw", "no field 'dots_lft'"),
        ("model.successor('sideways')", "threw", "sideways"),
        ("sys.exit(3)", "exited", "status 3"),
        ("[0 for _ in iter(int, 1) if False]", "timeout", "0.5 s"),
    ],
)
def test_a_fault_names_its_line_and_spoils_one_game(run_bot, tmp_path, fault, code, words):
    # A file marks the first time, as a bot that has hung is loaded afresh.
    marker = tmp_path / "failed"
    source = BOT.format(f"if not os.path.exists({str(marker)!r}): os.mkdir({str(marker)!r}); {fault}")
    report, _ = run_bot(source, "--games", 2, "--max-ticks", 3, "--move-time", 0.5)
    first, second = report["results"]
    assert (first["error"]["code"], first["error"]["line"]) == (code, 5)
    assert words in first["error"]["message"] and first["error"]["file"].endswith("bot.py")
    assert second["ended"] == "cut-short"


def test_a_file_that_cannot_be_loaded_is_one_sentence_with_its_line(run_bot):
    report, printed = run_bot("x = 1\ndef create_bot(:\n")
    assert report is None and "bot.py:2" in printed and "SyntaxError" in printed and "Traceback" not in printed


def run_example(cli, game, name, *args):
    return json.loads(cli("run", game, "--bot", f"examples/{name}.py", "--json", *args).stdout)


def test_the_alpha_beta_example_wins(cli):
    assert run_example(cli, "classroom", "alpha_beta", "--maze", "classroom-tiny", "--games", 4)["wins"] >= 3


def test_the_team_example_wins_from_either_side(cli):
    settings = ("--maze", "capture-small", "--opponent", "random", "--games", 2)
    assert run_example(cli, "capture", "team", *settings)["wins"] == 2


def test_the_filter_example_is_exact(cli):
    report = run_example(cli, "hunt", "hunt_filter", "--beliefs", "hidden", "--max-ticks", 60, "--games", 2)
    assert report["botErrors"] == 0 and report["meanStats"]["beliefError"] < 1e-12


def test_the_q_learning_example_learns(cli):
    settings = ("--maze", "classroom-tiny", "--games", 50, "--max-ticks", 200)
    untrained = run_example(cli, "classroom", "q_learning", *settings)
    assert run_example(cli, "classroom", "q_learning", "--train", 1000, *settings)["wins"] > untrained["wins"] + 10


@pytest.mark.long
def test_the_q_learning_example_masters_small_grid(cli, berkeley):
    settings = ("--maze", berkeley / "smallGrid.lay", "--train", 2000, "--games", 100)
    assert run_example(cli, "classroom", "q_learning", *settings)["wins"] >= 95
