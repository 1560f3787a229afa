"""Runs a program or a function in the warm interpreter, as a fresh process would."""

import contextlib
import functools
import io
import json
import marshal
import os
import sys
import warnings
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import Any, NamedTuple

import call  # type: ignore[import-not-found]

WRITERS = ("write", "open", "close", "exit", "fork", "exec")
MOST_EXPRESSIONS, LONGEST_EXPRESSION = 2000, 5000
RECURSION_LIMIT = sys.getrecursionlimit()
INFINITIES = {"Infinity": float("inf"), "-Infinity": -float("inf")}
DECODER = json.JSONDecoder(parse_constant=INFINITIES.__getitem__)  # NaN is no answer

OUTPUT = os.dup(1)
INPUT = os.open("../input", os.O_RDWR | os.O_CREAT)
ERRORS = os.open("../errors", os.O_RDWR | os.O_CREAT | os.O_APPEND)
PLAIN = (bool, int, float, str, tuple, list, dict, set, bytearray)


class RunRules(NamedTuple):
    convention: str  # as in call.py; empty for a program
    is_terminal: bool
    asks: bool  # whether the judge may allow an output that we do not know
    by_words: bool  # whether a text with other words than the known one is surely wrong
    digits: int
    is_piped: bool  # as `python -u - ARGS`
    reads_stderr: bool  # where there is no other output
    missing_modules: list[str]  # for candidates; a reference has them


@functools.lru_cache(1)  # a reference comes again with each input
def compiled(source: str, *, with_warnings: bool) -> tuple[CodeType, str]:
    """The code, and what compiling it would put on standard error."""
    if not with_warnings:
        return compile(source, "entry.py", "exec", dont_inherit=True), ""
    with warnings.catch_warnings(record=True, action="always", category=SyntaxWarning) as caught:
        code = compile(source, "entry.py", "exec", dont_inherit=True)
    return code, "".join(f"SyntaxWarning: {each.message}\n" for each in caught)


@functools.lru_cache(MOST_EXPRESSIONS)
def expression(text: str) -> CodeType:
    return compile(text.lstrip(" \t"), "<string>", "eval", dont_inherit=True)


def remembering_eval(source: Any, *scopes: Any) -> Any:
    """Candidates mostly give `eval` the same texts, and compiling those is most of their time."""
    if not scopes:
        scopes = (frame := sys._getframe(1)).f_globals, frame.f_locals
    is_short = type(source) is str and len(source) < LONGEST_EXPRESSION
    return eval(expression(source) if is_short else source, *scopes)


SIFTING = {"eval": remembering_eval}  # among a candidate's globals


def text_in(file: int) -> str:
    return os.pread(file, os.lseek(file, 0, os.SEEK_END), 0).decode(errors="surrogateescape")


class Runner:
    def __init__(self, rules: RunRules) -> None:
        self.rules, self.pid = rules, os.getpid()
        self.convention = call.Convention(rules.convention, OUTPUT)
        self.roomy = call.Roomy(rules.digits, RECURSION_LIMIT)
        self.clean_exit, self.is_unbuffered = True, False
        self.error: BaseException | None = None  # in which the last program ended
        self.stdout: Any = io.StringIO()
        self.namespace: dict[str, Any] = {}
        library = sys.modules.keys() & sys.stdlib_module_names - {"sys"}
        self.modules = {name: vars(sys.modules[name]).copy() for name in library}
        self.last_source = ""

    def prepared(self, source: str, extras: dict[str, Any]) -> Callable[..., Any]:
        """What takes the parts of an input, and gives the output."""
        sys.setrecursionlimit(RECURSION_LIMIT)
        self.mend_modules()
        self.last_source = source
        if self.rules.convention:
            function: Callable[..., Any] = self.convention.load("entry.py", source, extras)
            return function
        program = compiled(source, with_warnings=self.rules.reads_stderr)
        # Buffering is quicker, and shows only in a program with a second way to write.
        self.is_unbuffered = self.rules.is_piped and any(map(source.__contains__, WRITERS))
        return functools.partial(self.program_output, program, extras)

    def mend_modules(self) -> None:
        """A candidate that assigns to `re.search` must not spoil it for the next."""
        for name in self.modules if "import" in self.last_source else ():
            if name in self.last_source and (module := sys.modules.get(name)):
                vars(module).update(self.modules[name])

    def comparable(self, output: Any) -> Any:
        """As the judge would get it."""
        if not self.rules.convention:
            return output
        if isinstance(output, call.Printed):
            return output.written
        with self.roomy:
            return DECODER.decode(self.convention.encode(output))

    def state(self) -> bytes:
        """What the function that was loaded last could keep from one call to the next."""
        values = [*vars(sys.modules["entry"]).items()] if self.rules.convention else []
        kept = [value for name, value in values if name != "__builtins__"]
        kept += [e for f in kept if type(f) is FunctionType for e in f.__defaults__ or ()]
        try:
            return marshal.dumps([each for each in kept if type(each) in PLAIN], 2)
        except ValueError:  # a list holds a function, or itself
            return b""

    def program_output(
        self, program: tuple[CodeType, str], extras: dict[str, Any], stdin: bytes, args: list[str]
    ) -> str:
        code, complaints = program
        self.flush()  # the last run may have been stopped before it could
        self.stdout = self.reset_streams(stdin)
        sys.argv = ["-" if self.rules.is_piped else "entry.py", *args]
        self.namespace = {"__name__": "__main__", **extras}
        self.clean_exit, self.error = False, None
        try:
            exec(code, self.namespace)
            self.clean_exit = True
        except SystemExit as exit:
            self.clean_exit = not exit.code
            if not isinstance(exit.code, int | None):
                complaints += f"{exit.code}\n"
        except MemoryError:
            raise
        except Exception as error:  # an entry may end in an error
            self.error = error.with_traceback(None)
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
