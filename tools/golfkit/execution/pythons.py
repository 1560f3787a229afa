"""Finding the Python that a challenge asks for."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
import warnings
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from golfkit.errors import GolfError, Notice

OLDEST = (3, 11)  # what inside/ needs
NEWER_TRIED = 4
_QUESTION = (
    "import json,os,sys;print(json.dumps([getattr(sys,'_base_executable',sys.executable),"
    "sys.version_info[:2],sys.base_prefix,sys.base_exec_prefix,os.path.dirname(os.__file__)]))"
)
_finding = threading.Lock()


@dataclass(frozen=True)
class Python:
    executable: Path
    version: str  # such as 3.14
    prefixes: tuple[str, ...]
    library: Path

    @property
    def release(self) -> tuple[int, ...]:
        return tuple(map(int, self.version.split(".")))


RUNNING = Python(
    Path(sys._base_executable).resolve(),  # type: ignore[attr-defined]
    f"{sys.version_info.major}.{sys.version_info.minor}",
    (sys.base_prefix, sys.base_exec_prefix),
    Path(os.__file__).parent,
)


def required(wanted: str, root: Path) -> Python:
    """By version, or by a path that may start at the root."""
    with _finding:
        python = _find(wanted, root)
    if python is None:
        lack = f"no python{wanted} is on the PATH" if _is_version(wanted) else "that is no Python"
        raise GolfError(f'python = "{wanted}" is set, but {lack}; install it, or give its path')
    return python


def at_least(release: tuple[int, int], usual: Python) -> Python:
    """The usual one if it is new enough; else the oldest that is and is installed, if any is."""
    minors = range(release[1], release[1] + NEWER_TRIED) if usual.release < release else ()
    with _finding:
        return next(filter(None, (_find(f"3.{minor}", Path()) for minor in minors)), usual)


def preferred(version: str, site: str) -> Python:
    """That version, or else the one at hand."""
    with _finding:
        return _find_or_say_so(version, site)


@cache
def _find_or_say_so(version: str, site: str) -> Python:
    if not (python := _find(version, Path())):
        remark = f"{site} runs Python {version}, which is not installed; using {RUNNING.version}"
        warnings.warn(remark, Notice, stacklevel=1)
    return python or RUNNING


def _is_version(wanted: str) -> bool:
    return bool(re.fullmatch(r"\d+\.\d+", wanted))


@cache
def _find(wanted: str, root: Path) -> Python | None:
    if wanted == RUNNING.version:
        return RUNNING
    if _is_version(wanted):
        command = shutil.which(f"python{wanted}")
    else:
        command = shutil.which(root / os.path.expanduser(wanted)) or shutil.which(wanted)  # noqa: PTH111
    # pyenv's shims run only the versions that are selected.
    environment = os.environ | {"PYENV_VERSION": wanted} if _is_version(wanted) else None
    try:
        reply = command and subprocess.check_output(
            [command, "-I", "-c", _QUESTION], stderr=subprocess.DEVNULL, env=environment, timeout=30
        )
        executable, version, *prefixes, library = json.loads(reply or "")
    except (OSError, subprocess.SubprocessError, ValueError):
        return None
    if tuple(version) < OLDEST:
        raise GolfError(f'python = "{wanted}" is too old: entries run on 3.11 or later')
    return Python(Path(executable).resolve(), "{}.{}".format(*version), (*prefixes,), Path(library))
