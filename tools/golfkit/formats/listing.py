"""Which files in a challenge's folder are cases. None that looks like one is passed over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from golfkit.errors import GolfError
from golfkit.formats import json_cases, kattis, text_cases
from golfkit.formats.files import shown
from golfkit.formats.writing import settle

SUFFIXES = (*text_cases.SUFFIXES, *json_cases.SUFFIXES)
# Notepad and browsers add .txt to a name.
_CASE_NAME = re.compile(rf"(.+)({'|'.join(map(re.escape, SUFFIXES))})(?:\.txt)?", re.I | re.S)
_WORDS = r"(?:in|out|input|output|stdin|stdout|ans|answer|expected|exp)s?"
# How other judges name their cases, as paths within the challenge's folder.
_LOOKS_LIKE_A_CASE = re.compile(
    rf"\.(?:{_WORDS}|ndjson|jsonl|sol|ok)(?:\.(?:txt|gz|xz|bz2|zip|\d+)|\d*)$"
    rf"|(?:^|[/_\d -]){_WORDS}(?:[_. -]?\d+)?(?:\.txt|\.dat)?$"
    rf"|(?:^|/){_WORDS}(?:/[^/.]+(?:\.txt)?|[_-][^/.]+\.txt)$"
    r"|(?:^|/)\d+\.a$",
    re.I,
)
_COMPILED = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def is_hidden(path: Path) -> bool:
    return path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX")


def split_name(path: Path) -> tuple[str, str] | None:
    """A case file's stem, and its suffix in the usual spelling."""
    found = _CASE_NAME.fullmatch(path.name)
    return (found[1], found[2].lower()) if found else None


@dataclass(frozen=True)
class Listing:
    folder: Path

    @cached_property
    def parts(self) -> dict[str, dict[str, Path]]:
        """The case files, by the name of their case and then by suffix."""
        try:
            settle(self.folder.parent.parent)
            return _list_parts(self.folder)
        except OSError as error:
            raise GolfError(f"{shown(error.filename)} cannot be read: {error.strerror}") from None

    def files_named(self, name: str, suffixes: Sequence[str]) -> list[Path]:
        """Those that are there now, in any spelling."""
        stem = self.folder / name
        wanted = [(stem.name, suffix) for suffix in suffixes]
        paths = stem.parent.iterdir() if stem.parent.is_dir() else ()
        return sorted(path for path in paths if split_name(path) in wanted)


def _list_parts(folder: Path) -> dict[str, dict[str, Path]]:
    cases: dict[str, dict[str, Path]] = {}
    for path in _visible_files(folder):
        relative = str(path).removeprefix(f"{folder}/")
        if not (split := split_name(path)):
            if _LOOKS_LIKE_A_CASE.search(relative):
                raise GolfError(
                    f"{shown(path)} looks like a case that golf cannot read; name it NAME.in,"
                    " NAME.out or NAME.jsonl, or start its name with a dot"
                )
            continue
        parts = cases.setdefault(relative.removesuffix(path.name) + split[0], {})
        if (twin := parts.setdefault(split[1], path)) != path:
            raise GolfError(f"{shown(twin)} and {path.name} are the same case; keep only one")
    return {name: parts for name, parts in cases.items() if not _is_compiled(parts)}


def _is_compiled(parts: dict[str, Path]) -> bool:
    """A compiler calls its product a.out."""
    if parts.keys() != {".out"} or not parts[".out"].is_file():
        return False
    with parts[".out"].open("rb") as file:
        return file.read(4) in _COMPILED


def _visible_files(folder: Path) -> Iterator[Path]:
    """The files under the folder, less hidden ones and the rest of a Kattis package."""
    if not folder.is_dir():
        return
    paths = sorted(folder.iterdir(), key=str)
    groups = [folder / group for group in kattis.GROUPS if (folder / group).is_dir()]
    for path in paths:
        if is_hidden(path):
            continue
        if not path.is_dir():
            yield path
        elif (split := split_name(path)) and split[1] in text_cases.SUFFIXES:
            raise GolfError(f"{shown(path)} is a folder with a case file's name; rename it")
        elif not (groups and path.name in kattis.OTHER_FOLDERS) and not _is_attached(path):
            yield from _visible_files(path)
    for group in groups:
        yield from _visible_files(group)


def _is_attached(folder: Path) -> bool:
    """Whether this holds the files that a case's program opens, or a compiler's notes."""
    is_files = folder.suffix == ".files" and folder.with_suffix(".in").exists()
    return is_files or folder.suffix == ".dSYM"
