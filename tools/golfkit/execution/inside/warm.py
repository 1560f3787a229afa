"""Runs thousands of candidate programs in one interpreter, to sift them. It accepts nothing.

Usage: warm.py RULES, a JSON object with the fields of `RunRules`
Requests and replies are marshalled over the socket that is standard input. A supervisor holds the
inputs and forks a worker to run code, so a candidate that ends its process costs only a fork.
"""

import contextlib
import gc
import json
import marshal
import mmap
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import nearness  # type: ignore[import-not-found]
import observer  # type: ignore[import-not-found]
from allowance import FAILED, Timer, now  # type: ignore[import-not-found]
from running import RECURSION_LIMIT, SIFTING, Runner, RunRules  # type: ignore[import-not-found]

PASSED, BROKEN = -1, -2  # any other fault is the number of the input that refuted a candidate
CRASH = 9.0  # the error of a candidate that gave no output to compare
MOST_SOURCES = 1000  # in one request
SPARE_FRAMES = 20  # an input that needs nearly all the stack would fail wherever it is called from
LONGEST_ERROR, SECONDS_TO_LOAD = 300, 0.2
DOUBT = 2  # so many unseen inputs count as right, when a candidate is dropped early

CHANNEL = os.dup(0)
# Shared with the supervisor, for when a worker dies: how many sources are done, the input in hand,
# and then a fault and an error for each source.
BOARD = memoryview(mmap.mmap(-1, 16 * (1 + MOST_SOURCES))).cast("d")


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


@contextlib.contextmanager
def without(modules: list[str]) -> Iterator[None]:
    loaded = {name: sys.modules[name] for name in modules if name in sys.modules}
    sys.modules.update(dict.fromkeys(modules))  # type: ignore[arg-type]
    yield
    for name in modules:
        sys.modules.pop(name, None)
    sys.modules.update(loaded)


class Known:
    """An input, and what a candidate must do with it."""

    def __init__(
        self, given: bytes, accepted: list[Any], seconds: float, left: bytes | None, depth: int
    ) -> None:
        self.given, self.accepted, self.seconds = given, accepted, seconds
        self.left = left  # the arguments as a call may leave them, if changed; None for any way
        self.depth = depth or RECURSION_LIMIT
        self.target: Any = None


