"""Calls an entry's function once for each line of arguments, and writes one line for each call.

Usage: call.py ENTRY CONVENTION CALLS RESULTS SECONDS OUTPUT_LIMIT DIGITS DEPTH
A line of RESULTS is `KIND SECONDS JSON`. A call that ends the process leaves no line.
"""

import _signal  # type: ignore[import-not-found]
import gc
import json
import os
import resource
import sys
import time

TYPE_CHECKING = False  # importing `typing` would slow every run
if TYPE_CHECKING:
    from collections.abc import Callable

LARGE_ARGUMENTS = 2**20  # bytes of JSON


class Unwritable(Exception):
    """A result holds a value that JSON has no form for."""


class Printout:
    """What a call writes to standard output, which is a file."""

    def __init__(self, file: int) -> None:
        self.file, self.stream = file, sys.stdout

    def take(self) -> bytes:
        """All that was written since the last time."""
        os.dup2(self.file, 1)  # `open(1, "w")` closes the stream when it is collected
        if not self.stream.closed:
            self.stream.flush()
        if not (size := os.fstat(self.file).st_size):
            return b""
        written = os.pread(self.file, size, 0)
        os.ftruncate(self.file, os.lseek(self.file, 0, os.SEEK_SET))
        return written


def is_hollow(result: object) -> bool:
    """Whether it holds nothing but None, as what is left of `[print(x) for x in a]`."""
    level, has_none = [result], False
    while level and all(each is None or type(each) in (list, tuple, set) for each in level):
        has_none = has_none or None in level
        level = [item for each in level for item in each or ()]  # type: ignore[attr-defined]
    return has_none and not level


class Printed:
    """Stands for the result of a call that printed it."""

    def __init__(self, written: bytes) -> None:
        self.written = written


class Convention:
    """How the function is found and its result read: `NAME,OPTION,...`."""

    def __init__(self, words: str, stdout: int) -> None:
        self.name, *self.options = words.split(",")
        self._printout = Printout(stdout)
        self._encode = json.JSONEncoder(separators=(",", ":"), default=self._as_list).encode
        if "any name" in self.options:
            sys.path.append(os.path.dirname(self.load.__code__.co_filename))  # noqa: PTH120
            self._naming = __import__("naming")
            del sys.path[-1], sys.modules["naming"]

    def load(self, path: str, source: str | bytes, extras: dict[str, object]) -> object:
        """Run the entry as an import would, so that a `__main__` block stays idle."""
        module = sys.modules["entry"] = type(sys)("entry")
        module.__file__ = sys.argv[0] = path
        vars(module).update(extras)
        code, name = source, self.name
        if "any name" in self.options:
            code, name = self._naming.with_a_name(source, path, name)
        exec(compile(code, path, "exec", dont_inherit=True), vars(module))
        if name not in vars(module):
            raise NameError(f"the file defines no function {name!r}")
        function = vars(module)[name]
        if "uncalled" in self.options:  # there is no input for it, so it need only be there
            return lambda: callable(function)
        may_print = "prints" in self.options and not self._naming.returns_a_value(code, name)
        return self._printing(function, source) if may_print else function

    def _printing(self, function: "Callable[..., object]", source: str | bytes) -> object:
        """A call that returns something is judged on that, whatever it prints."""
        text = source if isinstance(source, str) else source.decode("latin-1")
        # Silence is an empty answer only from code that could have printed another.
        could_print = "print" in text or "write" in text

        def call(*args: object) -> object:
            self._printout.take()
            result, written = function(*args), self._printout.take()
            if written:
                return Printed(written) if is_hollow(result) else result
            is_empty = result is None or (type(result) is list and not result)
            return Printed(b"") if is_empty and could_print else result

        return call

    def encode(self, result: object) -> str:
        return self._encode(bool(result) if "truth" in self.options else result)

    def _as_list(self, value: object) -> list[object]:
        if isinstance(value, set | frozenset):
            if "sets" in self.options:
                return sorted(value, key=lambda item: (type(item).__name__, item))
        elif "iterables" in self.options and hasattr(value, "__iter__"):
            return list(value)
        raise Unwritable(type(value).__name__)


