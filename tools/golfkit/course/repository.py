"""Finding the repository, and the challenges in it."""

import os
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from golfkit.course.challenge import Challenge
from golfkit.course.naming import path_meant
from golfkit.course.solutions import all_solutions, entry_paths, root_of
from golfkit.errors import GolfError
from golfkit.formats.case import CaseFile
from golfkit.formats.files import shown
from golfkit.formats.listing import is_hidden, split_name


def find_root() -> Path:
    if root := root_of(Path.cwd()):
        return root
    raise GolfError(
        "no golf.toml, nor cases/ and golf/, here or above; start one with `golf new NAME`"
    )


def challenge_names(root: Path) -> list[str]:
    """Every name in use. A solution without cases counts, so that it is reported, not missed."""
    folders = [path for path in root.glob("cases/*") if path.is_dir()]
    names = {path.name for path in folders if not is_hidden(path)}
    return sorted(names | {name for name, _ in all_solutions(root).values()})


def loose_case_faults(root: Path) -> list[str]:
    """A line for each case file that lies in cases/ itself, where no challenge reads it."""
    paths = sorted(path for path in root.glob("cases/*") if not is_hidden(path))
    return [
        f"{shown(path)} belongs to no challenge; move it to cases/NAME/"
        for path in paths
        if split_name(path) and path.is_file()
    ]


def as_argument(challenge: Challenge) -> str:
    """A word for the challenge that no command takes for an option."""
    return f"cases/{challenge.name}" if challenge.name.startswith("-") else challenge.name


def select(root: Path, words: Sequence[str]) -> list[Challenge]:
    """The challenges that the words name, or all of them for no words.

    Where words are paths of solutions, the challenge has those for its only entries.
    """
    known = challenge_names(root)
    if not known:
        raise GolfError("this repository has no challenge; start one with `golf new NAME`")
    meant: dict[str, list[Path | None]] = {}
    for name, path in (_meant(root, word, known) for word in words or known):
        meant.setdefault(name, []).append(path)
    return [_narrowed(Challenge(root, name), paths) for name, paths in meant.items()]


def _meant(root: Path, word: str, known: list[str]) -> tuple[str, Path | None]:
    if word in known:
        return word, None
    if word and os.path.lexists(word):
        return path_meant(root, word, known)
    if (name := word.removeprefix("cases/").removesuffix("/")) in known:
        return name, None
    lack = "file" if word.endswith(".py") or "/" in word else "challenge"
    raise GolfError(f"there is no {lack} {word!r}; {suggestion(Path(word).name, known)}")


def _narrowed(challenge: Challenge, paths: list[Path | None]) -> Challenge:
    """None stands for the challenge's own entries."""
    if not any(paths):
        return challenge
    own = entry_paths(challenge.root, challenge.name) if None in paths else []
    return replace(challenge, named=tuple(dict.fromkeys([*own, *filter(None, paths)])))


def select_one(word: str) -> Challenge:
    """For a command that runs the reference anyway, so naming that sets no entry aside."""
    (challenge,) = select(find_root(), [word])
    return replace(challenge, named=()) if challenge.names_reference else challenge


def select_case_file(challenge: Challenge, word: str) -> CaseFile:
    """The case file with this name or path. A file of that name elsewhere is not it."""
    files = {file.name: file for file in challenge.case_files}
    if word in files:
        return files[word]
    path = Path(word)
    meant = (path if path.exists() else challenge.folder / path).resolve()
    for file in files.values():
        if meant in (each.resolve() for each in file.paths):
            return file
        if path.resolve() == file.path.with_suffix("").resolve():
            return file
    raise GolfError(f"{challenge.name} has no case {word!r}; {suggestion(word, files)}")


def require_safe_name(name: str, what: str) -> None:
    """Refuse a new name that could leave its folder, hide, or trouble a shell or a system."""
    if not re.fullmatch(r"\w([\w.-]{0,78}\w)?", name):
        raise GolfError(
            f"{name!r} is not safe as a {what} name; use up to 80 letters, digits, _ and inner - ."
        )
    if re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d|__pycache__|__MACOSX)(\..*)?", name):
        raise GolfError(f"{name!r} is a name that systems reserve; choose another {what} name")


def suggestion(word: str, known: Collection[str]) -> str:
    import difflib

    return f"did you mean {difflib.get_close_matches(word, known, n=1, cutoff=0)[0]!r}?"
