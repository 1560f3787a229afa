"""Results remembered by the content of all that they depend on, so that none is ever stale."""

import hashlib
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from golfkit.course.challenge import Challenge
from golfkit.course.scripts import UNSEEN
from golfkit.execution import landlock, pythons
from golfkit.formats.files import cache_folder, digest, digests_under

if TYPE_CHECKING:
    from golfkit.judging.store import Store

FRESH = "GOLF_FRESH"  # in the environment, so that pytest's workers inherit it


def ignore() -> None:
    os.environ[FRESH] = "1"


def is_used() -> bool:
    return not os.environ.get(FRESH)


def key_of(*parts: object) -> bytes:
    """The parts must be plain values, which their `repr` tells apart."""
    return _hashed((_toolkit(), parts))


def _hashed(parts: tuple[object, ...]) -> bytes:
    return hashlib.sha256(ascii(parts).encode()).digest()


def rules_of(challenge: Challenge) -> tuple[object, ...]:
    """What decides how a challenge's solutions are run."""
    settings = msgspec.structs.replace(challenge.settings, title="", source="", record=None)
    return str(challenge.folder), settings, type(challenge.kind), _identity(challenge.python)


def recall(key: bytes) -> Any:
    """The value, if every file that a script needed on the way to it is as it was."""
    files, value = (is_used() and _store().get(key)) or ({}, None)
    return value if all(digest(Path(path)) == old for path, old in files.items()) else None


def remember(key: bytes, value: Any, files: Mapping[str, str | None] | None = None) -> None:
    """`files` are those that a script needed on the way to it, as `files_read` gives them."""
    if is_used() and files != UNSEEN:
        _store().put(key, [files or {}, value])


@cache
def _store() -> "Store":
    from golfkit.judging.store import Store

    return Store(cache_folder() / "results.sqlite")


@cache
def _toolkit() -> bytes:
    """golfkit's own code, its libraries' versions, and the system that confines a run."""
    package, libraries = Path(__file__).parent.parent, Path(msgspec.__file__).parent.parent
    versions = sorted(path.name for path in libraries.glob("*.dist-info"))
    parts = digests_under(package), versions, _identity(pythons.RUNNING), landlock.version()
    return _hashed(parts)


def _identity(python: pythons.Python) -> tuple[object, ...]:
    """Unlike a file's date, its time of last change cannot be set back."""
    return python, python.executable.stat().st_ctime_ns
