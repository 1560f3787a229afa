"""Files that come and go in bulk: a folder, a zip, or one file."""

import io
import lzma
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from golfkit.errors import GolfError
from golfkit.formats.files import FILE_LIMIT, shown, too_large
from golfkit.formats.listing import is_hidden, split_name

BUNDLE_LIMIT = 2**30  # bytes, unpacked
MOST_FILES = 100_000
ZIP_SUFFIXES = (".zip", ".kpp")  # the second is Kattis's own
_ENTRY_NAME = re.compile(r"(.+)\.py(?:\.txt)?", re.I | re.S)
_ZIP_FAULTS = zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, UnicodeError


class Member(NamedTuple):
    size: int
    read: Callable[[], bytes]


@dataclass
class Bundle:
    """Its files that are not hidden, by their paths from the bundle's own name on."""

    path: Path
    files: dict[Path, Member] = field(default_factory=dict)
    unreadable: list[Path] = field(default_factory=list)  # such as links that lead nowhere
    _bytes_read: int = 0

    def read(self, name: Path) -> bytes:
        member = self.files[name]
        if member.size > FILE_LIMIT:
            raise too_large(f"{name} in {shown(self.path)}")
        self._bytes_read += member.size
        _require_modest(self.path, self._bytes_read, 0)
        return member.read()


def entry_name(name: Path) -> Path | None:
    """A Python file's name in the usual spelling, as `a.py` for `a.PY` or `a.py.txt`."""
    found = _ENTRY_NAME.fullmatch(name.name)
    return name.with_name(f"{found[1]}.py") if found else None


def read_bundle(path: Path) -> dict[Path, bytes]:
    """Only the entries and case files in it."""
    with opened(path) as bundle:
        wanted = (name for name in bundle.files if entry_name(name) or split_name(name))
        return {entry_name(name) or name: bundle.read(name) for name in sorted(wanted, key=_is_py)}


def _is_py(name: Path) -> bool:
    return name.suffix == ".py"


@contextmanager
def opened(path: Path) -> Iterator[Bundle]:
    top = Path(Path(os.path.abspath(path)).name)  # noqa: PTH100
    if path.is_dir():
        yield _from_folder(path, top)
    elif not path.is_file():
        yield Bundle(path, unreadable=[top])
    elif path.suffix.lower() not in ZIP_SUFFIXES:
        yield Bundle(path, {top: Member(path.stat().st_size, path.read_bytes)})
    else:
        try:
            with zipfile.ZipFile(path) as archive:
                yield _from_zip(path, Path(top.stem), archive)
        except _ZIP_FAULTS as error:
            raise GolfError(f"{shown(path)} is no zip that can be read ({error})") from None


def _from_folder(folder: Path, top: Path) -> Bundle:
    bundle = Bundle(folder)

    def name_of(path: Path | str) -> Path:
        return top / os.path.relpath(path, folder)

    walk = os.walk(folder, onerror=lambda fault: bundle.unreadable.append(name_of(fault.filename)))
    for parent, folders, files in walk:
        is_venv = "pyvenv.cfg" in files
        folders[:] = [] if is_venv else sorted(f for f in folders if not is_hidden(Path(f)))
        links = [name for name in folders if Path(parent, name).is_symlink()]
        for path in (Path(parent, name) for name in sorted(files + links)):
            if is_hidden(path):
                continue
            if path.is_file():
                bundle.files[name_of(path)] = Member(path.stat().st_size, path.read_bytes)
            else:
                bundle.unreadable.append(name_of(path))
        _require_modest(folder, 0, len(bundle.files))
    return bundle


def _from_zip(path: Path, top: Path, archive: zipfile.ZipFile) -> Bundle:
    bundle, members = Bundle(path), dict[Path, zipfile.ZipInfo]()
    # Python reads no more of a member than the size that it declares.
    _require_modest(path, sum(each.file_size for each in archive.filelist), len(archive.filelist))
    for member in archive.filelist:
        name = Path(spelled := member.filename.replace("\\", "/"))
        if name.is_absolute() or ".." in name.parts:
            raise GolfError(f"{shown(path)} holds {str(name)!r}, which points outside it")
        if not spelled.endswith("/") and not any(is_hidden(Path(part)) for part in name.parts):
            if name in members and members[name].CRC != member.CRC:
                bundle.unreadable.append(top / name)  # the later one hides it
            members[name] = member
    for name, member in sorted(members.items()):
        if _is_link(member):  # a Kattis package's groups often share cases so
            with archive.open(member) as link:
                target = Path(os.path.normpath(name.parent / os.fsdecode(link.read(4096))))
            member = members.get(target, member)
        if _is_link(member):
            bundle.unreadable.append(top / name)
        else:
            bundle.files[top / name] = Member(member.file_size, partial(archive.read, member))
    return bundle


def _is_link(member: zipfile.ZipInfo) -> bool:
    return stat.S_ISLNK(member.external_attr >> 16)


def _require_modest(path: Path, size: int, files: int) -> None:
    if size > BUNDLE_LIMIT or files > MOST_FILES:
        raise GolfError(
            f"{shown(path)} is over the limit of 1 GiB or {MOST_FILES:,} files unpacked"
        )


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
