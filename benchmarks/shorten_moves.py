"""What each move of `golf shorten` is worth: the bytes that are lost when it is left out.

Each challenge of the COURSES is shortened once, on one core. A move that lay on the way to no
result is worth nothing there. Each other is left out in turn, on some of the challenges where it
did. Use entries that the moves were not written for. `--rules` lists the rules that were used.
"""

import argparse
import gc
import multiprocessing
import os
import random
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple


class Job(NamedTuple):
    course: Path
    name: str
    without: str = ""


def take_a_core(cores: "multiprocessing.Queue[int]") -> None:
    """Before golfkit is imported, as that counts the cores."""
    os.sched_setaffinity(0, [cores.get()])
    gc.set_threshold(50_000)


def shortened(seconds: float, job: Job) -> tuple[int, list[tuple[str, str]]]:
    """The size of the result, and the move and rule of each step to it."""
    from golfkit.budget import Budget
    from golfkit.course.challenge import Challenge
    from golfkit.shorten.material import Material
    from golfkit.shorten.shortening import Request, shorten

    challenge, material = Challenge(job.course, job.name), Material(without=[job.without])
    request = Request(challenge, challenge.shortest_entry(), challenge.measure(), 1, material)
    result = shorten(request, Budget.timed(seconds))
    steps = result.shorter.version.lineage()[1:] if result.shorter else []
    return len((result.shorter or result.start).source), [(e.step, e.rule) for e in steps]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("courses", type=Path, nargs="+")
    parser.add_argument("--time", type=float, default=5, help="seconds for each search")
    parser.add_argument("--most", type=int, default=4, help="challenges on which to leave one out")
    parser.add_argument("--rules", action="store_true")
    options = parser.parse_args()
    jobs = [Job(c, e.name) for c in options.courses for e in sorted((c / "cases").iterdir())]
    context = multiprocessing.get_context("spawn")
    cores, numbers = context.Queue(), os.sched_getaffinity(0)
    for number in numbers:
        cores.put(number)
    work = partial(shortened, options.time)
    with ProcessPoolExecutor(len(numbers), context, take_a_core, (cores,)) as pool:
        results = dict(zip(jobs, pool.map(work, jobs), strict=True))
        users = users_of(results)
        trials = [
            job._replace(without=move)
            for move, used_in in users.items()
            for job in random.Random(0).sample(used_in, min(len(used_in), options.most))
        ]
        lost = defaultdict(list)
        for trial, (size, _) in zip(trials, pool.map(work, trials), strict=True):
            lost[trial.without].append(size - results[trial._replace(without="")][0])
    print(f"{len(jobs)} challenges, {sum(size for size, _ in results.values()):,} bytes in all")
    print("used in  bytes lost without it, on each that was tried")
    for move, used_in in sorted(users.items(), key=lambda item: -len(item[1])):
        print(f"{len(used_in):7}  {sum(lost[move]):4} {lost[move]!s:24} {move}")
    rules = Counter(step for _, steps in results.values() for step in {*steps} if step[1])
    for (move, rule), count in rules.most_common() if options.rules else ():
        print(f"{count:7}  {move}: {rule!r}")


def users_of(results: dict[Job, tuple[int, list[tuple[str, str]]]]) -> dict[str, list[Job]]:
    """For each move, the jobs whose result came by way of it."""
    from golfkit.shorten.rewrites.catalogue import catalogue
    from golfkit.shorten.schedule.ways import POLISH, WALK, WALK_STEP

    steps = {name: name for name in catalogue()} | {WALK: WALK_STEP}
    users = {
        move: [job for job, (_, way) in results.items() if step in dict(way)]
        for move, step in steps.items()
    }
    return users | {POLISH: [*results]}


if __name__ == "__main__":
    main()
