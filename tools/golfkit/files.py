"""Reading and writing the user's files."""

import os
import shutil
from pathlib import Path

from golfkit.errors import GolfError

MIB = 2**20
FILE_LIMIT = 64 * MIB


def shown(path: Path) -> str:
    """The path as the user would type it from the working folder."""
    return os.path.relpath(path)


def read_text(path: Path) -> str:
    """The file's text, without a BOM and with LF line ends."""
    if not path.is_file():
        raise GolfError(f"{shown(path)} is not a file that can be read; restore or remove it")
    if path.stat().st_size > FILE_LIMIT:
        raise too_large(shown(path))
    return decode(path.read_bytes(), shown(path))


def too_large(name: str) -> GolfError:
    return GolfError(f"{name} is over the limit of {FILE_LIMIT // MIB} MiB a file; split it")


def decode(data: bytes, name: str) -> str:
    """The text in `data`, without a BOM and with LF line ends."""
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise GolfError(f"{name} is not UTF-8 text; save it as UTF-8") from None


def write_atomically(path: Path, data: bytes) -> None:
    """Write the whole file or, if interrupted, leave it as it was."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".golf-{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
