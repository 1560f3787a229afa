"""Two renames that never destroy a file, which Python's own do not offer."""

import errno
import os
import shutil
from pathlib import Path

_AT_FDCWD, _NOREPLACE, _EXCHANGE = -100, 1, 2


def rename_new(source: Path, target: Path) -> None:
    """FileExistsError if the target is there."""
    if not _renameat2(source, target, _NOREPLACE):
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), target)
        source.rename(target)


def exchange(spare: Path, path: Path) -> None:
    """The two files trade names, and `path` is never missing."""
    if not _renameat2(spare, path, _EXCHANGE):
        copy = spare.with_suffix(f".old{spare.suffix}")
        shutil.copy2(path, copy, follow_symlinks=False)
        spare.replace(path)
        copy.replace(spare)


def _renameat2(source: Path, target: Path, flag: int) -> bool:
    """False where the system cannot do it in one step, as on NFS or WSL's Windows drives."""
    import ctypes

    if not (call := getattr(ctypes.CDLL(None, use_errno=True), "renameat2", None)):
        return False
    if call(_AT_FDCWD, bytes(source), _AT_FDCWD, bytes(target), flag) == 0:
        return True
    if (number := ctypes.get_errno()) in (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP):
        return False
    raise OSError(number, os.strerror(number), target)
