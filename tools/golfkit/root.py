"""What makes a folder a golf repository."""

from pathlib import Path


def root_of(path: Path) -> Path | None:
    """The nearest folder, from `path` upward, that holds cases/ and reference/."""
    for folder in (path, *path.parents):
        if (folder / "cases").is_dir() and (folder / "reference").is_dir():
            return folder
    return None
