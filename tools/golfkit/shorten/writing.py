"""Saving a result as the entry, without losing any version that git does not hold."""

import hashlib
from pathlib import Path

from golfkit import git
from golfkit.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.files import locked, shown, write_atomically


def read_entry(challenge: Challenge) -> bytes | None:
    return challenge.entry.read_bytes() if challenge.entry.exists() else None


def write_entry(challenge: Challenge, started_from: bytes | None, source: bytes) -> Path | None:
    """Replace the entry. If the old one was not committed, give the path of its copy."""
    with locked(challenge.entry.parent):
        return _replace(challenge, started_from, source)


def _replace(challenge: Challenge, started_from: bytes | None, source: bytes) -> Path | None:
    is_committed = started_from == git.committed_entry(challenge)
    if read_entry(challenge) != started_from:
        aside = _set_aside(challenge, source, "new")
        raise GolfError(
            f"{shown(challenge.entry)} changed during the search and was left alone;"
            f" the result is in {shown(aside)}"
        )
    copy = None
    if started_from is not None and not is_committed:
        copy = _set_aside(challenge, started_from, "bak")
    write_atomically(challenge.entry, source)
    return copy


def _set_aside(challenge: Challenge, source: bytes, suffix: str) -> Path:
    """Named by its contents, so that it replaces no earlier copy."""
    digest = hashlib.sha256(source).hexdigest()[:8]
    path = challenge.entry.with_name(f"{challenge.entry.name}.{digest}.{suffix}")
    write_atomically(path, source)
    return path
