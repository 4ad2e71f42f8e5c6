"""Starts a process that runs a user's Python for Ghostlight's command line, which runs this file by its path. Any
Python 3 can parse it, so one that is too old can be told so.
"""

import os
import sys

_OLDEST = (3, 10)


def _start() -> None:
    if sys.version_info < _OLDEST:
        sys.exit("It is Python " + sys.version.split()[0] + ", and Ghostlight needs 3.10 or later.")
    sys.path[0] = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    # `import ghostlight` loads Gymnasium where it is installed, which takes longer than many a game.
    skips_gymnasium = "--without-gymnasium" in sys.argv
    if skips_gymnasium:
        sys.modules["gymnasium"] = None  # type: ignore[assignment]
    from ghostlight._guest.in_process import main

    if skips_gymnasium:
        del sys.modules["gymnasium"]
    # The folder may be a whole site-packages, which must not come before the standard library.
    sys.path.append(sys.path.pop(0))
    main()


_start()
