"""Loading a challenge's scripts, check.py and generate.py, and noting the files that they read."""

import os
import sys
import tempfile
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from golfkit.errors import GolfError
from golfkit.formats.files import digest, shown

# The migration for checkers of format 1, whose samples took names from these modules.
FORMAT_1_IMPORTS = {
    b"case": b"formats.case",
    b"frames": b"formats.frames",
    b"process.child": b"execution.child",
    b"runners.animation": b"checker",
    b"runners.program": b"kinds.program",
}

# Hypothesis reads its own caches, and its version is part of every key.
_NEVER_NOTED = frozenset({"hypothesis", ".hypothesis"})

_loading = threading.Lock()
_running = threading.local()
_files_read: dict[str, str | None] = {}


def load_script(path: Path, name: str, *, fresh: bool = False) -> Any:
    """What the file defines under this name. It runs once, unless `fresh` asks for another run."""
    with _loading, blamed_on(path):
        module = (_execute if fresh else _execute_once)(path, path.read_bytes())
    if not hasattr(module, name):
        raise GolfError(f"{shown(path)} must define `{name}`")
    return getattr(module, name)


def files_read() -> dict[str, str | None]:
    """Each file that any script has read or imported, with its digest then.

    Scripts share the modules that they import, so which of them needs which cannot be told.
    """
    return _files_read.copy()


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Run a script's code: note what it reads, and report what goes wrong as its fault."""
    _watch_files()
    outer, _running.script = getattr(_running, "script", None), path
    try:
        yield
    except GolfError:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f":{frame.lineno}" for frame in frames if frame.filename == str(path)]
        place = shown(path) + "".join(lines[-1:])
        message = str(error).partition("\n")[0]
        raise GolfError(f"{place} crashed ({type(error).__name__}: {message}); mend it") from None
    finally:
        _running.script = outer


@cache
def _watch_files() -> None:
    package = Path(__file__).parent.parent
    # Python and golfkit are part of every key already; the rest are devices and runs' own files.
    known = (f"{Path(os.__file__).parent}/", f"{package}/", "/proc/", "/dev/")
    runs = f"{Path(tempfile.gettempdir()).resolve()}/golf-run-"

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or not (script := getattr(_running, "script", None)):
            return
        if isinstance(arguments[0], int) or arguments[2] & (os.O_WRONLY | os.O_RDWR):
            return
        path = Path(os.fsdecode(arguments[0])).absolute()
        if path.parent.name == "__pycache__":
            path = path.parent.with_name(f"{path.name.partition('.')[0]}.py")
        is_known = str(path).startswith(known) and "site-packages" not in path.parts
        if is_known or str(path).startswith(runs) or _NEVER_NOTED & {*path.parts}:
            return
        _running.script = None  # taking the digest opens the file too
        try:
            _files_read[str(path)] = digest(path)
        finally:
            _running.script = script

    sys.addaudithook(note)


class _SourceOnly(SourceFileLoader):
    """Python would trust its compiled copy of a file whose size and date are unchanged."""

    def get_code(self, fullname: str) -> CodeType:
        return _compiled(Path(self.path), self.get_data(self.path))


def _compiled(path: Path, source: bytes) -> CodeType:
    for old, new in FORMAT_1_IMPORTS.items():
        source = source.replace(b"from golfkit.%s import" % old, b"from golfkit.%s import" % new)
    return compile(source, path, "exec", dont_inherit=True)


@cache
def _make_importable(cases: Path) -> None:
    """Related challenges may share code, as in `from life.generate import fields`."""

    def finder(folder: str) -> FileFinder:
        if not (Path(folder).is_relative_to(cases) and Path(folder).is_dir()):
            raise ImportError
        return FileFinder(folder, (_SourceOnly, [".py"]))

    sys.path_hooks.insert(0, finder)
    sys.path.append(str(cases))


def _execute(path: Path, source: bytes) -> ModuleType:
    _make_importable(path.parent.parent)
    module = ModuleType(f"_golf_{path.parent.name}_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(_compiled(path, source), vars(module))
    return module


# Keyed by the source too, so that `golf watch` sees an edit.
_execute_once = lru_cache(maxsize=32)(_execute)
