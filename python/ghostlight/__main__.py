"""The `ghostlight` command that pip installs. It runs the npm package's command line on Deno, a JavaScript runtime."""

import os
import signal
import subprocess
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
#: A wheel has the npm package inside it. An editable install lies in the repository, which is that package.
_NPM_PACKAGE_FOLDERS = (_PACKAGE / "_app/node_modules/ghostlight", _PACKAGE.parents[1])
# These flags keep Deno from reading the configuration of any project in or above the working folder.
_DENO_FLAGS = ["--allow-all", "--no-config", "--no-lock", "--no-remote", "--node-modules-dir=manual", "--quiet"]
_DENO_MISSING = "Ghostlight runs on Deno, which is missing: run `pip install deno~=2.9.0`."


def main() -> None:
    try:
        from deno import find_deno_bin

        deno = find_deno_bin()
    except (ImportError, FileNotFoundError):
        sys.exit(_DENO_MISSING)
    npm_package = next((path for path in _NPM_PACKAGE_FOLDERS if path.exists()), _NPM_PACKAGE_FOLDERS[0])
    command = [deno, "run", *_DENO_FLAGS, str(npm_package / "dist/lib/cli/main.js"), *sys.argv[1:]]
    # Python bots run on this interpreter, so they can import whatever is installed beside Ghostlight.
    variables = {"GHOSTLIGHT_PYTHON": sys.executable, **os.environ, "DENO_NO_UPDATE_CHECK": "1"}
    if sys.platform != "win32":
        os.execve(deno, command, variables)
    # Windows cannot replace a process. The child handles Ctrl-C itself, so this process ignores it and waits.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(subprocess.call(command, env=variables))


if __name__ == "__main__":
    main()
