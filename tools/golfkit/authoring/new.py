"""Laying down a new challenge, and a repository around it."""

from pathlib import Path

from golfkit.authoring.add import answered
from golfkit.authoring.trial import trial_course
from golfkit.course import git
from golfkit.course.challenge import Challenge
from golfkit.course.repository import challenge_names, require_safe_name
from golfkit.course.solutions import COURSE_SETTINGS, FOLDERS, root_of
from golfkit.errors import GolfError
from golfkit.formats.case import NO_OUTPUT, Case, Input
from golfkit.formats.files import shown
from golfkit.formats.listing import is_hidden
from golfkit.formats.settings import read_settings
from golfkit.formats.writing import locked, write_together
from golfkit.kinds import kind_named
from golfkit.kinds.base import Starter
from golfkit.venues import venues
from golfkit.venues.base import Venue

TEMPLATES = Path(__file__).parent / "templates"
REPOSITORY_FILES = {
    ".gitattributes": "gitattributes",
    ".editorconfig": "editorconfig",
    ".gitignore": "gitignore",
    "README.md": "README.md",
}
GENERATOR_HEADING = '"""Valid inputs: a Hypothesis strategy, or a list that is the whole domain."""'


def new_course(folder: Path, venue: str) -> list[Path]:
    """The files written for a course without challenges, as for a contest's to be imported."""
    with locked(root_of(folder) or folder):
        if root_of(folder):
            raise GolfError("this is a course already; name the challenge to start in it")
        return _written(_require_room(folder), _repository_files(folder, venue), is_new=True)


def new_challenge(
    folder: Path,
    name: str,
    kind: str | None = None,
    venue: str | None = None,
    *,
    is_bare: bool = False,
) -> tuple[Challenge, list[Path]]:
    """The challenge, a working sample to be rewritten unless it `is_bare`, and its new files."""
    require_safe_name(name, "challenge")
    with locked(root_of(folder) or folder):
        return _start_challenge(folder, name, kind, venue, is_bare)


def _start_challenge(
    folder: Path, name: str, kind: str | None, venue: str | None, is_bare: bool
) -> tuple[Challenge, list[Path]]:
    root = root_of(folder) or _require_room(folder)
    taken = challenge_names(root) if root_of(folder) else []
    # Some file systems ignore case, and there the two would be one challenge.
    if twins := [other for other in taken if other.casefold() == name.casefold()]:
        raise GolfError(f"the name {twins[0]!r} is taken; choose another")
    site = venues()[venue] if venue else Challenge(root, name).venue
    if site.kind and kind not in (None, site.kind):
        raise GolfError(f"{site.name} judges only kind {site.kind!r}")
    files = {} if taken else _repository_files(root, venue)
    usual = read_settings(root / COURSE_SETTINGS).get("venue", "none")
    is_odd = root / COURSE_SETTINGS not in files and site.name != usual
    challenge = Challenge(root, name)
    starter = _starter(kind := kind or site.usual_kind, site)
    if is_bare:
        starter = starter._replace(statement="", reference="", entry="", generator="")
        if not root_of(folder):  # with no solution yet, only this marks the course
            files.setdefault(root / COURSE_SETTINGS, b"")
    files |= _challenge_files(challenge, kind, starter, site.name if is_odd else "")
    files |= {} if is_bare else _example_files(challenge, files, starter.example)
    return challenge, _written(root, files, is_new=not taken)


def _example_files(
    challenge: Challenge, files: dict[Path, bytes], given: Input
) -> dict[Path, bytes]:
    """Made in a trial, so that the challenge comes with its case or not at all."""
    with trial_course(challenge.root, files) as trial:
        twin = Challenge(trial, challenge.name)
        paths = twin.kind.save("example", answered(twin, [Case("", given, NO_OUTPUT)]), force=False)
        return {challenge.folder / path.name: path.read_bytes() for path in paths}


def _written(root: Path, files: dict[Path, bytes], *, is_new: bool) -> list[Path]:
    if is_new and _is_empty(root):
        git.start_repository(root)
    write_together(files, seen={})
    return [*files]


def _is_empty(folder: Path) -> bool:
    """Hidden files, a venv, and what a hosting site puts in a new repository do not count."""
    own = ("CASES", "GOLF", "REFERENCE", "README", "LICEN")
    others = (each for each in folder.iterdir() if not each.name.upper().startswith(own))
    return all(is_hidden(each) or (each / "pyvenv.cfg").exists() for each in others)


def _require_room(folder: Path) -> Path:
    """A course can start beside other files, but not in folders that it would take for its own."""
    for own in (folder / name for name in ("cases", *FOLDERS.values())):
        if own.exists() and (not own.is_dir() or not all(map(is_hidden, own.iterdir()))):
            raise GolfError(
                f"{shown(own)} is here already, and a course would take it for its own;"
                " rename it, or run `touch golf.toml` if it is meant so"
            )
    return folder


def _repository_files(root: Path, venue: str | None) -> dict[Path, bytes]:
    files = {root / name: (TEMPLATES / own).read_bytes() for name, own in REPOSITORY_FILES.items()}
    if venue:
        files[root / COURSE_SETTINGS] = f'venue = "{venue}"\n'.encode()
    return {path: content for path, content in files.items() if not path.exists()}


def _starter(kind: str, venue: Venue) -> Starter:
    return kind_named(kind).starter._replace(**venue.starters.get(kind, {}))


def _challenge_files(
    challenge: Challenge, kind: str, starter: Starter, venue: str
) -> dict[Path, bytes]:
    """`venue` is empty where it is the course's."""
    folder, settings = challenge.folder, starter.settings + f'venue = "{venue}"\n' * bool(venue)
    texts = {
        challenge.path("reference"): starter.reference,
        challenge.path("entry"): starter.entry,
        folder / "README.md": f"# {challenge.name}\n\n{starter.statement}",
        folder / "challenge.toml": f'title = "{challenge.name}"\nkind = "{kind}"\n{settings}',
        challenge.generator: starter.generator and f"{GENERATOR_HEADING}\n\n{starter.generator}",
    }
    return {path: text.encode() for path, text in texts.items() if text}
