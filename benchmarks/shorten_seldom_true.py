"""`golf shorten` on references whose answer is seldom true. Exits 1 if any result is wrong."""

import argparse
import marshal
import sys
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from seldom_true import TASKS, Task
from shorten_corpus import lay_out, shorten


def defined(source: str | bytes) -> Callable[..., Any]:
    namespace: dict[str, Any] = {}
    with warnings.catch_warnings(action="ignore"):
        exec(source, namespace)
    function: Callable[..., Any] = namespace["p"]
    return function


def first_difference(task: Task, result: bytes) -> tuple[Any, ...] | None:
    reference, shortened = defined(task.source), defined(result)
    for args in task.check():
        try:
            if shortened(*marshal.loads(marshal.dumps(args, 2))) != reference(*args):
                return args
        except Exception:
            return args
    return None


def shortened(name: str, seconds: float, seed: int) -> bytes:
    task = TASKS[name]
    cases = [{"args": args, "output": defined(task.source)(*args)} for args in task.cases]
    with tempfile.TemporaryDirectory() as folder:
        record = {"name": name, "function": "p", "source": task.source, "cases": cases}
        return shorten(lay_out(Path(folder), record), seconds, "--seed", str(seed))[0]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[*TASKS])
    parser.add_argument("--time", type=float, default=10, help="seconds for each search")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    options = parser.parse_args()
    wrong = before = after = 0
    for name in options.names:
        for seed in options.seeds:
            result = shortened(name, options.time, seed)
            difference = first_difference(TASKS[name], result)
            verdict = "right" if difference is None else f"WRONG on {difference}"
            print(f"{name:20} seed {seed} {len(result):4} {verdict}  {result!r}", flush=True)
            wrong += difference is not None
            before, after = before + len(TASKS[name].source), after + len(result)
    runs = len(options.names) * len(options.seeds)
    print(f"{wrong} of {runs} wrong; {after / before:.2f} of the references' size")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
