"""A Python with nothing but the standard library, and the fixed environment that it runs in."""

import atexit
import errno
import os
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from golfkit.errors import GolfError
from golfkit.execution.pythons import RUNNING, Python
from golfkit.execution.strays import clear_up_if_killed

INSIDE = Path(__file__).parent / "inside"
LEAST_FREE_DISK = 2**20
# Whole prefixes would take in too much: a checkout often lies in /usr/src.
LIBRARIES, PROGRAMS = ("lib", "lib32", "lib64"), ("bin", "sbin", "libexec")
ESSENTIALS = (
    *("/proc", "/dev/random", "/dev/urandom", "/etc/ld.so.cache", "/etc/passwd", "/etc/group"),
    *("/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew"),
)
SYSTEM_DATA = ("/etc", "/sys", "/usr/share", "/usr/local/share", "/dev/zero")
COMPILED = {
    "startup": "startup/sitecustomize",
    "clock": "startup/_golf_clock",
    "guard": "startup/_golf_guard",
    "image": "startup/_golf_image",
    "sharing": "startup/_golf_sharing",
    "call": "call",
}

_first_use = threading.RLock()
# Reused, since making and removing two folders a case shows in the benchmark.
_idle_folders: list[Path] = []


def _top() -> Path:
    with _first_use, _disk_named():
        return _make_top()


@cache
def _make_top() -> Path:
    """The temporary folder for interpreters and runs; removed at exit."""
    top = Path(tempfile.mkdtemp(prefix="golf-run-")).resolve()
    atexit.register(clear_up_if_killed(top))
    atexit.register(shutil.rmtree, top, ignore_errors=True)
    return top


def home(python: Python) -> Path:
    """The folder of a bare interpreter."""
    with _first_use, _disk_named():
        return _build_home(python)


@cache
def _build_home(python: Python) -> Path:
    """Lay out a venv by hand: the `venv` module takes longer to import than a case takes to run.

    A venv without pip hides the harness's packages and starts fast, with no flag that would
    change behaviour: -S removes `exit`, and -I ignores the hash seed.
    """
    folder = Path(tempfile.mkdtemp(prefix="python-", dir=_top()))
    (folder / "pyvenv.cfg").write_text(
        f"home = {python.executable.parent}\ninclude-system-site-packages = false\n", "utf-8"
    )
    for name in ("bin", "clock"):
        (folder / name).mkdir()
    for name in ("python", "python3"):
        (folder / "bin" / name).symlink_to(python.executable)
    Path(shutil.copyfile(INSIDE / "sleep", folder / "clock/sleep")).chmod(0o755)
    _compile(python, {f"{INSIDE}/{s}.py": f"{folder}/{t}.pyc" for s, t in COMPILED.items()})
    for module in python.library.glob("lib-dynload/resource.*"):  # spares each run the search
        (folder / "startup" / module.name).symlink_to(module)
    return folder


def _compile(python: Python, targets: dict[str, str]) -> None:
    """Compile once, rather than at each of a thousand starts."""
    if python is not RUNNING:
        code = f"import py_compile\nfor p in {[*targets.items()]}:py_compile.compile(*p,None,True)"
        subprocess.run([python.executable, "-I", "-c", code], capture_output=True, check=True)
        return
    import py_compile

    for source, target in targets.items():
        py_compile.compile(source, target, doraise=True, optimize=0)


@cache
def readable(python: Python, *, alone: bool) -> tuple[Path, ...]:
    """What a run may read: the interpreter and, unless that is to be `alone`, the system."""
    prefixes = ("/", "/usr", "/usr/local", *python.prefixes)
    paths = [home(python), INSIDE, python.executable, python.library, *map(Path, ESSENTIALS)]
    paths += (Path(prefix, name) for prefix in prefixes for name in LIBRARIES)
    if not alone:
        paths += (Path(prefix, name) for prefix in prefixes for name in PROGRAMS)
        paths += (Path(python.prefixes[0], "share", name) for name in ("zoneinfo", "terminfo"))
        paths += map(Path, SYSTEM_DATA)
    return tuple({path.resolve() for path in paths if os.access(path, os.R_OK)})


def environment(python: Python, folder: Path, hash_seed: int, *, clock: bool) -> dict[str, str]:
    """All that a run in `folder` sees; nothing comes from the user's shell.

    Under the virtual `clock`, `time.sleep` and `sleep` only mark a pause.
    """
    own = str(home(python))
    if os.pathsep in own:  # a colon in TMPDIR would cut a list of folders in two
        own = f"../../{home(python).name}"
    return {
        "GOLF_VIRTUAL_CLOCK": "1" * clock,
        "HOME": str(folder),
        "LC_ALL": "C.UTF-8",
        "PATH": f"{own}/clock:" * clock + f"{own}/bin:{os.defpath}",
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONHASHSEED": str(hash_seed),
        # First on the path, as Debian has a sitecustomize of its own; quicker than a .pth file.
        "PYTHONPATH": f"{own}/startup",
        "PYTHONUTF8": "1",
        "TERM": "xterm",
        "TMPDIR": str(folder),
        "TZ": "UTC",
    }


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder for one run, holding only the empty working folder, `work`."""
    with _disk_named():
        try:
            folder = _idle_folders.pop()
        except IndexError:
            folder = Path(tempfile.mkdtemp(dir=_top()))
            (folder / "work").mkdir()
        try:
            yield folder
            # A run that could not write its output would otherwise just look wrong.
            disk = os.statvfs(_top())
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
        for each in [*os.scandir(folder)]:
            if each.name != "work":
                os.unlink(each)  # noqa: PTH108
        return not work.is_symlink() and os.access(work, os.W_OK) and not any(work.iterdir())
    except OSError:
        return False
