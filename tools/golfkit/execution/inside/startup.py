"""Applies a run's limits as the bare interpreter starts, before the entry's first byte.

Setting them here rather than between fork and exec lets the harness spawn with vfork, from
threads. Every import costs each run, hence `_signal` for `signal`.
"""

import _signal  # type: ignore[import-not-found]
import gc
import os
import resource
import sys

OURS = sys.path[0]  # the folder of these files, compiled
FOLDER = os.environ["HOME"]
IS_ALONE = bool(os.environ.get("GOLF_PYTHON_ALONE"))
# With these, another Python starts as this one did.
HANDED_ON = {
    name: os.environ[name]
    for name in ("PYTHONPATH", "GOLF_LIMITS", "GOLF_MISSING", "GOLF_PYTHON_ALONE")
}


def lower_limit(kind: int, value: int) -> None:
    _, ceiling = resource.getrlimit(kind)
    if ceiling != resource.RLIM_INFINITY:
        value = min(value, ceiling)
    try:
        resource.setrlimit(kind, (value, ceiling))
    except (ValueError, OSError):
        return  # macOS rejects a limit on memory; the others still hold


def apply_limits(memory: int, output: int, seconds: int) -> None:
    # Python ignores this signal, so an entry that catches errors could print for ever.
    _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)
    lower_limit(resource.RLIMIT_CORE, 0)
    lower_limit(resource.RLIMIT_FSIZE, output)
    # The harness keeps the time; this ends a loop whose harness is suspended.
    lower_limit(resource.RLIMIT_CPU, seconds)
    lower_limit(resource.RLIMIT_DATA, memory)


def spare_the_collector() -> None:
    """Keep the garbage collector off what exists so far: at exit it costs a tenth of a short run.

    What the entry makes must still be finalised, as that flushes a file that it left open. So it
    gets a `__main__` that is not frozen, and the other modules are held, for Python to empty.
    """
    held: list[object] = [*sys.modules.values()]
    held.append(held)  # a frozen cycle is never freed
    gc.freeze()
    main = type(sys)("__main__")
    vars(main).update(vars(sys.modules["__main__"]))
    sys.modules["__main__"] = main


class Sharing:
    """An import hook that brings in sharing.py, only for a run that uses `multiprocessing`."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> object:
        if name not in ("multiprocessing", "multiprocessing.heap"):
            return None
        spec = sys.modules["_frozen_importlib_external"].PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_adapt(module: object) -> None:
            execute(module)
            sys.path.append(OURS)
            __import__("_golf_sharing").adapt(module, None if IS_ALONE else FOLDER)
            sys.path.remove(OURS)
            os.environ.update(HANDED_ON)  # a worker may be a fresh interpreter

        spec.loader.exec_module = execute_and_adapt
        return spec


def start() -> object:
    guard = __import__("_golf_guard").install()
    apply_limits(*map(int, HANDED_ON["GOLF_LIMITS"].split()))
    if os.environ.pop("GOLF_VIRTUAL_CLOCK", ""):
        __import__("_golf_clock").install()
    for module in HANDED_ON["GOLF_MISSING"].split():
        sys.modules[module] = None  # type: ignore[assignment]
    if sys.platform == "linux":
        sys.meta_path.insert(0, Sharing)  # type: ignore[arg-type]
    if IS_ALONE:  # a Python that it starts must find the same machine
        __import__("_golf_image").install(FOLDER)
    else:
        for name in HANDED_ON:
            del os.environ[name]
    del sys.path[0]
    is_confined = bool(os.environ.pop("GOLF_CONFINED", ""))
    if (leash := os.environ.pop("GOLF_LEASH", None)) is not None:
        guard.leash({*leash.split("\n")}, is_confined)
    return guard


try:
    GUARD = start()
    spare_the_collector()
except Exception as error:  # Python would go on, and run the entry with no limit at all
    sys.stderr.write(f"golf could not start the run: {error!r}\n")
    os._exit(102)
