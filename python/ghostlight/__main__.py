"""The `ghostlight` command. It is the command line of the npm package, which runs here on Deno."""

import os
import signal
import subprocess
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
#: A wheel has the npm package inside it. An editable install lies in the repository, which is that package.
_HOMES = (_PACKAGE / "_app/node_modules/ghostlight", _PACKAGE.parents[1])
# No project that happens to lie around the working folder has a say in how the command runs.
_DENO_FLAGS = ["--allow-all", "--no-config", "--no-lock", "--no-remote", "--node-modules-dir=manual", "--quiet"]
_GET_DENO = "Ghostlight runs on Deno, which is missing: run `pip install deno~=2.9.0`."


def main() -> None:
    try:
        from deno import find_deno_bin

        deno = find_deno_bin()
    except (ImportError, FileNotFoundError):
        sys.exit(_GET_DENO)
    home = next((path for path in _HOMES if path.exists()), _HOMES[0])
    command = [deno, "run", *_DENO_FLAGS, str(home / "dist/lib/cli/main.js"), *sys.argv[1:]]
    # Python bots run on this interpreter, so they can import whatever is installed beside Ghostlight.
    variables = {"GHOSTLIGHT_PYTHON": sys.executable, **os.environ, "DENO_NO_UPDATE_CHECK": "1"}
    if sys.platform != "win32":
        os.execve(deno, command, variables)
    # Windows cannot replace a process. The command hears Ctrl-C itself, and this one waits for it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(subprocess.call(command, env=variables))


if __name__ == "__main__":
    main()
