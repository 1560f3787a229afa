"""Reading the user's files."""

import hashlib
import os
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
    return decode(read_bytes(path), shown(path), exact=exact)


def read_bytes(path: Path) -> bytes:
    if path.stat().st_size > FILE_LIMIT:
        raise too_large(shown(path))
    return path.read_bytes()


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
