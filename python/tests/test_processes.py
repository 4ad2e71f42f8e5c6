import gc
import os
import pickle
import signal
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import ghostlight
from ghostlight._engine import engine

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
WITHOUT_DENO = "import sys; sys.modules['deno'] = None"
START = """
import os, signal, sys, time, ghostlight
from ghostlight._engine import engine
game = ghostlight.create_game("classroom")
print(engine().process.pid, flush=True)
"""


def python(script, **settings):
    command = [sys.executable, "-c", START + textwrap.dedent(script)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True, **settings)


def has_gone(pid):
    for _ in range(500):
        try:
            if Path(f"/proc/{int(pid)}/stat").read_text().split()[2] == "Z":
                return True
        except OSError:
            return True
        time.sleep(0.02)
    return False


def megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def test_a_dead_engine_raises_and_the_next_game_gets_a_new_one():
    game = ghostlight.create_game("classroom")
    engine().process.kill()
    with pytest.raises(ghostlight.EngineError, match="has stopped"):
        game.step("stop")
    assert has_gone(game._handle.channel.process.pid)
    assert ghostlight.create_game("classroom").tick == 0


def test_no_node_is_needed():
    with python("print(game.legal[-1])", env={"PATH": ""}) as process:
        assert process.communicate()[0].split()[1] == "stop"


def test_missing_deno_is_one_sentence():
    command = [sys.executable, "-c", WITHOUT_DENO + START]
    done = subprocess.run(command, env={"PATH": ""}, capture_output=True, text=True)
    assert "runs on Deno, which is missing or cannot start here: run `pip install deno" in done.stderr


def test_a_killed_interpreter_leaves_no_engine_even_with_a_forked_child_alive():
    with python("print(os.fork() or 'child', flush=True); time.sleep(60)") as process:
        pid, _, _ = (process.stdout.readline() for _ in range(3))
        process.kill()
        assert has_gone(pid)
        os.killpg(process.pid, signal.SIGKILL)


def test_games_outlive_ctrl_c_in_the_middle_of_a_call():
    script = """
    for _ in range(20):
        try:
            signal.signal(signal.SIGALRM, lambda *_: os.killpg(0, signal.SIGINT))
            signal.setitimer(signal.ITIMER_REAL, 0.01)
            while True:
                game.observe()
        except KeyboardInterrupt:
            assert game.clone().tick == 0
    print("alive")
    """
    with python(script) as process:
        pid, word = process.communicate()[0].split()
    assert word == "alive" and has_gone(pid)


def test_a_forked_child_has_its_own_engine():
    script = """
    if os.fork() == 0:
        try:
            game.step("stop")
        except ghostlight.EngineError:
            ghostlight.create_game("hunt")
            print(engine().process.pid, flush=True)
        sys.exit()
    os.wait()
    game.step("stop")
    print(game.tick)
    """
    with python(script) as process:
        parents, childs, tick = process.communicate()[0].split()
    assert tick == "1" and parents != childs and has_gone(parents) and has_gone(childs)


@pytest.mark.parametrize("method", ["fork", "forkserver"])
def test_environments_in_subprocesses_leave_no_engine(method):
    script = f"""
    import gymnasium, pathlib
    envs = gymnasium.make_vec("ghostlight:ghostlight/Hunt-v0", 2, "async", vector_kwargs={{"context": {method!r}}})
    envs.reset(seed=1)
    envs.step([4, 4])
    for worker in envs.processes:
        print(pathlib.Path(f"/proc/{{worker.pid}}/task/{{worker.pid}}/children").read_text())
    envs.close()
    """
    with python(script) as process:
        pids = process.communicate()[0].split()
    assert len(set(pids)) == 3 and all(has_gone(pid) for pid in pids)


def test_a_step_is_answered_in_one_write():
    def writes():
        return int(Path(f"/proc/{engine().process.pid}/io").read_text().split("syscw:")[1].split()[0])

    env = gymnasium.make("ghostlight/Classroom-v0", ghost_count=0)
    env.reset(seed=1)
    before = writes()
    for _ in range(100):
        env.step(4)
    # The runtime's other threads may write a little too.
    assert writes() - before < 150