class Roomy:
    """Lifts Python's limits on digits and depth for our JSON. The entry keeps its own."""

    def __init__(self, digits: int, depth: int) -> None:
        self.limits = digits, depth

    def swap(self, *_: object) -> None:
        (digits, depth), self.limits = (
            self.limits,
            (sys.get_int_max_str_digits(), sys.getrecursionlimit()),
        )
        sys.set_int_max_str_digits(digits)
        sys.setrecursionlimit(depth)

    __enter__ = __exit__ = swap


def read_arguments(line: bytes, memory: tuple[int, int]) -> list[object]:
    """Large arguments are the case's doing, so the entry gets its memory on top of them."""
    limit, ceiling = memory
    if len(line) < LARGE_ARGUMENTS or limit == ceiling:
        return list(json.loads(line))
    resource.setrlimit(resource.RLIMIT_DATA, (ceiling, ceiling))
    gc.disable()
    arguments = list(json.loads(line))
    gc.freeze()
    gc.enable()
    limit += resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    if ceiling == resource.RLIM_INFINITY or limit < ceiling:
        resource.setrlimit(resource.RLIMIT_DATA, (limit, ceiling))
    return arguments


def describe(error: BaseException) -> tuple[str, str]:
    import traceback

    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    lines = traceback.format_exception(type(error), error, trace, limit=-5)
    return "memory" if isinstance(error, MemoryError) else "raised", json.dumps(
        "".join(lines)[-4000:]
    )


def write_out(result: object, convention: Convention) -> tuple[str, str]:
    if isinstance(result, Printed):
        return "printed", json.dumps(result.written.decode("latin-1"))
    try:
        return "value", convention.encode(result)
    except Unwritable as error:
        return "unwritable", json.dumps(f"a value of type {error}")
    except (TypeError, ValueError, RecursionError) as error:
        return "unwritable", json.dumps(f"a value of type {type(result).__name__} ({error})")


def record(results: int, line: str, *, keeps_streams: bool) -> None:
    """Append a line. The output limit is for one call, and this file holds them all."""
    limit, ceiling = resource.getrlimit(resource.RLIMIT_FSIZE)
    if limit != ceiling:
        resource.setrlimit(resource.RLIMIT_FSIZE, (ceiling, ceiling))
    os.write(results, line.encode())
    if limit != ceiling:
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, ceiling))
    for stream in () if keeps_streams else (1, 2):
        try:
            if os.lseek(stream, 0, os.SEEK_CUR):
                os.ftruncate(stream, 0)
                os.lseek(stream, 0, os.SEEK_SET)
        except OSError:
            pass  # `open(1, "w")` closes the stream when it is collected


def main(entry: str, words: str, calls: str, results: str, seconds: str, *limits: str) -> None:
    del sys.argv[1:]
    convention = Convention(words, os.dup(1))
    sys.path[0] = os.path.dirname(entry)  # noqa: PTH120
    most_output, digits, depth = map(int, limits)
    roomy, memory = Roomy(digits, depth), resource.getrlimit(resource.RLIMIT_DATA)
    output = os.open(results, os.O_WRONLY | os.O_APPEND)
    function: object = None
    with open(entry, "rb") as file, open(calls, "rb") as lines:  # noqa: PTH123
        source = file.read()
        for line in lines:
            with roomy:
                args = read_arguments(line, memory)
            started = time.perf_counter()
            # The timer has no handler, so it ends even a loop inside C code.
            _signal.setitimer(_signal.ITIMER_PROF, float(seconds))
            try:
                function = function or convention.load(entry, source, {})
                result = function(*args)  # type: ignore[operator]
                with roomy:
                    kind, text = write_out(result, convention)
            except BaseException as error:
                kind, text = describe(error)
            _signal.setitimer(_signal.ITIMER_PROF, 0)
            if len(text) > most_output:
                kind, text = "large", "null"
            reply = f"{kind} {time.perf_counter() - started:.6f} {text}\n"
            record(output, reply, keeps_streams="keeps streams" in convention.options)
            args, result = [], None
            if kind == "large":
                break


if __name__ == "__main__":
    main(*sys.argv[1:])
