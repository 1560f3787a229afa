"""A file that the user names for a command to make, such as a zip or a GIF."""

from pathlib import Path

from golfkit.course.solutions import root_of
from golfkit.errors import GolfError
from golfkit.formats.writing import locked, write_together


def require_free(path: Path, *, force: bool) -> None:
    if path.exists() and not force:
        raise GolfError(f"{path} exists; choose another name, or replace it with --force")


def write_output(path: Path, data: bytes, *, force: bool) -> None:
    """Without `force`, a file that has appeared since the command began is left alone."""
    folder = path.parent.resolve()
    with locked(root_of(folder) or folder):
        require_free(path, force=force)
        write_together({folder / path.name: data}, None if force else {})
