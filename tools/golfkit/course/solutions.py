"""Solutions, and the one place that knows where they live."""

import glob
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

# A trial is a variant, such as a minified reference, whose failure is nobody's fault.
Role = Literal["entry", "reference", "trial"]
FOLDERS: dict[Role, str] = {"entry": "golf", "reference": "reference"}
COURSE_SETTINGS = "golf.toml"


@dataclass(frozen=True)
class Solution:
    path: Path
    role: Role
    source: bytes

    def trial(self, source: bytes) -> "Solution":
        return Solution(self.path, "trial", source)


def python_needed(path: Path) -> tuple[int, int]:
    """The oldest Python that a rival says it runs on, as `NAME.py313.py` says 3.13."""
    label = re.search(r"\.py3(\d\d)(?=\.)", path.name)
    return 3, int(label[1]) if label else 0


def path_of(root: Path, name: str, role: Role, label: str = "") -> Path:
    """A label tells one entry from its rivals."""
    return root / FOLDERS[role] / f"{name}{'.' * bool(label)}{label}.py"


def owner_of(root: Path, stem: str) -> str:
    """The challenge of an entry with this stem: NAME.LABEL is NAME's, unless it has cases."""
    return name_within(stem, lambda name: (root / "cases" / name).is_dir())


def name_within(stem: str, is_challenge: Callable[[str], bool]) -> str:
    parts = stem.split(".")
    names = (".".join(parts[:count]) for count in range(len(parts), 0, -1))
    return next(filter(is_challenge, names), stem) if parts[1:] else stem


def entry_paths(root: Path, name: str) -> list[Path]:
    """The entry and its rivals, as far as they exist."""
    first = path_of(root, name, "entry")
    rivals = sorted(first.parent.glob(f"{glob.escape(name)}.*.py"))
    return [first] * first.exists() + [path for path in rivals if owner_of(root, path.stem) == name]


def all_solutions(root: Path) -> dict[Path, tuple[str, Role]]:
    """Each solution's file, with the name of its challenge and its role."""
    return {
        path: (owner_of(root, path.stem) if role == "entry" else path.stem, role)
        for role, folder in FOLDERS.items()
        for path in (root / folder).glob("[!.]*.py")
    }


def entries_among(root: Path, files: Mapping[Path, bytes]) -> dict[str, list[Solution]]:
    """Someone else's entries, by challenge. Of a whole course, only its entries count."""
    scripts = [path for path in files if path.suffix == ".py"]
    in_course = [path for path in scripts if path.parent.name == FOLDERS["entry"]]
    found: dict[str, list[Solution]] = {}
    for path in in_course or scripts:
        solution = Solution(path, "entry", files[path])
        found.setdefault(owner_of(root, path.stem), []).append(solution)
    return found


def root_of(path: Path) -> Path | None:
    """The nearest folder, upward, with golf.toml, or with cases/ and a folder of solutions."""
    for folder in (path, *path.parents):
        has_solutions = any((folder / name).is_dir() for name in FOLDERS.values())
        if (folder / COURSE_SETTINGS).is_file() or (has_solutions and (folder / "cases").is_dir()):
            return folder
    return None
