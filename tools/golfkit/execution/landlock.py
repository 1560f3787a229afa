"""Confining a run with the kernel's Landlock. Where there is none, this does nothing.

Landlock binds a thread and its children. Each run is started by a thread that binds itself and
then ends, so the run pays for no helper and finds nothing else within its reach.
"""

import _thread
import ctypes
import os
import stat
import struct
import sys
import threading
import weakref
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from golfkit.execution.parallel import WORKERS

NOWHERE = Path(os.devnull)
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
PATH_BENEATH, ASK_VERSION, NO_NEW_PRIVILEGES = 1, 1, 38
EXECUTE, WRITE_FILE, READ_FILE, READ_FOLDER = 1, 2, 4, 8
MAKE_DEVICES, TRUNCATE, CONTROL_DEVICE = 1 << 6 | 1 << 11, 1 << 14, 1 << 15
READ = EXECUTE | READ_FILE | READ_FOLDER
WRITE = ~MAKE_DEVICES
FOR_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | CONTROL_DEVICE
# How many rights over files, over the network and over other processes each version knows.
RIGHTS = {
    1: (13, 0, 0),
    2: (14, 0, 0),  # moving files
    3: (15, 0, 0),  # truncating
    4: (15, 2, 0),  # TCP
    5: (16, 2, 0),  # devices
    6: (16, 2, 2),  # signals and abstract sockets
    9: (17, 2, 2),  # sockets with a path
    10: (17, 4, 2),  # UDP
}

_libc = ctypes.PyDLL(None, use_errno=True)  # the calls are too short to give up the GIL for


@cache
def version() -> int:
    """The kernel's version of Landlock, or 0."""
    if sys.platform != "linux":
        return 0
    return max(0, int(_libc.syscall(CREATE_RULESET, None, ctypes.c_size_t(0), ASK_VERSION)))


def confined(
    start: Callable[[], None], readable: tuple[Path, ...], folder: Path, devices: Sequence[Path]
) -> None:
    """Call `start`, so that any process that it starts can reach only these paths."""
    if not version():
        start()
        return
    is_usual = not devices
    rules = (
        _ruleset_for(readable, folder)
        if is_usual
        else _Ruleset(readable, (folder, NOWHERE, *devices))
    )
    errors: list[BaseException] = []
    finished = threading.Lock()

    def bind_and_start() -> None:
        try:
            _bind_this_thread(rules)
            start()
        except BaseException as error:
            errors.append(error)
        finally:
            finished.release()

    finished.acquire()
    _thread.start_new_thread(bind_and_start, ())  # a Thread's handshakes show in the benchmark
    try:
        finished.acquire()
    except KeyboardInterrupt:
        finished.acquire(timeout=1)  # the caller has to know of the process, to end it
        raise
    if errors:
        raise errors[0]


def _bind_this_thread(rules: "_Ruleset") -> None:
    _checked(_libc.prctl(NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0))))
    _checked(_libc.syscall(RESTRICT_SELF, rules.descriptor, 0))


class _Ruleset:
    """Held by the kernel until this is dropped."""

    def __init__(self, readable: tuple[Path, ...], writable: Iterable[Path]) -> None:
        handled = struct.pack("QQQ", *_known_rights())
        size = ctypes.c_size_t(len(handled))
        self.descriptor = _checked(_libc.syscall(CREATE_RULESET, handled, size, 0))
        weakref.finalize(self, os.close, self.descriptor)
        for rights, paths in ((READ, readable), (WRITE, writable)):
            for path in paths:
                self._allow(path, rights)

    def _allow(self, path: Path, rights: int) -> None:
        opened = os.open(path, os.O_PATH)
        try:
            rule = _rule(opened, rights)
            _checked(_libc.syscall(ADD_RULE, self.descriptor, PATH_BENEATH, rule, 0))
        finally:
            os.close(opened)


@lru_cache(maxsize=4 * WORKERS)
def _ruleset_for(readable: tuple[Path, ...], folder: Path) -> _Ruleset:
    """Scratch folders are used again, and no two ever have the same name."""
    return _Ruleset(readable, (folder, NOWHERE))


@cache
def _known_rights() -> list[int]:
    return [(1 << count) - 1 for count in RIGHTS[max(n for n in RIGHTS if n <= version())]]


def _rule(descriptor: int, rights: int) -> bytes:
    if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
        rights &= FOR_FILES
    return struct.pack("=Qi", rights & _known_rights()[0], descriptor)


def _checked(result: int) -> int:
    if result < 0:
        error = ctypes.get_errno()
        raise OSError(error, f"Landlock cannot confine a run: {os.strerror(error)}")
    return result
