"""Solutions, and the one place that knows where they live."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

# A trial is a variant, such as a minified reference, whose failure is nobody's fault.
Role = Literal["entry", "reference", "trial"]
FOLDERS: dict[Role, str] = {"entry": "golf", "reference": "reference"}


@dataclass(frozen=True)
class Solution:
    path: Path
    role: Role
    source: bytes

    def trial(self, source: bytes) -> "Solution":
        return Solution(self.path, "trial", source)


def path_of(root: Path, name: str, role: Role) -> Path:
    return root / FOLDERS[role] / f"{name}.py"


def all_solutions(root: Path) -> dict[Path, tuple[str, Role]]:
    """Each solution's file, with the name of its challenge and its role."""
    return {
        path: (path.stem, role)
        for role, folder in FOLDERS.items()
        for path in (root / folder).glob("[!.]*.py")
    }


def root_of(path: Path) -> Path | None:
    """The nearest folder, from `path` upward, that holds cases/ and a folder of solutions."""
    for folder in (path, *path.parents):
        has_solutions = any((folder / name).is_dir() for name in FOLDERS.values())
        if has_solutions and (folder / "cases").is_dir():
            return folder
    return None
