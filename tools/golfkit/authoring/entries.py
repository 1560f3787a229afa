"""Replacing an entry, without losing any version that git does not hold."""

import hashlib
from contextlib import suppress
from pathlib import Path

from golfkit.course import git
from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution, owner_of
from golfkit.errors import GolfError
from golfkit.formats.files import shown
from golfkit.formats.writing import Changed, locked, version_of, versions, write_together
from golfkit.judging.batches import Recall, job_for, judged
from golfkit.measure import Measure


def read_if_there(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def destination(challenge: Challenge, old: Solution, source: bytes, measure: Measure) -> Path:
    """The old entry's place, unless that one is shorter by another measure: then a rival's."""
    others = (challenge.measure(name) for name in challenge.venue.measures if name != measure.name)
    is_worse = any(other.size(source) > other.size(old.source) for other in others)
    return challenge.path("entry", measure.name) if is_worse else old.path


def replace_entry(root: Path, path: Path, old: bytes | None, source: bytes) -> Path | None:
    """Raises Changed unless the entry is still `old`. If git lacks that, gives its copy's path."""
    is_unsaved = old is not None and old != git.committed(root, [path])[path]
    copies = {_aside(path, old or b"", "bak"): old} if is_unsaved else {}
    with locked(root):
        if path.is_symlink() and not path.exists():
            path.unlink()  # it leads nowhere, so counts as no entry
        write_together(copies | {path: source}, versions(copies) | {path: version_of(old)})
    return next(iter(copies), None)


def replace_loose(entry: Solution, source: bytes) -> Path:
    """Replace a file that is in no course, and give the path of the old one's copy."""
    path = entry.path.absolute()
    copy = _aside(path, entry.source, "bak")
    with locked(path.parent):
        try:
            seen = versions([copy]) | {path: version_of(entry.source)}
            write_together({copy: entry.source, path: source}, seen)
        except Changed:
            raise _set_aside(path.parent, path, source) from None
    return copy


def write_entry(root: Path, path: Path, started_from: bytes | None, source: bytes) -> Path | None:
    """Save a search's result, even over an entry that came meanwhile, if it beats that one."""
    old = started_from
    while True:
        with suppress(Changed):
            return replace_entry(root, path, old, source)
        old = read_if_there(path)
        if old is None or not _beats(Challenge(root, owner_of(root, path.stem)), path, source, old):
            raise _set_aside(root, path, source)


def _set_aside(root: Path, path: Path, source: bytes) -> GolfError:
    with locked(root):
        write_together({(result := _aside(path, source, "new")): source})
    return GolfError(
        f"{shown(path)} changed during the search and was left alone;"
        f" the result is in {shown(result)}"
    )


def _beats(challenge: Challenge, path: Path, source: bytes, other: bytes) -> bool:
    """Both must pass: an entry that fails is work in progress, which stays where it is."""
    measures = [*map(challenge.measure, challenge.venue.measures)]
    gains = [measure.size(other) - measure.size(source) for measure in measures]
    if min(gains) < 0 or not any(gains) or not challenge.folder.is_dir():
        return False
    both = [Solution(path, "entry", each) for each in (source, other)]
    return bool(judged(job_for(challenge, both, recall=Recall.PASSES)).passed)


def _aside(path: Path, source: bytes, suffix: str) -> Path:
    """Named by its contents, so that it replaces no earlier copy."""
    return path.with_name(f"{path.name}.{hashlib.sha256(source).hexdigest()[:8]}.{suffix}")
