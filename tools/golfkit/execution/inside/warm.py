"""Runs thousands of candidate programs in one interpreter, to sift them. It accepts nothing.

Usage: warm.py RULES, a JSON object with the fields of `Rules`
Requests and replies are marshalled over the socket that is standard input. A supervisor holds the
inputs and forks a worker to run code, so a candidate that ends its process costs only a fork.
"""

import contextlib
import functools
import gc
import io
import json
import marshal
import mmap
import os
import signal
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any, NamedTuple

import call  # type: ignore[import-not-found]
import observer  # type: ignore[import-not-found]

PASSED, BROKEN = -1, -2  # any other reply is the number of the input that refuted a candidate
TICK = 0.001
KILL_MARGIN = 0.015
WRITERS = ("write", "open", "close", "exit", "fork", "exec")
RECURSION_LIMIT = sys.getrecursionlimit()
INFINITIES = {"Infinity": float("inf"), "-Infinity": -float("inf")}
DECODER = json.JSONDecoder(parse_constant=INFINITIES.__getitem__)  # NaN is no answer

CHANNEL = os.dup(0)
OUTPUT = os.dup(1)
INPUT = os.open("../input", os.O_RDWR | os.O_CREAT)
ERRORS = os.open("../errors", os.O_RDWR | os.O_CREAT | os.O_APPEND)
CURRENT = memoryview(mmap.mmap(-1, 8)).cast("q")  # the input in hand, for when a worker dies


class Rules(NamedTuple):
    convention: str  # as in call.py; empty for a program
    is_terminal: bool
    asks: bool  # whether the judge may allow an output that we do not know
    digits: int
    is_piped: bool  # as `python -u - ARGS`
    reads_stderr: bool  # where there is no other output
    missing_modules: list[str]  # for candidates; a reference has them


def now() -> float:
    """The real time: an animation's `time.monotonic` counts the pauses that were skipped."""
    return time.clock_gettime(time.CLOCK_MONOTONIC)


def send(message: Any) -> None:
    data = marshal.dumps(message, 4)  # the harness may be on another Python
    rest = memoryview(len(data).to_bytes(8) + data)
    while rest:
        rest = rest[os.write(CHANNEL, rest) :]


def read(count: int) -> bytes:
    data = bytearray()
    while len(data) < count:
        if not (chunk := os.read(CHANNEL, count - len(data))):
            os._exit(0)
        data += chunk
    return bytes(data)


def receive() -> Any:
    return marshal.loads(read(int.from_bytes(read(8))))


class Overdue(BaseException):
    """The candidate has used its time."""


class Watch:
    """Stops a candidate by its processor time, which a busy machine does not stretch."""

    def __init__(self) -> None:
        self.running = self.overdue = False
        self.allowed = self.started = self.started_on_wall = 0.0
        # What one input may take, so that time saved on quick ones cannot hide a slow one.
        self.for_input = self.input_started = self.last_tick = 0.0
        signal.signal(signal.SIGALRM, self._tick)

    def start(self, allowed: float) -> None:
        self.allowed, self.overdue = allowed, False
        self.started, self.started_on_wall = time.thread_time(), now()
        self.for_input, self.input_started, self.last_tick = allowed, 0, 0
        self.extend(0)
        signal.setitimer(signal.ITIMER_REAL, TICK, TICK)

    def extend(self, seconds: float) -> None:
        """A loop in C, or one that catches everything, ignores the tick; SIGPROF ends it."""
        self.allowed += seconds
        signal.setitimer(signal.ITIMER_PROF, max(0, self.allowed - self.used()) + KILL_MARGIN)

    def used(self) -> float:
        return time.thread_time() - self.started

    def stop(self) -> None:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.setitimer(signal.ITIMER_PROF, 0)

    def _tick(self, *_: object) -> None:
        waited = now() - self.started_on_wall
        if self.input_started < 0:  # reading the clock for each input would cost too much
            self.input_started = self.last_tick
        self.last_tick = used = self.used()
        is_in_time = used <= min(self.allowed, self.input_started + self.for_input + TICK)
        if is_in_time and waited < 1 + 10 * self.allowed:
            self.extend(0)
        elif self.running:
            self.overdue = True
            raise Overdue


class Probes:
    """What a program with probes in it calls, to note the ways that its conditions went."""

    def __init__(self) -> None:
        self.seen: set[tuple[int, int]] = set()
        self.names = {"__truth__": self.truth, "__order__": self.order}

    def truth(self, probe: int, value: Any) -> Any:
        self.seen.add((probe, bool(value)))
        return value

    def order(self, probe: int, left: Any, right: Any) -> Any:
        self.seen.add((probe, left == right))
        return right


