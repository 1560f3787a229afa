"""Laying down a new challenge, and a repository around it."""

from pathlib import Path

from golfkit import git
from golfkit.adding import answered
from golfkit.case import Input
from golfkit.case_listing import is_hidden
from golfkit.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.files import write_atomically
from golfkit.repository import challenge_names, require_safe_name
from golfkit.root import root_of
from golfkit.saving import save_case
from golfkit.settings import Kind

TEMPLATES = Path(__file__).parent / "templates"
REPOSITORY_FILES = {
    ".gitattributes": "gitattributes",
    ".editorconfig": "editorconfig",
    ".gitignore": "gitignore",
    "README.md": "README.md",
}
EXAMPLES: dict[Kind, Input] = {
    "program": Input("1 2 3\n"),
    "function": Input(args=([1, 2, 3],)),
    "animation": Input("3\n"),
}


def new_challenge(folder: Path, name: str, kind: Kind) -> tuple[Challenge, list[Path]]:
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
    example = answered(challenge, "example", EXAMPLES[kind])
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
        root / name: (TEMPLATES / "repository" / template).read_bytes()
        for name, template in REPOSITORY_FILES.items()
        if not (root / name).exists()
    }


def _challenge_files(challenge: Challenge, kind: Kind) -> dict[Path, bytes]:
    def template(name: str) -> bytes:
        return (TEMPLATES / kind / f"{name}.txt").read_bytes()

    settings = f'title = "{challenge.name}"\nkind = "{kind}"\n'
    if kind == "function":
        settings += 'function = "p"\n'
    return {
        challenge.reference: template("reference"),
        challenge.entry: template("entry"),
        challenge.folder / "README.md": f"# {challenge.name}\n\n".encode() + template("statement"),
        challenge.folder / "challenge.toml": settings.encode(),
        challenge.generator: template("generate"),
    }
