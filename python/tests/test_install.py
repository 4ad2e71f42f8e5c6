import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
USE = """
import gymnasium, ghostlight
game = ghostlight.create_game("classroom")
game.step("stop")
env = gymnasium.make("ghostlight/Classroom-v0")
env.reset(seed=1)
print(game.score, env.step(4)[1], "site-packages" in ghostlight.__file__)
"""
BOT = """
import sys
class Bot:
    def act(self, observation, model):
        return "stop"
def create_bot(context):
    print(sys.prefix)
    return Bot()
"""

pytestmark = pytest.mark.long


class Installation:
    """A fresh virtual environment outside the checkout, used with nothing else on the path."""

    def __init__(self, requirement, folder):
        venv.create(folder / "env", with_pip=True)
        self.folder = folder
        self.tools = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
        subprocess.run(
            [self.tools / "python", "-m", "pip", "install", "--quiet", "--no-compile", requirement], check=True
        )
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("GHOSTLIGHT", "PYTHON"))}
        self.variables = {**inherited, "PATH": str(self.tools)}
        assert shutil.which("node", path=self.variables["PATH"]) is None

    def run(self, tool, *words):
        command = [self.tools / tool, *map(str, words)]
        return subprocess.run(command, cwd=self.folder, env=self.variables, capture_output=True, text=True)

    def report(self, *words):
        done = self.run("ghostlight", *words, "--json")
        assert done.stdout, done.stderr
        return json.loads(done.stdout)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """From the wheel that the released site offers."""
    subprocess.run(["node", "scripts/release.mjs"], cwd=ROOT, check=True)
    site = ROOT / "release/site"
    [wheel] = re.findall('name="ghostlight-wheel" content="(.+?)"', (site / "index.html").read_text())
    assert {path.suffix for path in (ROOT / "release").iterdir()} == {"", ".whl", ".tgz", ".zip"}
    return Installation(f"{site / wheel}[gym]", tmp_path_factory.mktemp("wheel"))


def test_the_wheel_steps_an_environment(installed):
    assert installed.run("python", "-c", USE).stdout.split() == ["-1", "-1.0", "True"]


def test_the_wheel_serves_the_app(installed):
    command = [installed.tools / "python", "-m", "ghostlight", "serve", "--port", "0"]
    with subprocess.Popen(command, env=installed.variables, stdout=subprocess.PIPE, text=True) as server:
        try:
            [address] = re.findall(r"http:\S+", server.stdout.readline())
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                assert b"<title>Ghostlight" in page.read()
        finally:
            server.terminate()


def test_the_wheel_starts_checks_and_marks_a_project(installed):
    assert installed.run("ghostlight", "project", "start", "search", "class/ada").returncode == 0
    assert installed.report("project", "check", "class/ada")["score"] == 0
    shutil.copy(ROOT / "test/projects/solutions/search.py", installed.folder / "class/ada")
    marks = installed.report("project", "mark", "search", "class", "--out", "marks.csv")
    assert [student["score"] for student in marks["students"]] == [20]
    assert installed.run("ghostlight", "project", "gradescope", "search", "--out", "autograder.zip").returncode == 0


def test_the_wheel_runs_bots_on_its_own_interpreters(installed):
    (installed.folder / "bot.py").write_text(BOT)
    done = installed.run("ghostlight", "run", "classroom", "--bot", "bot.py", "--bot", "greedy", "--max-ticks", 3)
    assert (done.returncode, Path(done.stderr.strip())) == (0, installed.folder / "env")
    (installed.folder / "stuck.mjs").write_text("export default () => ({ act() {\nfor (;;);\n} });")
    [result] = installed.report("run", "classroom", "--bot", "stuck.mjs", "--move-time", 0.5)["results"]
    assert (result["error"]["code"], result["error"]["line"]) == ("timeout", 2)


def test_the_wheel_holds_a_tournament(installed):
    (installed.folder / "entry.py").write_text(BOT)
    flags = ("--game", "capture", "--length", 40, "--out", "contest", "--jobs", 2)
    standings = installed.report("tournament", "entry.py", "greedy", *flags)["standings"]
    assert [(row["played"], row["errors"]) for row in standings] == [(2, 0), (2, 0)]
    assert (installed.folder / "contest/app/index.html").exists()


def test_from_a_git_url(tmp_path):
    # Older versions of pip want a host.
    url = ROOT.as_uri().replace("file://", "file://localhost")
    installed = Installation(f"ghostlight @ git+{url}#subdirectory=python", tmp_path)
    assert installed.report("run", "classroom")["games"] == 1