def mapped_files(pid):
    return [line for line in Path(f"/proc/{pid}/maps").read_text().splitlines() if "/ghostlight-" in line]


def test_a_vectors_memory_is_shared_has_no_name_and_goes_with_it():
    def counts():
        gc.collect()
        # The engine hears of what is no longer wanted with the next call.
        ghostlight.entropy_bits([1])
        return np.array([len(mapped_files(pid)) for pid in (os.getpid(), engine().process.pid)])

    before = counts()
    envs = gymnasium.make_vec("ghostlight/Classroom-v0", 2, copy=False)
    assert (counts() - before).tolist() == [1, 1]
    assert all(line.endswith("(deleted)") for line in mapped_files(os.getpid()))
    view, _ = envs.reset(seed=1)
    del envs
    assert (counts() - before).tolist() == [1, 0] and view.any()
    del view
    assert (counts() - before).tolist() == [0, 0]


def test_python_killed_before_it_opens_the_shared_file_leaves_none(tmp_path):
    script = """
    import gymnasium, ghostlight.envs.memory
    def die(name, length):
        print(os.path.exists(name), flush=True)
        os.kill(os.getpid(), signal.SIGKILL)
    ghostlight.envs.memory._map = die
    gymnasium.make_vec("ghostlight/Classroom-v0", 2)
    """
    with python(script, env={**os.environ, "TMPDIR": str(tmp_path)}) as process:
        pid, had_file = process.communicate()[0].split()
    assert had_file == "True" and has_gone(pid)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("setting", [WITHOUT_DENO, "import os; os.environ['TMPDIR'] = '/no/such/folder'"])
def test_where_memory_cannot_be_shared_a_vector_gives_the_same(setting):
    script = """
import gymnasium, ghostlight, pickle, sys
envs = gymnasium.make_vec("ghostlight/Hunt-v0", 2)
pickle.dump([envs._arena.memory.is_shared, envs.reset(seed=1), envs.step([2, 3])], sys.stdout.buffer)
"""
    results = pickle.loads(subprocess.check_output([sys.executable, "-c", setting + script]))
    envs = gymnasium.make_vec("ghostlight/Hunt-v0", 2)
    np.testing.assert_equal(results, [False, envs.reset(seed=1), envs.step([2, 3])])


def growth(work, rounds):
    """Of both processes, in megabytes, from the first fifth of the work to its end."""
    sizes = []
    for _ in range(rounds):
        work()
        sizes.append(megabytes(os.getpid()) + megabytes(engine().process.pid))
    return max(sizes[-rounds // 5 :]) - max(sizes[: rounds // 5])


@pytest.mark.long
def test_memory_is_flat_over_ten_million_successors():
    def walk(model, plies):
        return sum(1 + walk(model.successor(move), plies - 1) for move in model.legal) if plies else 0

    game = ghostlight.create_game("classroom")
    assert growth(lambda: walk(game.model(), 14), 10**7 // walk(game.model(), 14) + 1) < 30


@pytest.mark.long
def test_memory_is_flat_over_a_hundred_thousand_episodes():
    env = gymnasium.make("ghostlight/Classroom-v0", max_ticks=2)

    def play():
        for _ in range(1000):
            env.reset()
            env.step(4)
            env.step(4)

    assert growth(play, 100) < 30


@pytest.mark.long
@pytest.mark.parametrize("name", ["Classroom", "GhostBuster"])
def test_memory_is_flat_over_millions_of_steps_and_hundreds_of_vectors(name):
    actions = np.random.default_rng(1).integers(5, size=(40, 256))

    def play():
        envs = gymnasium.make_vec(f"ghostlight/{name}-v0", 256)
        envs.reset(seed=1)
        for row in actions:
            envs.step(row)

    assert growth(play, 200) < 30
