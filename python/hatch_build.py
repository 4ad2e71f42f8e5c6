"""Puts the engine, the command line, the app and the sandbox into the package, and builds them first if need be."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

#: The npm package lies here as it would after `npm install`, which is how Deno expects to find it.
_NODE_MODULES = "ghostlight/_app/node_modules"
_NOT_NEEDED_TO_RUN = (".d.ts", ".d.mts", ".d.cts", ".map", ".pyc")
_GET_NODE = (
    "Building Ghostlight from its source needs Node.js, from https://nodejs.org. "
    "To do without, install the wheel that a release or a Ghostlight site offers."
)


class BundleApp(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root)
        if (package / _NODE_MODULES).exists():
            # This is a source archive, which has everything in it already.
            return
        repository = package.parent
        built = [package / "ghostlight/engine.mjs", repository / "dist/web", repository / "dist/sandbox"]
        if not all(path.exists() for path in built):
            _build(repository)
        # An editable install runs the command line from the repository.
        if version != "editable":
            build_data["force_include"].update(_files_to_bundle(repository))


def _build(repository: Path) -> None:
    node = shutil.which("node")
    if node is None:
        raise SystemExit(_GET_NODE)
    subprocess.run([node, "scripts/set-up.mjs"], cwd=repository, check=True)


def _files_to_bundle(repository: Path) -> Iterator[tuple[str, str]]:
    """Each file's path on the disk and in the package."""
    manifest = json.loads((repository / "package.json").read_text(encoding="utf-8"))
    own = [name for name in manifest["files"] if not name.startswith("!")]
    for name in ["package.json", "LICENSE", "README.md", *own]:
        for path in _files_in(repository / name):
            yield str(path), f"{_NODE_MODULES}/ghostlight/{path.relative_to(repository).as_posix()}"

    lock = json.loads((repository / "package-lock.json").read_text(encoding="utf-8"))
    for folder, entry in lock["packages"].items():
        # Deno itself comes from its own package on PyPI, so its optional binaries are left out with it.
        is_needed = not any(entry.get(kind) for kind in ("dev", "optional", "devOptional"))
        if is_needed and folder not in ("", "node_modules/deno"):
            for path in _files_in(repository / folder):
                yield str(path), f"{_NODE_MODULES}/{path.relative_to(repository / 'node_modules').as_posix()}"


def _files_in(path: Path) -> list[Path]:
    """The file, or the files in the folder. Packages that lie within it have entries of their own in the lock file."""
    inside = [each for each in path.rglob("*") if "node_modules" not in each.relative_to(path).parts]
    return [each for each in [path, *inside] if each.is_file() and not each.name.endswith(_NOT_NEEDED_TO_RUN)]
