import json
import os
import re
import shutil
import subprocess
import sys
import threading
import urllib.request
import venv
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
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
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("GHOSTLIGHT", "PYTHON"))}
        self.variables = {**inherited, "PATH": str(self.tools)}
        assert shutil.which("node", path=self.variables["PATH"]) is None
        # Git is all that pip may use besides.
        (self.tools / "git").symlink_to(shutil.which("git"))
        done = self.run("python", "-m", "pip", "install", "--quiet", "--no-compile", requirement)
        assert done.returncode == 0, done.stderr

    def run(self, tool, *words):
        command = [self.tools / tool, *map(str, words)]
        return subprocess.run(command, cwd=self.folder, env=self.variables, capture_output=True, text=True)

    def report(self, *words):
        done = self.run("ghostlight", *words, "--json")
        assert done.stdout, done.stderr
        return json.loads(done.stdout)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """From the address at which the released site offers the wheel."""
    subprocess.run(["node", "scripts/release.mjs"], cwd=ROOT, check=True)
    site = ROOT / "release/site"
    [wheel] = re.findall('name="ghostlight-wheel" content="(.+?)"', (site / "index.html").read_text())
    assert {path.suffix for path in (ROOT / "release").iterdir()} == {"", ".whl", ".tgz", ".zip"}
    folder = tmp_path_factory.mktemp("wheel")
    # No project that lies around the working folder may have a say.
    (folder / "package.json").write_text('{"type": "commonjs", "dependencies": {"last": "1.0.0"}}')
    (folder / "deno.json").write_text("{ not JSON")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            return Installation(f"ghostlight[gym] @ http://127.0.0.1:{server.server_port}/{wheel}", folder)
        finally:
            server.shutdown()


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
    with zipfile.ZipFile(installed.folder / "autograder.zip") as autograder:
        packed = set(autograder.namelist())
    assert {"dist/lib/cli/projects/autograder.js", "dist/sandbox/snapshot.bin", "python/ghostlight/_game.py"} <= packed


def test_the_wheel_runs_a_python_bot_on_its_own_interpreter(installed):
    (installed.folder / "bot.py").write_text(BOT)
    done = installed.run("ghostlight", "run", "classroom", "--bot", "bot.py", "--bot", "greedy", "--max-ticks", 3)
    assert (done.returncode, Path(done.stderr.strip())) == (0, installed.folder / "env")


def test_the_wheel_runs_a_javascript_bot_with_the_packages_beside_it(installed):
    package = installed.folder / "node_modules/last"
    package.mkdir(parents=True)
    (package / "package.json").write_text('{"name": "last"}')
    (package / "index.js").write_text("exports.last = (list) => list.at(-1);")
    source = 'import { last } from "last";\nexport default () => ({ act: ({ legal }) => last(legal) });'
    (installed.folder / "still.mjs").write_text(source)
    [result] = installed.report("run", "classroom", "--bot", "still.mjs", "--max-ticks", 3)["results"]
    assert result["score"] == -3


def test_the_wheel_names_the_line_of_an_endless_loop(installed):
    (installed.folder / "stuck.mjs").write_text("export default () => ({ act() {\nfor (;;);\n} });")
    [result] = installed.report("run", "classroom", "--bot", "stuck.mjs", "--move-time", 0.5)["results"]
    assert (result["error"]["code"], result["error"]["line"]) == ("timeout", 2)


def test_the_wheel_holds_a_tournament(installed):
    (installed.folder / "entry.py").write_text(BOT)
    flags = ("--game", "capture", "--length", 40, "--out", "contest", "--jobs", 2)
    standings = installed.report("tournament", "entry.py", "greedy", *flags)["standings"]
    assert [(row["played"], row["errors"]) for row in standings] == [(2, 0), (2, 0)]
    assert (installed.folder / "contest/app/index.html").exists()


def test_from_a_git_url_with_no_node(tmp_path):
    # Older versions of pip want a host.
    url = ROOT.as_uri().replace("file://", "file://localhost")
    installed = Installation(f"ghostlight @ git+{url}#subdirectory=python", tmp_path)
    (tmp_path / "bot.py").write_text(BOT)
    [result] = installed.report("run", "classroom", "--bot", "bot.py", "--confined", "--max-ticks", 3)["results"]
    assert result["score"] == -3
