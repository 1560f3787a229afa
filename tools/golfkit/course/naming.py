"""What a path means when it is given for a challenge's name. No other file ever stands in."""

import os
import shlex
from collections.abc import Collection
from pathlib import Path

from golfkit.course.solutions import FOLDERS, all_solutions, name_within, root_of
from golfkit.errors import GolfError
from golfkit.formats.listing import split_name


def in_course(root: Path, path: Path) -> Path:
    """The one spelling of a file's path. A link in its last part is kept: that is its name."""
    path = path.absolute()
    folder = path.parent.resolve()
    own = (root / name for name in FOLDERS.values())
    return next((each for each in own if each.resolve() == folder), folder) / path.name


def is_loose(word: str) -> bool:
    """Whether it is `-`, or a file that no challenge here, and no other course, has a claim on."""
    if word == "-":
        return True
    path, root = Path(word).absolute(), root_of(Path.cwd())
    if (own := root_of(path.parent)) and in_course(own, path) in all_solutions(own):
        return False
    if not root:
        return path.suffix == ".py" or os.path.isfile(path)  # noqa: PTH113
    known = {name for name, _ in all_solutions(root).values()}
    known |= {each.name for each in root.glob("cases/*")}
    is_named_after = word in known or name_within(path.stem, known.__contains__) in known
    return path.suffix == ".py" and path.is_file() and not is_named_after


def path_meant(root: Path, word: str, known: Collection[str]) -> tuple[str, Path | None]:
    """The challenge that this existing path belongs to, and the solution if it is one."""
    path = in_course(root, Path(word))
    folders = {(root / "cases" / name).resolve(): name for name in known}
    if path.resolve() in folders:
        return folders[path.resolve()], None
    if (other := root_of(path)) and other != root:
        raise GolfError(f"{word} belongs to the course in {other}; run golf there")
    if path.is_file() and path.suffix == ".py":
        is_reference = path.parent == root / FOLDERS["reference"]
        name = path.stem if is_reference else name_within(path.stem, known.__contains__)
        if name in known:
            return name, path
        raise GolfError(f"{word} is named after no challenge; give one, and `--entry {word}`")
    owner = next((each for each in path.parents if each in folders), None)
    if owner and (split := split_name(path)):
        case = str(path.with_name(split[0]).relative_to(owner))
        command = shlex.join(["golf", "check", folders[owner], "--case", case])
        raise GolfError(f"{word} is one case; name its challenge, or run it with `{command}`")
    raise GolfError(f"{word} is neither a challenge's folder nor a solution's .py file")
