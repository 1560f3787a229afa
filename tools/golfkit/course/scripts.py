"""Loading a challenge's scripts, check.py and generate.py, and knowing what they depend on."""

import hashlib
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache, partial
from importlib import import_module, invalidate_caches
from importlib.machinery import FileFinder, SourceFileLoader
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from golfkit.course.mentions import Mentions
from golfkit.course.purity import is_pure_script
from golfkit.errors import GolfError
from golfkit.formats.files import shown

Digests = dict[str, str | None]  # by path; None for a file that is not there

# Stored checkers import these names, as the first release's samples did.
_OTHER_NAMES = {
    "golfkit.case": "golfkit.formats.case",
    "golfkit.frames": "golfkit.formats.frames",
    "golfkit.process.child": "golfkit.execution.child",
    "golfkit.runners.animation": "golfkit.checker",
    "golfkit.runners.program": "golfkit.kinds.program",
}
# Stands for all that an impure script may depend on. No file matches it.
UNSEEN: Digests = {"": "unseen"}

_loading = threading.Lock()
_running = threading.local()
_depends_on: dict[Path, Digests] = {}


def load_script(path: Path, name: str, *, fresh: bool = False) -> Any:
    """What the file defines under this name. It runs once, unless `fresh` asks for another run."""
    with _loading, blamed_on(path):
        module, _depends_on[path] = (_execute if fresh else _execute_once)(path, path.read_bytes())
    if not hasattr(module, name):
        raise GolfError(f"{shown(path)} must define `{name}`")
    return getattr(module, name)


def files_read() -> Digests:
    """All that the script which this thread ran last depends on, or else `UNSEEN`."""
    return _depends_on.get(getattr(_running, "script", Path()), {})


def forget_scripts() -> None:
    """Have scripts and their helpers loaded anew, as they may have been edited."""
    with _loading:
        _execute_once.cache_clear()
        _helper_source.cache_clear()
        invalidate_caches()
        for name, module in [*sys.modules.items()]:
            if isinstance(getattr(module, "__loader__", None), _SourceOnly):
                del sys.modules[name]
                sys.modules.pop(name.partition(".")[0], None)  # the package holds it too


@contextmanager
def blamed_on(path: Path) -> Iterator[None]:
    """Run a script's code, and report what goes wrong as its fault."""
    _running.script = path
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


@cache
def _helper_source(path: Path) -> bytes | None:
    """Read once, so that its digest is that of the code which was imported."""
    return path.read_bytes() if path.is_file() else None


class _SourceOnly(SourceFileLoader):
    """Python would trust its compiled copy of a file whose size and date are unchanged."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(_helper_source(Path(self.path)) or b"", self.path, "exec", dont_inherit=True)


@cache
def _make_importable(cases: Path) -> None:
    """Related challenges may share code, as in `from life.generate import fields`."""

    def finder(folder: str) -> FileFinder:
        if not (Path(folder).is_relative_to(cases) and Path(folder).is_dir()):
            raise ImportError
        return FileFinder(folder, (_SourceOnly, [".py"]))

    sys.path_hooks.insert(0, finder)
    sys.path.append(str(cases))
    sys.modules.update({name: import_module(real) for name, real in _OTHER_NAMES.items()})


def _is_helper(cases: Path, name: str) -> bool:
    """Whether importing this name finds something in cases/, and nowhere else."""
    with suppress(ImportError, ValueError):
        if spec := find_spec(name):
            places = spec.submodule_search_locations or [spec.origin or ""]
            return all(Path(place).parent == cases for place in places)
    return False


def _dependencies(script: Path, source: bytes) -> Digests:
    """The script, and each file that its imports could mean, if all of them are pure."""
    cases = script.parent.parent
    is_helper = partial(_is_helper, cases)
    sources: dict[Path, bytes | None] = {script: source}
    unread = [source]
    while unread:
        found = Mentions()
        if not (found.read(unread.pop()) and is_pure_script(found, is_helper)):
            return UNSEEN
        for chain in (chain for chain in found.imports if is_helper(chain[0])):
            for stem in (cases.joinpath(*chain[: end + 1]) for end in range(len(chain))):
                for path in {stem.with_suffix(".py"), stem / "__init__.py"} - sources.keys():
                    sources[path] = _helper_source(path)
                    unread.append(sources[path] or b"")
    return {
        str(path): None if text is None else hashlib.sha256(text).hexdigest()
        for path, text in sources.items()
    }


def _execute(path: Path, source: bytes) -> tuple[ModuleType, Digests]:
    _make_importable(path.parent.parent)
    module = ModuleType(f"_golf_{path.parent.name}_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module, _dependencies(path, source)


_execute_once = lru_cache(maxsize=32)(_execute)
