"""Earlier versions of entries. Outside git, or before the first commit, there are none."""

import io
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from golfkit.challenge import Challenge
from golfkit.errors import GolfError


@dataclass(frozen=True)
class Version:
    commit: str
    date: str
    subject: str
    source: bytes


def committed_entries(
    challenges: Sequence[Challenge], revision: str = "HEAD"
) -> dict[str, bytes | None]:
    """Each challenge's entry at the revision, by name."""
    if not challenges:
        return {}
    names = [challenge.name for challenge in challenges]
    blobs = _blobs(challenges[0].root, [f"{revision}:./golf/{name}.py" for name in names])
    return dict(zip(names, blobs, strict=True))


def committed_entry(challenge: Challenge) -> bytes | None:
    return committed_entries([challenge])[challenge.name]


def resolve(root: Path, revision: str) -> str:
    """The commit that a revision typed by the user names."""
    commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if not commit:
        raise GolfError(f"git knows no revision {revision!r} here; `git log` lists the commits")
    return commit.decode().strip()


def versions(challenge: Challenge) -> list[Version]:
    """The entry's committed versions, oldest first, followed through renames."""
    options = ("--follow", "--name-only", "-z", "--no-show-signature", "--format=%x01%h%n%as%n%s")
    log = _git(challenge.root, "log", *options, "--", f":(literal)golf/{challenge.name}.py")
    records = [record.split("\0") for record in log.decode(errors="replace").split("\1")[1:]]
    changes = [(head.split("\n", 2), path.strip()) for head, path, *_ in records if path.strip()]
    sources = _blobs(challenge.root, [f"{head[0]}:{path}" for head, path in changes])
    return [
        Version(commit, date, subject, source)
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
