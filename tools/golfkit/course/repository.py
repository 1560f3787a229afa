"""Finding the repository, and the challenges in it."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import all_solutions, name_within, root_of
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
    """The challenges that the words name, or all of them for no words."""
    known = challenge_names(root)
    if not known:
        raise GolfError("this repository has no challenge; start one with `golf new NAME`")
    names = dict.fromkeys(_name_meant(word, known) for word in words)
    return [Challenge(root, name) for name in names or known]


def select_one(word: str) -> Challenge:
    return select(find_root(), [word])[0]


def entry_meant(challenge: Challenge, word: str) -> Path | None:
    """The file, where the word that named the challenge was the path of one of its entries."""
    paths = [entry.path for entry in challenge.entries()]
    return Path(word).absolute() if Path(word).absolute() in paths else None


def select_case_file(challenge: Challenge, word: str) -> CaseFile:
    """The case file with this name or path."""
    files = {file.name: file for file in challenge.case_files}
    if word in files:
        return files[word]
    stem = Path(word).absolute().with_suffix("")
    for file in files.values():
        if stem in (file.path.with_suffix(""), Path.cwd() / file.name):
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


def _name_meant(word: str, known: list[str]) -> str:
    """Take a name, or what a shell completes it to: golf/life.py or cases/life/."""
    owner = name_within(Path(word).name.removesuffix(".py"), known.__contains__)
    for name in (word, Path(word).name, owner if word.endswith(".py") else word):
        if name in known:
            return name
    raise GolfError(f"there is no challenge {word!r}; {suggestion(word, known)}")


def suggestion(word: str, known: Collection[str]) -> str:
    import difflib

    return f"did you mean {difflib.get_close_matches(word, known, n=1, cutoff=0)[0]!r}?"
