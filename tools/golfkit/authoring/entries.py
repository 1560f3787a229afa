"""Replacing an entry, without losing any version that git does not hold."""

import hashlib
from pathlib import Path

from golfkit.course import git
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.formats.files import locked, shown, write_atomically
from golfkit.measure import Measure


def read_if_there(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def destination(challenge: Challenge, old: Solution, source: bytes, measure: Measure) -> Path:
    """The old entry's place, unless that one is shorter by another measure: then a rival's."""
    others = (challenge.measure(name) for name in challenge.venue.measures if name != measure.name)
    is_worse = any(other.size(source) > other.size(old.source) for other in others)
    return challenge.path("entry", measure.name) if is_worse else old.path


def write_entry(root: Path, path: Path, started_from: bytes | None, source: bytes) -> Path | None:
    """Replace the entry. If the old one was not committed, give the path of its copy."""
    with locked(path.parent):
        if read_if_there(path) != started_from:
            raise GolfError(
                f"{shown(path)} changed during the search and was left alone;"
                f" the result is in {shown(_set_aside(path, source, 'new'))}"
            )
        copy = None
        if started_from is not None and started_from != git.committed(root, [path])[path]:
            copy = _set_aside(path, started_from, "bak")
        write_atomically(path, source)
    return copy


def _set_aside(path: Path, source: bytes, suffix: str) -> Path:
    """Named by its contents, so that it replaces no earlier copy."""
    copy = path.with_name(f"{path.name}.{hashlib.sha256(source).hexdigest()[:8]}.{suffix}")
    write_atomically(copy, source)
    return copy
