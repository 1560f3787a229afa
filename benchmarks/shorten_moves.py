"""What each move of `golf shorten` is worth: the bytes that are lost when it is left out.

Each challenge of the COURSES is shortened once, on one core. A move that lay on the way to no
result is worth nothing there. Each other is left out in turn, on some of the challenges where it
did. Those runs, and the whole ones beside them, have a second seed, or the luck that picked a
challenge would count as the move's gain. Use entries that the moves were not written for.
`--rules` lists the rules that were used.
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
    seed: int = 1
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
    entry = challenge.shortest_entry()
    request = Request(challenge, entry, challenge.measure(), job.seed, material)
    result = shorten(request, Budget.timed(seconds))
    steps = result.shorter.version.lineage()[1:] if result.shorter else []
    return len((result.shorter or result.start).source), [(e.step, e.rule) for e in steps]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("courses", type=Path, nargs="+")
    parser.add_argument("--time", type=float, default=5, help="seconds for each search")
    parser.add_argument("--most", type=int, default=12, help="challenges for each move")
    parser.add_argument("--only", nargs="+", metavar="MOVE", help="leave out only these")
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
        users = {move: users[move] for move in options.only or users}
        trials = [
            job._replace(seed=2, without=move)
            for move, used_in in users.items()
            for job in random.Random(move).sample(used_in, min(len(used_in), options.most))
        ]
        runs = sorted({*trials, *(trial._replace(without="") for trial in trials)})
        sizes = {run: size for run, (size, _) in zip(runs, pool.map(work, runs), strict=True)}
    lost = defaultdict(list)
    for trial in trials:
        lost[trial.without].append(sizes[trial] - sizes[trial._replace(without="")])
    print(f"{len(jobs)} challenges, {sum(size for size, _ in results.values()):,} bytes in all")
    print("used in  without it: longer, shorter, bytes lost")
    for move, used_in in sorted(users.items(), key=lambda item: -len(item[1])):
        longer, shorter = (sum(sign * each > 0 for each in lost[move]) for sign in (1, -1))
        print(f"{len(used_in):7} {longer:4} {shorter:4} {sum(lost[move]):6}  {move} {lost[move]}")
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