class Worker:
    def __init__(self, inputs: list[Known], rules: RunRules) -> None:
        self.inputs, self.rules = inputs, rules
        self.runner, self.timer, self.probes = Runner(rules), Timer(), observer.Probes()

    def serve(self, request: Any) -> None:
        while request[0] != "retire":
            is_sifting = request[0] == "sift"
            BOARD[0] = 0
            with without(self.rules.missing_modules if is_sifting else []):
                getattr(self, request[0])(*request[1:])
            send({"scores": scores(), "died": False})
            request = receive()

    def sift(
        self, sources: list[tuple[str, float]], order: list[int], terms: Any, seconds: float
    ) -> None:
        """Score each source: the first input that it gets wrong, and how wrong it is overall.

        Each comes with the error past which no more need be known of it.
        """
        until, timer = now() + seconds, self.timer
        for done, (source, allowance) in enumerate(sources, 1):
            BOARD[1] = BROKEN
            timer.start(terms["grace"] + len(source) * 1e-5)
            run = timer.guarded(self.runner.prepared, source, SIFTING)
            score = (BROKEN, CRASH) if run is FAILED else self.score(run, order, allowance, terms)
            timer.stop()
            BOARD[2 * done], BOARD[2 * done + 1] = score
            BOARD[0] = done
            if now() > until:
                return

    def score(
        self, run: Callable[..., Any], order: list[int], allowance: float, terms: Any
    ) -> tuple[int, float]:
        fault, total, panel = PASSED, 0.0, min(terms["panel"], len(order))
        state = terms["keeps_no_state"] and self.runner.state()
        for seen, number in enumerate(order, 1):
            BOARD[1] = number
            known = self.inputs[number]
            self.timer.allow(known.seconds * terms["slowdown"], terms["grace"])
            error = self.timer.guarded(self.error, run, number, known)
            sys.setrecursionlimit(RECURSION_LIMIT)
            if error is FAILED:
                return number, CRASH
            if error and fault == PASSED:
                fault = number
            total += error
            if total and (seen >= panel or total > allowance * min(seen + DOUBT, panel)):
                return fault, total / min(seen, panel)
        if state and state != self.runner.state():
            return BROKEN, CRASH
        return fault, 0

    def error(self, run: Callable[..., Any], number: int, known: Known) -> float:
        """From 0 for a right output to 1 for one that is nothing like it."""
        arguments, accepted = marshal.loads(known.given), known.accepted
        if known.depth < RECURSION_LIMIT:
            sys.setrecursionlimit(known.depth)
        output = run(*arguments)
        if known.left is not None and marshal.dumps(arguments, 2) not in (known.given, known.left):
            return 1
        # Bytes among the accepted were printed, and no function may return them.
        if type(output) is not bytes and output in accepted:
            return 0
        known.target = known.target or nearness.Target(accepted, marshal.loads(known.given))
        error: float = known.target.error(output)
        if known.target.is_surely_missed and (self.rules.by_words or not self.rules.asks):
            return error
        output = self.runner.comparable(output)
        return 0 if output in accepted or self.is_allowed(number, output) else error

    def is_allowed(self, number: int, output: Any) -> bool:
        """Ask the judge, where more than one output may be right."""
        if not self.rules.asks:
            return False
        self.timer.running = False
        self.timer.stop()
        send((int(BOARD[0]), number, output))
        allowed, for_any_source = receive()
        if allowed and for_any_source:
            self.inputs[number].accepted.append(output)
        self.timer.start(self.timer.allowed - self.timer.used())
        return bool(allowed)

    def run(self, source: str, inputs: list[bytes], limits: Any, total: float) -> None:
        """Reply for each input with the fields of the harness's `Result`."""
        until, timer, (limit, most_steps, depth) = now() + total, self.timer, limits
        timer.start(limit + SECONDS_TO_LOAD)
        run = timer.guarded(self.runner.prepared, source, self.probes.names)
        is_late = timer.overdue
        for given in inputs:
            timer.start(limit)
            steps = most_steps and timer.steps_of(most_steps, run, *marshal.loads(given))
            arguments, started = marshal.loads(given), timer.used()
            sys.setrecursionlimit(depth or RECURSION_LIMIT - SPARE_FRAMES)
            output = FAILED if timer.overdue or run is FAILED else timer.guarded(run, *arguments)
            sys.setrecursionlimit(RECURSION_LIMIT)
            output = FAILED if output is FAILED else timer.guarded(self.runner.comparable, output)
            left = timer.guarded(marshal.dumps, arguments, 2)
            seconds = timer.used() - started  # with the comparing, as a candidate is timed
            timer.stop()
            ending = "answered" if self.runner.clean_exit else "ended in error"
            error = timer.error if output is FAILED else self.runner.error
            if output is FAILED:
                ending, output = "slow" if timer.overdue or is_late else "failed", None
            left = None if left is FAILED else b"" if left == given else left
            send((ending, output, seconds, steps, left, self.probes.take(), described(error)))
            if now() > until:
                return

    def observe(self, source: str, parts: list[list[int]], order: list[int], limit: float) -> None:
        """Reply once, with what a watched program's expressions held on these inputs."""
        watcher = observer.Observer(parts)
        self.timer.start(limit)
        run = self.timer.guarded(self.runner.prepared, source, watcher.names)
        for number in order:
            if watcher.next_input():
                self.timer.guarded(run, *marshal.loads(self.inputs[number].given))
        self.timer.stop()
        send(watcher.scenes())


def described(error: BaseException | None) -> str:
    with contextlib.suppress(Exception):  # a class of the program's own may not say
        return f"{type(error).__name__}: {error}"[:LONGEST_ERROR] if error else ""
    return type(error).__name__


def scores() -> list[float]:
    return BOARD[2 : 2 + 2 * int(BOARD[0])].tolist()  # type: ignore[return-value]


def supervise(rules: RunRules) -> None:
    warnings.simplefilter("ignore")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    inputs: list[Known] = []
    while True:
        request = receive()
        if request[0] == "load":
            inputs += [Known(*row) for row in request[1]]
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
                send({"scores": [*scores(), BOARD[1], CRASH], "died": True})


if __name__ == "__main__":
    sys.path.pop(0)
    supervise(RunRules(**json.loads(sys.argv[1])))