FAILED = object()


@functools.lru_cache(1)  # a reference comes again with each input
def compiled(source: str, *, with_warnings: bool) -> tuple[CodeType, str]:
    """The code, and what compiling it would put on standard error."""
    if not with_warnings:
        return compile(source, "entry.py", "exec", dont_inherit=True), ""
    with warnings.catch_warnings(record=True, action="always", category=SyntaxWarning) as caught:
        code = compile(source, "entry.py", "exec", dont_inherit=True)
    return code, "".join(f"SyntaxWarning: {each.message}\n" for each in caught)


@contextlib.contextmanager
def without(modules: list[str]) -> Iterator[None]:
    loaded = {name: sys.modules[name] for name in modules if name in sys.modules}
    sys.modules.update(dict.fromkeys(modules))  # type: ignore[arg-type]
    yield
    for name in modules:
        sys.modules.pop(name, None)
    sys.modules.update(loaded)


def text_in(file: int) -> str:
    return os.pread(file, os.lseek(file, 0, os.SEEK_END), 0).decode(errors="surrogateescape")


class Worker:
    def __init__(self, inputs: list[list[Any]], rules: Rules) -> None:
        self.inputs, self.rules, self.function = inputs, rules, rules.convention
        self.convention = call.Convention(self.function, OUTPUT)
        self.roomy = call.Roomy(rules.digits, RECURSION_LIMIT)
        self.watch, self.probes, self.pid = Watch(), Probes(), os.getpid()
        self.clean_exit, self.is_unbuffered = True, False
        self.stdout: Any = io.StringIO()
        self.namespace: dict[str, Any] = {}

    def serve(self, request: Any) -> None:
        while request[0] != "retire":
            with without(self.rules.missing_modules if request[0] == "sift" else []):
                getattr(self, request[0])(*request[1:])
            send(None)
            request = receive()

    def sift(
        self, sources: list[str], order: list[int], grace: float, factor: float, seconds: float
    ) -> None:
        """Reply for each source with the first of these inputs that it gets wrong."""
        until = now() + seconds
        for source in sources:
            CURRENT[0] = BROKEN
            self.watch.start(grace + len(source) * 1e-5)
            runner = self.guarded(self.prepared, source, {})
            fault = BROKEN if runner is FAILED else self.first_fault(runner, order, grace, factor)
            self.watch.stop()
            send(fault)
            if now() > until:
                return

    def first_fault(self, runner: Any, order: list[int], grace: float, factor: float) -> int:
        watch = self.watch
        for number in order:
            given, accepted, seconds = self.inputs[number]
            CURRENT[0] = number
            watch.allowed += seconds * factor
            watch.for_input, watch.input_started = grace + seconds * factor, -1
            if seconds > TICK / factor:
                watch.extend(0)
            output = self.guarded(runner, given)
            if output is FAILED:
                return number
            # Bytes among the accepted were printed, and no function may return them.
            if type(output) is not bytes and self.guarded(accepted.__contains__, output) is True:
                continue
            output = self.guarded(self.comparable, output)
            if output is FAILED or not (output in accepted or self.is_allowed(number, output)):
                return number
        return PASSED

    def comparable(self, output: Any) -> Any:
        if not self.function:
            return output
        if isinstance(output, call.Printed):
            return output.written
        with self.roomy:
            return DECODER.decode(self.convention.encode(output))

    def is_allowed(self, number: int, output: Any) -> bool:
        """Ask the judge, where more than one output may be right."""
        if not self.rules.asks:
            return False
        self.watch.stop()
        send((number, output))
        allowed, for_any_source = receive()
        if allowed and for_any_source:
            self.inputs[number][1].append(output)
        self.watch.start(self.watch.allowed - self.watch.used())
        return bool(allowed)

    def run(self, source: str, inputs: list[bytes], limit: float, total: float) -> None:
        """Reply for each input with how the run ended, its output, its time and its probes."""
        until = now() + total
        self.watch.start(limit + 1)  # imports are paid for once
        runner = self.guarded(self.prepared, source, self.probes.names)
        for given in inputs:
            self.watch.start(limit)
            output = FAILED if runner is FAILED else self.guarded(runner, given)
            seconds = self.watch.used()
            output = FAILED if output is FAILED else self.guarded(self.comparable, output)
            self.watch.stop()
            ending = "answered" if self.clean_exit else "ended in error"
            if output is FAILED:
                ending, output = "slow" if self.watch.overdue else "failed", None
            send((ending, output, seconds, self.probes.seen))
            self.probes.seen.clear()
            if now() > until:
                return

    def observe(self, source: str, parts: list[list[int]], order: list[int], total: float) -> None:
        """Reply once, with what a watched program's expressions held on these inputs."""
        until, watcher = now() + total, observer.Observer(parts)
        self.watch.start(1)
        runner = self.guarded(self.prepared, source, watcher.names)
        for number in order if runner is not FAILED else ():
            watcher.next_input()
            self.watch.start(total / 3)
            self.guarded(runner, self.inputs[number][0])
            if now() > until:
                break
        self.watch.stop()
        send(watcher.notes())

    def guarded(self, action: Callable[..., Any], *arguments: Any) -> Any:
        try:
            try:
                self.watch.running = True
                result = action(*arguments)
            finally:
                self.watch.running = False
        except BaseException:
            return FAILED
        return FAILED if self.watch.overdue else result

    def prepared(self, source: str, extras: dict[str, Any]) -> Callable[[bytes], Any]:
        sys.setrecursionlimit(RECURSION_LIMIT)
        if not self.function:
            program = compiled(source, with_warnings=self.rules.reads_stderr)
            # Buffering is quicker, and shows only in a program with a second way to write.
            self.is_unbuffered = self.rules.is_piped and any(map(source.__contains__, WRITERS))
            return lambda given: self.program_output(program, extras, *marshal.loads(given))
        function = self.convention.load("entry.py", source, extras)
        return lambda given: function(*marshal.loads(given))

    def program_output(
        self, program: tuple[CodeType, str], extras: dict[str, Any], stdin: bytes, args: list[str]
    ) -> str:
        code, complaints = program
        self.flush()  # the last run may have been stopped before it could
        self.stdout = self.reset_streams(stdin)
        sys.argv = ["-" if self.rules.is_piped else "entry.py", *args]
        self.namespace = {"__name__": "__main__", **extras}
        self.clean_exit = False
        try:
            exec(code, self.namespace)
            self.clean_exit = True
        except SystemExit as exit:
            self.clean_exit = not exit.code
            if not isinstance(exit.code, int | None):
                complaints += f"{exit.code}\n"
        except MemoryError:
            raise
        except Exception:  # an entry may end in an error
            complaints += "Traceback\n"
        finally:
            if os.getpid() != self.pid:
                os._exit(0)
            self.flush()
        output = text_in(OUTPUT)
        return text_in(ERRORS) + complaints if self.rules.reads_stderr and not output else output

    def flush(self) -> None:
        with contextlib.suppress(OSError, ValueError):
            self.stdout.close()
            sys.stderr.flush()
        self.namespace.clear()  # files that the program left open are flushed as they go

    def reset_streams(self, stdin: bytes) -> Any:
        """Real descriptors, since entries use `open(0)` and `os.write`, and close them too."""
        os.ftruncate(INPUT, os.pwrite(INPUT, stdin, 0))
        os.lseek(INPUT, 0, os.SEEK_SET)
        os.ftruncate(OUTPUT, os.lseek(OUTPUT, 0, os.SEEK_SET))
        os.dup2(INPUT, 0)
        os.dup2(OUTPUT, 1)
        text: dict[str, Any] = {"errors": "surrogateescape", "newline": "\n", "closefd": False}
        sys.stdin = open(0, buffering=8192, **text)  # noqa: SIM115
        if self.rules.reads_stderr:
            os.ftruncate(ERRORS, 0)
            os.dup2(ERRORS, 2)
        if self.is_unbuffered:
            raw = io.FileIO(1, "w", text.pop("closefd"))
            sys.stdout = io.TextIOWrapper(raw, write_through=True, **text)
        else:
            sys.stdout = open(1, "w", 1 if self.rules.is_terminal else 8192, **text)  # noqa: SIM115
        return sys.stdout


def supervise(rules: Rules) -> None:
    warnings.simplefilter("ignore")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    inputs: list[list[Any]] = []
    while True:
        request = receive()
        if request[0] == "load":
            inputs += request[1]
        elif request[0] == "import":
            for module in request[1]:
                with contextlib.suppress(Exception):
                    __import__(module)
        elif request[0] != "retire":
            gc.freeze()  # or a collection would walk every input on a candidate's time
            if not (worker := os.fork()):
                # No candidate may so much as try to reach outside.
                sys.modules["sitecustomize"].GUARD.leash(allowed=set(), is_confined=False)
                Worker(inputs, rules).serve(request)
                os._exit(7)
            if os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1]) != 7:
                send({"died": CURRENT[0]})


if __name__ == "__main__":
    sys.path.pop(0)
    supervise(Rules(**json.loads(sys.argv[1])))
