"""Files that come and go in bulk: a folder, a zip, or one file."""

import io
import os
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from golfkit.errors import GolfError
from golfkit.formats.files import FILE_LIMIT, shown, too_large
from golfkit.formats.listing import is_hidden, split_name

BUNDLE_LIMIT = 2**30  # bytes, unpacked
MOST_FILES = 100_000


def read_bundle(path: Path) -> dict[Path, bytes]:
    """The entries and case files in it, by their paths from the bundle's own name on."""
    top = Path(path.resolve().name)
    if path.suffix.lower() == ".zip" and path.is_file():
        return {top.stem / name: data for name, data in _read_zip(path).items()}
    files = {top: path} if path.is_file() else {top / name: path / name for name in _names_in(path)}
    _require_modest(path, {name: file.stat().st_size for name, file in files.items()})
    return {name: file.read_bytes() for name, file in files.items()}


def _is_wanted(name: Path) -> bool:
    is_visible = not any(is_hidden(Path(part)) for part in name.parts)
    return is_visible and (name.suffix == ".py" or bool(split_name(name)))


def _names_in(folder: Path) -> list[Path]:
    names = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [] if "pyvenv.cfg" in files else [f for f in folders if not is_hidden(Path(f))]
        names += [Path(os.path.relpath(parent, folder), name) for name in files]
    return sorted(filter(_is_wanted, names))


def _read_zip(path: Path) -> dict[Path, bytes]:
    try:
        with zipfile.ZipFile(path) as archive:
            members = {Path(m.filename.replace("\\", "/")): m for m in archive.infolist()}
            for name in members:
                if name.is_absolute() or ".." in name.parts:
                    raise GolfError(f"{shown(path)} holds {str(name)!r}, which points outside it")
            # Python reads no more of a member than the size that it declares.
            _require_modest(path, {name: member.file_size for name, member in members.items()})
            wanted = (name for name in members if _is_wanted(name) and not members[name].is_dir())
            return {name: archive.read(members[name]) for name in wanted}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise GolfError(f"{shown(path)} is no zip that can be read ({error})") from None


def _require_modest(path: Path, sizes: Mapping[Path, int]) -> None:
    if sum(sizes.values()) > BUNDLE_LIMIT or len(sizes) > MOST_FILES:
        raise GolfError(
            f"{shown(path)} is over the limit of 1 GiB or {MOST_FILES:,} files unpacked"
        )
    for name, size in sizes.items():
        if size > FILE_LIMIT:
            raise too_large(f"{name} in {shown(path)}")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
