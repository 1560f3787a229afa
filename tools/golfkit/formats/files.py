"""Reading and writing the user's files."""

import fcntl
import hashlib
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from golfkit.errors import GolfError

MIB = 2**20
FILE_LIMIT = 64 * MIB


def shown(path: Path) -> str:
    """The path as the user would type it from the working folder."""
    within = str(path).removeprefix(f"{os.getcwd()}/")  # noqa: PTH109
    if not within.startswith("/"):  # relpath is slow
        return within
    return min(os.path.relpath(path), within, key=len)


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "golfkit"


def read_text(path: Path, *, exact: bool = False) -> str:
    """The file's text, without a BOM and with LF line ends."""
    if not path.is_file():
        raise GolfError(f"{shown(path)} is not a file that can be read; restore or remove it")
    if path.stat().st_size > FILE_LIMIT:
        raise too_large(shown(path))
    return decode(path.read_bytes(), shown(path), exact=exact)


def digest(path: Path) -> str | None:
    """Of a file's content; None for anything that cannot be read as one."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def digests_under(folder: Path) -> dict[str, str | None]:
    """Of each file, by its path within the folder."""
    found = {}
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(names):
            found[f"{parent}/{name}".removeprefix(f"{folder}/")] = digest(Path(parent, name))
    return found


def too_large(name: str) -> GolfError:
    return GolfError(f"{name} is over the limit of {FILE_LIMIT // MIB} MiB a file; split it")


def decode(data: bytes, name: str, *, exact: bool = False) -> str:
    """The text in `data`, without a BOM and with LF line ends.

    Beside an LF, a lone CR is data. So it is in an `exact` output that has no last line end.
    """
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise GolfError(f"{name} is not UTF-8 text; save it as UTF-8") from None
    ends_lines_in_cr = "\n" not in text and (text.endswith("\r") or not exact)
    return text.replace("\r" if ends_lines_in_cr else "\r\n", "\n")


def write_atomically(path: Path, data: bytes) -> None:
    write_together({path: data})


def write_together(contents: Mapping[Path, bytes | None]) -> None:
    """Write all the files, removing those given None, or on any fault leave all as they were.

    A symbolic link is replaced, never followed: its target may belong to something else.
    """
    drafts = {path: _spare_name(path) for path, data in contents.items() if data is not None}
    try:
        for path, draft in drafts.items():
            _write_draft(draft, path, contents[path] or b"")
        if len(drafts) == len(contents) == 1:
            draft.replace(path)
        else:
            _swap_in(drafts, [path for path in contents if os.path.lexists(path)])
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _write_draft(draft: Path, path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
    except OSError as error:
        raise GolfError(f"{shown(path)} cannot be written: {error.strerror}") from None
    if path.is_dir():
        raise GolfError(f"{shown(path)} cannot be written: it is a folder")
    if path.exists():
        shutil.copymode(path, draft)


def _swap_in(drafts: Mapping[Path, Path], old: list[Path]) -> None:
    moves = [(path, _spare_name(path)) for path in old] + [(d, p) for p, d in drafts.items()]
    try:
        for source, target in moves:
            source.replace(target)
    except BaseException:
        for source, target in reversed(moves):
            if os.path.lexists(target) and not os.path.lexists(source):
                target.replace(source)
        raise
    for _, kept in moves[: len(old)]:
        kept.unlink()


def _spare_name(path: Path) -> Path:
    return path.with_name(f".golf-{os.urandom(6).hex()}.tmp")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other golf commands from changing the folder. Locking it needs no lock file."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
