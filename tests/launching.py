"""Commands in real processes, forked from one that has done the imports and nothing else.

Importing takes half the time of most commands. Tests of start-up, signals or terminals start
`support.GOLF` themselves.
"""

import atexit
import multiprocessing
import os
import random
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

COMMANDS = ("add", "check", "export", "fuzz", "import_", "new", "pack", "regen", "score", "shorten")
COMMANDS += ("count", "explain", "formula", "history", "play", "run", "try_")
LIBRARIES = ("hypothesis.strategies", "pytest", "rich.table", "launching", "xdist.plugin")
PARTS = (
    "inputs.fuzz",
    "report.shortening",
    "shorten.shortening",
    "explaining.values",
    "plugin.items",
)

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(
    [*LIBRARIES, *(f"golfkit.cli.{e}" for e in COMMANDS), *(f"golfkit.{e}" for e in PARTS)]
)


def launch(words, cwd, stdin, environment, timeout):
    """As `subprocess.run` would run `python -m WORDS`."""
    words = [*map(str, words)]
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("in", "out", "err")]
        streams[0].write_bytes(stdin.encode(errors="backslashreplace"))
        child = _context.Process(target=_become, args=(words, cwd, streams, environment))
        child.start()
        child.join(timeout)
        child.kill()
        printed = (each.read_text("utf-8", "backslashreplace") for each in streams[1:])
        return subprocess.CompletedProcess(words, child.exitcode, *printed)


def _become(words, cwd, streams, environment):
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND), number)
    sys.stdin = sys.__stdin__ = os.fdopen(0, closefd=False)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv, tempfile.tempdir = words, None
    sys.path[:] = [str(cwd), *(each for each in sys.path if Path(each) != Path(__file__).parent)]
    random.seed()
    try:
        runpy.run_module(words[0], run_name="__main__", alter_sys=True)
    finally:
        atexit._run_exitfuncs()  # which a forked child would skip
