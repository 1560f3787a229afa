"""Earlier versions of entries. Outside git, or before the first commit, there are none."""

import io
import os
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from golfkit.course.solutions import FOLDERS
from golfkit.errors import GolfError


@dataclass(frozen=True)
class Revision:
    commit: str
    date: str
    subject: str
    source: bytes


def committed(
    root: Path, paths: Sequence[Path], revision: str = "HEAD"
) -> dict[Path, bytes | None]:
    """The contents of each file at the revision."""
    names = [f"{revision}:./{os.path.relpath(path, root)}" for path in paths]
    return dict(zip(paths, _blobs(root, names), strict=True))


def committed_entries(root: Path, revision: str = "HEAD") -> dict[Path, bytes]:
    """Every entry at the revision, those since removed too."""
    listed = _git(root, "ls-tree", "-z", "--name-only", revision, f"./{FOLDERS['entry']}/")
    names = [name for name in os.fsdecode(listed).split("\0") if name.endswith(".py")]
    blobs = _blobs(root, [f"{revision}:./{name}" for name in names])
    return {root / name: blob or b"" for name, blob in zip(names, blobs, strict=True)}


def resolve(root: Path, revision: str) -> str:
    """The commit that a revision typed by the user names."""
    commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if not commit:
        raise GolfError(f"{revision!r} is no folder, nor a revision here; `git log` lists those")
    return commit.decode().strip()


def versions(root: Path, file: Path) -> list[Revision]:
    """The file's committed versions, oldest first, followed through renames."""
    if not file.is_relative_to(root):
        return []
    options = ("--follow", "--name-only", "-z", "--no-show-signature", "--format=%x01%h%n%as%n%s")
    log = _git(root, "log", *options, "--", f":(literal){file.relative_to(root)}")
    commits = [commit.split("\0") for commit in log.decode(errors="replace").split("\1")[1:]]
    changes = [(head.split("\n", 2), path.strip()) for head, path, *_ in commits if path.strip()]
    sources = _blobs(root, [f"{head[0]}:{path}" for head, path in changes])
    return [
        Revision(commit, date, subject, source)
        for ((commit, date, subject), _), source in zip(changes, sources, strict=True)
        if source is not None
    ][::-1]


def start_repository(root: Path) -> None:
    """Make the folder a git repository, unless it already lies in one."""
    if not _git(root, "rev-parse", "--git-dir"):
        _git(root, "init")


def _blobs(root: Path, objects: list[str]) -> list[bytes | None]:
    """The contents of many objects, from one git process."""
    request = "".join(f"{name}\n" for name in objects).encode(errors="surrogateescape")
    reply = io.BytesIO(_git(root, "cat-file", "--batch=%(objectsize)", stdin=request))
    blobs: list[bytes | None] = []
    for _ in objects:
        size = reply.readline().strip()
        blobs.append(reply.read(int(size) + 1)[:-1] if size.isdigit() else None)
    return blobs


def _git(root: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    if not shutil.which("git"):
        return b""
    done = subprocess.run(["git", *arguments], cwd=root, input=stdin, capture_output=True)
    return done.stdout if done.returncode == 0 else b""
