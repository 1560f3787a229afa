"""The one way in which golf changes the user's files.

Commands take turns, by a lock on the course's folder. Each new file is first written whole under a
hidden name, as a draft, and then trades places with the old one, which must still be as the command
saw it. A journal lists the drafts, so that whoever comes next can finish or drop the work of a
command that was killed.
"""

import errno
import fcntl
import hashlib
import json
import os
import shutil
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from golfkit.errors import GolfError
from golfkit.formats.files import digest, shown
from golfkit.formats.renaming import exchange, rename_new

Version = str | None  # stands for a file's content, and is None where there is no file

# The journal has the first name while drafts are written, and the second once all are whole.
DRAFTING, PLACING = ".golf-drafting.tmp", ".golf-placing.tmp"
SCRATCH = ".golf-scratch.tmp"
_SPARE_NAMES = ".golf-*.tmp"

_turn = threading.local()
_among_threads = threading.RLock()


class Changed(GolfError):
    """A file is no longer as the command saw it."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{shown(path)} was saved meanwhile and is left alone; run this again")


class _Step(NamedTuple):
    """The spare name holds the draft at first, and afterwards the old file."""

    path: Path
    spare: Path
    old: Version
    is_removal: bool


def version_of(content: bytes | None) -> Version:
    return None if content is None else hashlib.sha256(content).hexdigest()


def versions(paths: Iterable[Path]) -> dict[Path, Version]:
    return {path: _version_at(path) for path in paths}


def _version_at(path: Path) -> Version:
    return digest(path) or ("unreadable" if os.path.lexists(path) else None)


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Keep other commands from changing the course. Others wait, so judge nothing meanwhile."""
    if getattr(_turn, "root", None):
        yield
        return
    root.mkdir(parents=True, exist_ok=True)
    with _among_threads:
        descriptor = os.open(root, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            _turn.root = root
            _recover(root)
            yield
        finally:
            _turn.root = None
            fcntl.flock(descriptor, fcntl.LOCK_UN)  # a fork may share the descriptor
            os.close(descriptor)


@contextmanager
def scratch_folder(root: Path) -> Iterator[Path]:
    """An empty folder that lasts for this turn, and that the next clears if this is killed."""
    with locked(root):
        (folder := root / SCRATCH).mkdir()
        try:
            yield folder
        finally:
            _remove(folder)


def settle(root: Path) -> None:
    """For readers: let a change that is only partly in place be finished first.

    It never waits for another thread's turn. That thread may be waiting for this one, as on
    Python 3.11 each `cached_property` has a single lock for all objects.
    """
    if (root / PLACING).exists() and _among_threads.acquire(blocking=False):
        try:
            with locked(root):
                pass
        finally:
            _among_threads.release()


def write_together(
    contents: Mapping[Path, bytes | None], seen: Mapping[Path, Version] | None = None
) -> None:
    """Write all the files, removing those given None, or on any fault leave all as they were.

    Each must be as `seen` has it, or absent if it is not named there; by default, as it is now.
    A symbolic link is replaced, never followed: its target may belong to something else.
    """
    if not contents:
        return
    with locked(next(iter(contents)).parent):  # unless the caller holds a course's lock
        root, seen = _turn.root, versions(contents) if seen is None else seen
        tops = {path: _first_missing(path) for path in contents}
        steps = {
            top: _Step(top, _spare_name(top), seen.get(top), contents[path] is None)
            for path, top in tops.items()
        }
        try:
            with _writing(next(iter(contents))):
                _write_journal(root, steps.values())
            for path, data in contents.items():
                if data is not None:
                    _write_draft(steps[tops[path]].spare / path.relative_to(tops[path]), path, data)
            _place_all(root, [*steps.values()])
        finally:
            _tidy(root, steps.values())


def _first_missing(path: Path) -> Path:
    """A new folder is drafted with all that is in it, so that it appears at one stroke."""
    while not os.path.lexists(path.parent):
        path = path.parent
    return path


def _spare_name(path: Path) -> Path:
    return path.with_name(_SPARE_NAMES.replace("*", os.urandom(6).hex()))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise GolfError(f"{shown(path)} cannot be written: {error.strerror}") from None


def _write_draft(draft: Path, path: Path, data: bytes) -> None:
    if path.is_dir():
        raise GolfError(f"{shown(path)} cannot be written: it is a folder")
    with _writing(path):
        if not os.path.lexists(draft.parent):
            draft.parent.mkdir(parents=True)
        draft.write_bytes(data)
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)


