"""What makes a folder a golf repository."""

from pathlib import Path


def root_of(path: Path) -> Path | None:
    """The nearest folder, from `path` upward, that holds cases/ and golf/ or reference/."""
    for folder in (path, *path.parents):
        has_solutions = (folder / "golf").is_dir() or (folder / "reference").is_dir()
        if has_solutions and (folder / "cases").is_dir():
            return folder
    return None
