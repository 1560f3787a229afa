"""A Python with nothing but the standard library, and the fixed environment that it runs in."""

import atexit
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

INSIDE = Path(__file__).parent.parent / "inside"

_first_use = threading.Lock()
# Reused, since making and removing two folders a case shows in the benchmark.
_idle_folders: list[Path] = []


def home() -> Path:
    """The temporary folder that holds the bare interpreter and every run; removed at exit."""
    with _first_use:
        return _build_home()


@cache
def _build_home() -> Path:
    """Lay out a venv by hand: the `venv` module takes longer to import than a case takes to run.

    A venv without pip hides the harness's packages and starts fast, with no flag that would
    change behaviour: -S removes `exit`, and -I ignores the hash seed.
    """
    folder = Path(tempfile.mkdtemp(prefix="golf-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    base = Path(sys._base_executable).resolve()  # type: ignore[attr-defined]
    (folder / "pyvenv.cfg").write_text(
        f"home = {base.parent}\ninclude-system-site-packages = false\n", encoding="utf-8"
    )
    (folder / "bin").mkdir()
    for name in ("python", "python3"):
        (folder / "bin" / name).symlink_to(base)
    _copy_compiled(INSIDE / "startup.py", folder / "startup/sitecustomize.pyc")
    _copy_compiled(INSIDE / "clock.py", folder / "startup/_golf_clock.pyc")
    _copy_compiled(INSIDE / "call.py", folder / "call.pyc")
    (folder / "clock").mkdir()
    Path(shutil.copyfile(INSIDE / "sleep", folder / "clock/sleep")).chmod(0o755)
    return folder


def _copy_compiled(source: Path, target: Path) -> None:
    """Compile once, rather than at each of a thousand starts."""
    import py_compile

    py_compile.compile(str(source), str(target), doraise=True, optimize=0)


def python() -> Path:
    return home() / "bin/python"


def environment(folder: Path, hash_seed: int = 0) -> dict[str, str]:
    """All that a run in `folder` sees; nothing comes from the user's shell."""
    return {
        "HOME": str(folder),
        "LC_ALL": "C.UTF-8",
        "PATH": _search_path(),
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONHASHSEED": str(hash_seed),
        # First on the path, as Debian has a sitecustomize of its own; quicker than a .pth file.
        "PYTHONPATH": f"{home()}/startup",
        "PYTHONUTF8": "1",
        "TERM": "xterm",
        "TMPDIR": str(folder),
        "TZ": "UTC",
    }


def virtual_clock() -> dict[str, str]:
    """What to add to the environment so that `time.sleep` and `sleep` only mark a pause."""
    return {"GOLF_VIRTUAL_CLOCK": "1", "PATH": f"{home()}/clock:{_search_path()}"}


def _search_path() -> str:
    return f"{home()}/bin:{os.defpath}"


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder for one run, holding only the empty working folder, `work`."""
    try:
        folder = _idle_folders.pop()
    except IndexError:
        folder = Path(tempfile.mkdtemp(dir=home()))
        (folder / "work").mkdir()
    try:
        yield folder
    finally:
        if _emptied(folder):
            _idle_folders.append(folder)
        else:
            shutil.rmtree(folder, ignore_errors=True)


def _emptied(folder: Path) -> bool:
    """Make the folder as new, if the run left only plain files beside an untouched `work`."""
    work = folder / "work"
    try:
        for path in folder.iterdir():
            if path.name != "work":
                path.unlink()
        return not work.is_symlink() and os.access(work, os.W_OK) and not any(work.iterdir())
    except OSError:
        return False
