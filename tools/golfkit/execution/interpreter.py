"""A Python with nothing but the standard library, and the fixed environment that it runs in."""

import atexit
import errno
import os
import shutil
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from golfkit.errors import GolfError
from golfkit.execution.strays import clear_up_if_killed

INSIDE = Path(__file__).parent / "inside"
LEAST_FREE_DISK = 2**20
# Whole prefixes would take in too much: a checkout often lies in /usr/src.
SOFTWARE = ("bin", "sbin", "lib", "lib32", "lib64", "libexec")
SYSTEM_FOLDERS = (
    *("/etc", "/proc", "/sys", "/usr/share", "/usr/local/share"),
    *("/dev/zero", "/dev/random", "/dev/urandom"),
    *("/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew"),
)

_first_use = threading.Lock()
# Reused, since making and removing two folders a case shows in the benchmark.
_idle_folders: list[Path] = []


def home() -> Path:
    """The bare interpreter's folder. Runs have theirs beside it, and all are removed at exit."""
    with _first_use, _disk_named():
        return _build_home()


@cache
def _build_home() -> Path:
    """Lay out a venv by hand: the `venv` module takes longer to import than a case takes to run.

    A venv without pip hides the harness's packages and starts fast, with no flag that would
    change behaviour: -S removes `exit`, and -I ignores the hash seed.
    """
    top = Path(tempfile.mkdtemp(prefix="golf-")).resolve()
    atexit.register(clear_up_if_killed(top))
    atexit.register(shutil.rmtree, top, ignore_errors=True)
    folder, base = top / "python", _base_python()
    (folder / "bin").mkdir(parents=True)
    (folder / "pyvenv.cfg").write_text(
        f"home = {base.parent}\ninclude-system-site-packages = false\n", encoding="utf-8"
    )
    for name in ("python", "python3"):
        (folder / "bin" / name).symlink_to(base)
    _copy_compiled(INSIDE / "startup.py", folder / "startup/sitecustomize.pyc")
    for name in ("clock", "guard"):
        _copy_compiled(INSIDE / f"{name}.py", folder / f"startup/_golf_{name}.pyc")
    _copy_compiled(INSIDE / "call.py", folder / "call.pyc")
    (folder / "clock").mkdir()
    Path(shutil.copyfile(INSIDE / "sleep", folder / "clock/sleep")).chmod(0o755)
    return folder


def _base_python() -> Path:
    return Path(sys._base_executable).resolve()  # type: ignore[attr-defined]


@cache
def readable() -> tuple[Path, ...]:
    """What every run may read: the interpreter and the system."""
    prefixes = ("/", "/usr", "/usr/local", sys.base_prefix, sys.base_exec_prefix)
    software = [Path(prefix, name) for prefix in prefixes for name in SOFTWARE]
    data = [Path(sys.base_prefix, "share", name) for name in ("zoneinfo", "terminfo")]
    own = [home(), INSIDE, _base_python(), Path(os.__file__).parent]
    paths = [*own, *software, *data, *map(Path, SYSTEM_FOLDERS)]
    return tuple({path.resolve() for path in paths if os.access(path, os.R_OK)})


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
        "PYTHONPATH": _listed("startup"),
        "PYTHONUTF8": "1",
        "TERM": "xterm",
        "TMPDIR": str(folder),
        "TZ": "UTC",
    }


def virtual_clock() -> dict[str, str]:
    """What to add to the environment so that `time.sleep` and `sleep` only mark a pause."""
    return {"GOLF_VIRTUAL_CLOCK": "1", "PATH": f"{_listed('clock')}:{_search_path()}"}


def _search_path() -> str:
    return f"{_listed('bin')}:{os.defpath}"


def _listed(name: str) -> str:
    """A folder of the interpreter's, for a list that a colon in TMPDIR would cut in two."""
    return f"../../{home().name}/{name}" if os.pathsep in str(home()) else f"{home()}/{name}"


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder for one run, holding only the empty working folder, `work`."""
    with _disk_named():
        try:
            folder = _idle_folders.pop()
        except IndexError:
            folder = Path(tempfile.mkdtemp(dir=home().parent))
            (folder / "work").mkdir()
        try:
            yield folder
            # A run that could not write its output would otherwise just look wrong.
            disk = os.statvfs(home())
            if disk.f_bavail * disk.f_frsize < min(LEAST_FREE_DISK, disk.f_blocks * disk.f_frsize):
                raise OSError(errno.ENOSPC, "")
        finally:
            if _emptied(folder):
                _idle_folders.append(folder)
            else:
                shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _disk_named() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        raise GolfError(
            f"the disk that holds {tempfile.gettempdir()} is full; free some space, or set TMPDIR"
        ) from None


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
