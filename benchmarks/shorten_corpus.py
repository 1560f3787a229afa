"""`golf shorten` on a corpus of functions, with each result checked again on other inputs.

A line of the corpus is {"name", "function", "source", "cases", "peers": {"best", ...}}.
Exits 1 if any result differs from its source.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from golfkit.course.challenge import Challenge
from golfkit.formats.case import Case, Input
from golfkit.inputs.infer import sampler
from golfkit.judging.judge import answers, judge
from shorten_inputs import varied
from timing import GOLF, write

REFERENCE_SECONDS = 0.1  # an input that takes the source longer is left out


def lay_out(root: Path, task: dict[str, Any]) -> Challenge:
    challenge = Challenge(root, task["name"])
    write(challenge.path("reference"), task["source"])
    write(challenge.folder / "challenge.toml", f'function = "{task["function"]}"\n')
    write(challenge.folder / "all.jsonl", "".join(f"{json.dumps(c)}\n" for c in task["cases"]))
    return challenge


def shorten(challenge: Challenge, seconds: float, *options: str) -> tuple[bytes, float]:
    """The result of the real command, and the time that it took."""
    command = [*GOLF, "shorten", challenge.name, "--time", str(seconds), "--write", *options]
    started = time.monotonic()
    subprocess.run(command, cwd=challenge.root, check=True, stdout=subprocess.DEVNULL)
    written = (
        challenge.path("entry") if challenge.path("entry").exists() else challenge.path("reference")
    )
    return written.read_bytes(), time.monotonic() - started


def fresh_inputs(challenge: Challenge) -> Iterator[Input]:
    """By turns from the search's kind of sampler, and from one that shares no code with it."""
    cases, source = challenge.cases(), random.Random()
    inferred = sampler(cases, challenge.source("reference"), wide=True)
    while True:
        yield inferred(source)
        yield Input(args=tuple(varied([case.input.args for case in cases], source)))


def recheck(challenge: Challenge, result: bytes, seconds: float) -> tuple[int, list[Case]]:
    """How many distinct inputs the source answered, and those on which the result differs."""
    inputs, seen, cases = fresh_inputs(challenge), set[str](), challenge.cases()
    until, count = time.monotonic() + seconds, 20
    while (started := time.monotonic()) < until:
        batch = {(given := next(inputs)).key(): given for _ in range(count)}
        new = [given for key, given in batch.items() if key not in seen]
        seen.update(batch)
        found = answers(challenge, new, time_limit=REFERENCE_SECONDS)
        cases += [each for each in found if isinstance(each, Case)]
        count = min(count * 2, 4000) if time.monotonic() - started < 0.3 else count
    verdicts = judge(challenge, result, cases, seeds=[random.randrange(100, 10**6)])
    return len(cases), [verdict.case for verdict in verdicts if not verdict.passed]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("only", nargs="*", help="take the tasks whose names hold one of these")
    parser.add_argument("--time", type=float, default=10, help="seconds for each search")
    parser.add_argument("--recheck", type=float, default=2, help="seconds for each second check")
    parser.add_argument("--show", action="store_true", help="print each result")
    options = parser.parse_intermixed_args()
    tasks = [json.loads(line) for line in options.corpus.read_text(encoding="utf-8").splitlines()]
    tasks = [task for task in tasks if any(word in task["name"] for word in options.only or [""])]
    if not tasks:
        parser.error("no task has such a name")
    total, peers, wrong, times = 0, 0, 0, []
    print(f"{'task':20} {'peers':>6} {'golf':>6} {'seconds':>8} {'rechecked':>10}")
    with tempfile.TemporaryDirectory() as folder:
        for task in tasks:
            challenge = lay_out(Path(folder), task)
            result, seconds = shorten(challenge, options.time)
            checked, differing = recheck(challenge, result, options.recheck)
            best = task["peers"]["best"]
            verdict = f"  DIFFERS on {differing[0].input.args!r:.200}" if differing else ""
            print(
                f"{task['name']:20} {best:6} {len(result):6} {seconds:8.1f} {checked:10,}{verdict}"
            )
            print(f"    {result.decode('latin-1')!r}\n" * options.show, end="", flush=True)
            total, peers, wrong = total + len(result), peers + best, wrong + bool(differing)
            times.append(seconds)
    print(f"{total:,} bytes, {total / peers:.3f} of the best peers' {peers:,}; {wrong} differ")
    print(f"{sum(times) / len(times):.1f} s a task, {max(times):.1f} s at most")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