def _place_all(root: Path, steps: list[_Step]) -> None:
    for step in steps:
        if _version_at(step.path) != step.old:
            raise Changed(step.path)
    drafts = [_identity(step.spare) for step in steps]
    try:
        if steps[1:]:  # one step is done or not done, and needs no finishing
            (root / DRAFTING).rename(root / PLACING)
        for step in steps:
            with _writing(step.path):
                _place(step)
    except BaseException:
        for step, draft in zip(steps, drafts, strict=True):
            if _identity(step.path) == draft:
                _take_back(step)
        raise


def _place(step: _Step) -> None:
    """An editor takes no lock, so the old file is looked at again once it is out of reach."""
    try:
        if step.is_removal:
            step.path.rename(step.spare)
        elif step.old is None:
            rename_new(step.spare, step.path)
        else:
            exchange(step.spare, step.path)
    except OSError as error:
        if error.errno not in (errno.ENOENT, errno.EEXIST):
            raise
        raise Changed(step.path) from None
    if _version_at(step.spare) != step.old:
        _take_back(step)
        raise Changed(step.path)


def _take_back(step: _Step) -> None:
    with suppress(FileNotFoundError, FileExistsError):
        if step.is_removal:
            rename_new(step.spare, step.path)
        elif step.old is None:
            step.path.rename(step.spare)
        else:
            exchange(step.spare, step.path)


def _identity(path: Path) -> tuple[int, int] | None:
    """It follows a file through renames, and changes if the file is saved."""
    try:
        return (status := path.lstat()).st_ino, status.st_mtime_ns
    except OSError:
        return None


def _write_journal(root: Path, steps: Iterable[_Step]) -> None:
    """By paths from the root, as a course may be moved."""
    rows = [(os.path.relpath(path, root), spare.name, *rest) for path, spare, *rest in steps]
    (root / DRAFTING).write_text(json.dumps(rows))


def _read_journal(path: Path) -> list[_Step]:
    try:
        rows = json.loads(path.read_text())
    except (FileNotFoundError, ValueError):  # one that was cut short has no drafts yet
        return []
    paths = ((path.parent / name, *rest) for name, *rest in rows)
    return [_Step(each, each.with_name(spare), *rest) for each, spare, *rest in paths]


def _recover(root: Path) -> None:
    """Whoever left these files held the lock, so is dead."""
    placing = _read_journal(root / PLACING)
    for step in placing:
        # A step that was done, or whose file the user has saved since, no longer matches.
        if _version_at(step.path) == step.old:
            with suppress(Changed):
                _place(step)
    _tidy(root, [*placing, *_read_journal(root / DRAFTING)])
    _remove(root / SCRATCH)
    _sweep(root)


def _tidy(root: Path, steps: Iterable[_Step]) -> None:
    with suppress(FileNotFoundError):  # first, so that no old file is taken for a draft
        (root / PLACING).rename(root / DRAFTING)
    for step in steps:
        _remove(step.spare)
    _remove(root / DRAFTING)


@cache  # once a command, as it lists every folder of cases
def _sweep(root: Path) -> None:
    """Drafts that no journal names, as when it was deleted by hand."""
    for folder in ("", "golf/", "reference/", "cases/**/"):
        for path in [*root.glob(folder + _SPARE_NAMES)]:
            _remove(path)


def _remove(path: Path) -> None:
    """What cannot be removed is hidden, and harms nothing."""
    with suppress(OSError):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
