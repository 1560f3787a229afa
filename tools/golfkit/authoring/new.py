"""Laying down a new challenge, and a repository around it."""

from pathlib import Path

from golfkit.authoring.add import answered, save_case
from golfkit.course import git
from golfkit.course.challenge import Challenge
from golfkit.course.repository import challenge_names, require_safe_name
from golfkit.course.solutions import root_of
from golfkit.errors import GolfError
from golfkit.formats.case import NO_OUTPUT, Case
from golfkit.formats.files import write_atomically
from golfkit.formats.listing import is_hidden
from golfkit.kinds import kind_named

TEMPLATES = Path(__file__).parent / "templates"
REPOSITORY_FILES = {
    ".gitattributes": "gitattributes",
    ".editorconfig": "editorconfig",
    ".gitignore": "gitignore",
    "README.md": "README.md",
}
GENERATOR_HEADING = '"""Valid inputs: a Hypothesis strategy, or a list that is the whole domain."""'


def new_challenge(folder: Path, name: str, kind: str) -> tuple[Challenge, list[Path]]:
    """The challenge, a working sample to be rewritten, and the files that were written."""
    require_safe_name(name, "challenge")
    root = root_of(folder) or _require_empty(folder)
    taken = challenge_names(root) if root_of(folder) else []
    # Some file systems ignore case, and there the two would be one challenge.
    if twins := [other for other in taken if other.casefold() == name.casefold()]:
        raise GolfError(f"the name {twins[0]!r} is taken; choose another")
    challenge = Challenge(root, name)
    files = _challenge_files(challenge, kind)
    if not taken:
        files = _repository_files(root) | files
        git.start_repository(root)
    for path, content in files.items():
        write_atomically(path, content)
    (example,) = answered(challenge, [Case("", challenge.kind.starter.example, NO_OUTPUT)])
    return challenge, [*files, *save_case(challenge, "example", example)]


def _require_empty(folder: Path) -> Path:
    """Hidden files, a venv, and what a hosting site puts in a new repository do not count."""
    for path in folder.iterdir():
        boilerplate = path.name.upper().startswith(("README", "LICEN"))
        if not (is_hidden(path) or boilerplate or (path / "pyvenv.cfg").exists()):
            raise GolfError(
                "this folder is neither empty nor in a golf repository;"
                " use an empty one, or run `mkdir cases reference` to start here"
            )
    return folder


def _repository_files(root: Path) -> dict[Path, bytes]:
    return {
        root / name: (TEMPLATES / template).read_bytes()
        for name, template in REPOSITORY_FILES.items()
        if not (root / name).exists()
    }


def _challenge_files(challenge: Challenge, kind: str) -> dict[Path, bytes]:
    starter, folder = kind_named(kind).starter, challenge.folder
    texts = {
        challenge.path("reference"): starter.reference,
        challenge.path("entry"): starter.entry,
        folder / "README.md": f"# {challenge.name}\n\n{starter.statement}",
        folder
        / "challenge.toml": f'title = "{challenge.name}"\nkind = "{kind}"\n{starter.settings}',
        challenge.generator: f"{GENERATOR_HEADING}\n\n{starter.generator}",
    }
    return {path: text.encode() for path, text in texts.items()}
