"""Loading a challenge's scripts: check.py and generate.py."""

import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from golfkit.errors import GolfError
from golfkit.formats.files import shown

# The migration for checkers of format 1, whose samples took names from these modules.
FORMAT_1_IMPORTS = {
    b"case": b"formats.case",
    b"frames": b"formats.frames",
    b"process.child": b"execution.child",
    b"runners.animation": b"checker",
    b"runners.program": b"kinds.program",
}

_loading = threading.Lock()


def load_script(path: Path, name: str, *, fresh: bool = False) -> Any:
    """What the file defines under this name. It runs once, unless `fresh` asks for another run."""
    with _loading, blamed_on(path):
        module = (_execute if fresh else _execute_once)(path, path.read_bytes())
    if not hasattr(module, name):
        raise GolfError(f"{shown(path)} must define `{name}`")
    return getattr(module, name)


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Report whatever goes wrong in the block as a fault of that file."""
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


def _execute(path: Path, source: bytes) -> ModuleType:
    # Related challenges may share code, as in `from life.generate import fields`.
    if (cases := str(path.parent.parent)) not in sys.path:
        sys.path.append(cases)
    module = ModuleType(f"_golf_{path.parent.name}_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    for old, new in FORMAT_1_IMPORTS.items():
        source = source.replace(b"from golfkit.%s import" % old, b"from golfkit.%s import" % new)
    exec(compile(source, path, "exec"), vars(module))
    return module


# Keyed by the source too, so that `golf watch` sees an edit.
_execute_once = lru_cache(maxsize=32)(_execute)
