"""Keeps the locks and shared memory of `multiprocessing` in the run's own folder.

The C library would put them in /dev/shm, which holds everyone's, and which Landlock can only open
or close as a whole. Here they are out of other runs' reach, and go when the folder is emptied.
"""

import _multiprocessing  # type: ignore[import-not-found]
import _posixshmem  # type: ignore[import-not-found]
import errno
import os
from types import ModuleType
from typing import Any

SEMAPHORE_BYTES = 256  # more than a sem_t takes anywhere
READ_AND_WRITE, SHARED = 3, 1  # for mmap

_folder: str | None = None


class SemLock(_multiprocessing.SemLock):  # type: ignore[misc]
    """The real lock, on a semaphore that lies in a file of our choosing."""

    name: str | None = None

    def __new__(cls, kind: int, value: int, most: int, name: str, unlink: bool) -> Any:
        lock = cls._opened(kind, most, name, value)
        if unlink:
            _unlink(name)
            lock.name = None
        return lock

    @classmethod
    def _rebuild(cls, handle: int, kind: int, most: int, name: str) -> Any:
        """In a process that was not forked from the lock's maker."""
        return cls._opened(kind, most, name, None)

    @classmethod
    def _opened(cls, kind: int, most: int, name: str, first_value: int | None) -> Any:
        is_new = first_value is not None
        file = _open(name, os.O_RDWR | (os.O_CREAT | os.O_EXCL) * is_new)
        import ctypes

        libc = ctypes.CDLL(None, use_errno=True)
        libc.mmap.restype = ctypes.c_ssize_t
        try:
            os.ftruncate(file, SEMAPHORE_BYTES)
            size, offset = ctypes.c_size_t(SEMAPHORE_BYTES), ctypes.c_long(0)
            address = libc.mmap(None, size, READ_AND_WRITE, SHARED, file, offset)
        finally:
            os.close(file)
        if address == -1 or (is_new and libc.sem_init(ctypes.c_void_p(address), 1, first_value)):
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        lock = super()._rebuild(address, kind, most, None)
        lock.name = name
        # It is never freed: that would hand sem_close a semaphore which sem_open did not make.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(lock))
        return lock


def _path(name: str) -> str:
    if _folder is None:
        raise OSError(errno.ENOENT, "the site has no /dev/shm, which locks and pools need")
    return f"{_folder}/shared-{name.lstrip('/')}"


def _open(name: str, flags: int, mode: int = 0o600) -> int:
    return os.open(_path(name), flags, mode)


def _unlink(name: str) -> None:
    os.unlink(_path(name))  # noqa: PTH108


def adapt(module: ModuleType, folder: str | None) -> None:
    """Called with `multiprocessing` and with its `heap`. With no folder, nothing can be shared."""
    global _folder
    _folder = folder
    if module.__name__ == "multiprocessing":
        vars(_multiprocessing).update(SemLock=SemLock, sem_unlink=_unlink)
        vars(_posixshmem).update(shm_open=_open, shm_unlink=_unlink)
    else:
        module.Arena._dir_candidates = []  # it falls back on the temporary folder
