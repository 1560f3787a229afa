"""Imitates a site whose machine holds Python and nothing else, and is read-only where a run starts.

Landlock hides the other programs too. This fails in the way that the site does, and says why.
"""

import errno
import os
import sys

STARTS = ("os.exec", "os.posix_spawn", "subprocess.Popen")  # each names the program first
NO_SUCH_DEVICES = ("/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/tty", "/dev/zero")
# The output's pipes belong to another user there, so they cannot be opened again.
NOT_OURS = ("/dev/fd/1", "/dev/fd/2", "/proc/self/fd/1", "/proc/self/fd/2")
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT


def system(command: object) -> int:
    """As the real one, it raises nothing where there is no shell."""
    print("golf: the site has no shell, so os.system runs nothing", file=sys.stderr)
    return -1


def install(folder: str) -> None:
    def see(event: str, arguments: tuple[object, ...]) -> None:
        if event in STARTS:
            name = _name(arguments[0])
            if name.rpartition("/")[2] != "python":
                raise OSError(errno.ENOENT, "the site has no program but `python`", name)
        elif event in ("open", "os.mkdir") and (name := _name(arguments[0])):
            if name in NO_SUCH_DEVICES + NOT_OURS:
                raise OSError(errno.ENOENT, "this cannot be opened at the site", name)
            is_change = event != "open" or arguments[2] & WRITING  # type: ignore[operator]
            if is_change and os.path.realpath(name).startswith(f"{folder}/work/"):
                raise OSError(errno.EROFS, "the site's working folder is read-only", name)

    sys.addaudithook(see)
    for module in ("os", "posix"):
        vars(sys.modules[module])["system"] = system


def _name(path: object) -> str:
    return os.fsdecode(path) if isinstance(path, str | bytes | os.PathLike) else ""
