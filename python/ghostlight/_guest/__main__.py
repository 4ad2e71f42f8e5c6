"""Starts a process that runs a user's Python for Ghostlight's command line, which runs this file by its path. Any
Python 3 can parse this file, so that a user whose Python is too old gets a clear message.
"""

import os
import sys

_MIN_PYTHON_VERSION = (3, 10)


def _start() -> None:
    if sys.version_info < _MIN_PYTHON_VERSION:
        sys.exit("It is Python " + sys.version.split()[0] + ", and Ghostlight needs 3.10 or later.")
    # The folder that holds the ghostlight package comes first, but only for the import below.
    sys.path[0] = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    # `import ghostlight` loads Gymnasium where it is installed, which takes longer than many a game. A None in
    # sys.modules makes Gymnasium seem not to be installed.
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
