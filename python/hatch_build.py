"""Puts the engine, the command line, the app and the sandbox into the package, and builds them first if need be."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deno import find_deno_bin
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

#: The npm package lies here as it would after `npm install`, which is how Deno expects to find it.
_NODE_MODULES = "ghostlight/_app/node_modules"
_NOT_NEEDED_TO_RUN = (".d.ts", ".d.mts", ".d.cts", ".map", ".pyc")
_SOURCES = ["package*.json", "vite*.ts", "config/*", "src/**/*", "projects/**/*", "python/ghostlight/**/*.py"]
_OUTPUTS = ["dist/lib/cli/main.js", "dist/sandbox/main.js", "dist/web/index.html", "python/ghostlight/engine.mjs"]
_CANNOT_BUILD = (
    "Ghostlight could not be built from its source, for the reason above. "
    "The wheel that a release or a Ghostlight site offers needs no building."
)


class BundleApp(BuildHookInterface):  # type: ignore[type-arg]
    _copies: "tempfile.TemporaryDirectory[str] | None" = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root)
        if (package / _NODE_MODULES).exists():
            # This is a source archive, which has everything in it already.
            return
        repository = package.parent
        if not _is_built(repository):
            try:
                _build(repository)
            except subprocess.CalledProcessError:
                raise SystemExit(_CANNOT_BUILD) from None
        # An editable install runs the command line from the repository.
        if version == "editable":
            return
        self._copies = tempfile.TemporaryDirectory()
        for number, (source, target) in enumerate(_files_to_bundle(repository)):
            # The npm package has the Python package in it. Hatch would move those files there, and not copy them.
            if source.is_relative_to(package):
                source = Path(shutil.copy(source, Path(self._copies.name, str(number))))
            build_data["force_include"][str(source)] = target

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._copies:
            self._copies.cleanup()


def _is_built(repository: Path) -> bool:
    """A build from before a `git pull` does not count."""
    outputs = [repository / name for name in _OUTPUTS]
    if not all(path.exists() for path in outputs):
        return False
    built_at = min(path.stat().st_mtime for path in outputs)
    sources = (path for pattern in _SOURCES for path in repository.glob(pattern))
    return all(path.stat().st_mtime <= built_at for path in sources if path.is_file() and path.suffix != ".pyc")


def _build(repository: Path) -> None:
    """Deno builds it, unless npm has installed this clone's packages. Those stay in npm's care."""
    node = shutil.which("node")
    if node and (repository / "node_modules/.package-lock.json").exists():
        subprocess.run([node, "scripts/set-up.mjs"], cwd=repository, check=True)
        return

    def deno(*words: str) -> None:
        variables = {**os.environ, "DENO_NO_UPDATE_CHECK": "1"}
        subprocess.run([_find_deno(), *words], cwd=repository, env=variables, check=True)

    try:
        deno("install", "--node-modules-linker=hoisted", "--node-modules-dir=manual")
        deno("task", "build")
    finally:
        # Deno takes its versions from package-lock.json only while it has no lock file of its own.
        (repository / "deno.lock").unlink(missing_ok=True)


def _find_deno() -> str:
    try:
        return str(find_deno_bin())
    except FileNotFoundError:
        # Deno's package does not look where pip puts a build's requirements, but that folder is first on the path.
        return "deno"


def _files_to_bundle(repository: Path) -> Iterator[tuple[Path, str]]:
    """Each file's path on the disk and in the package."""
    own = [name for name in _manifest_of(repository)["files"] if not name.startswith("!")]
    for name in ["package.json", "LICENSE", "README.md", *own]:
        for path in _files_in(repository / name):
            yield path, f"{_NODE_MODULES}/ghostlight/{path.relative_to(repository).as_posix()}"
    for folder in _dependencies_of(repository):
        for path in _files_in(folder):
            yield path, f"{_NODE_MODULES}/{path.relative_to(repository / 'node_modules').as_posix()}"


def _dependencies_of(repository: Path) -> set[Path]:
    """The folders of all that it needs to run. They are looked up as Node does, since each installer has its layout."""
    found: set[Path] = set()
    waiting = [repository]
    while waiting:
        package = waiting.pop()
        # Deno itself comes from its own package on PyPI.
        for name in _manifest_of(package).get("dependencies", {}).keys() - {"deno"}:
            places = (above / "node_modules" / name for above in [package, *package.parents])
            folder = next(place for place in places if place.exists())
            if folder not in found:
                found.add(folder)
                waiting.append(folder)
    return found


def _manifest_of(package: Path) -> Any:
    return json.loads((package / "package.json").read_text(encoding="utf-8"))


def _files_in(path: Path) -> list[Path]:
    """The file, or the files in the folder, without any packages that lie within it."""
    inside = [each for each in path.rglob("*") if "node_modules" not in each.relative_to(path).parts]
    return [each for each in [path, *inside] if each.is_file() and not each.name.endswith(_NOT_NEEDED_TO_RUN)]
