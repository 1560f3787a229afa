"""What `golf shorten` takes off a team's entries in the 2025 Google contest, unattended.

ENTRIES is a folder of taskNNN.py, and TASKS one of the contest's task files. Each core works
through its own part of the tasks. `--best` is a JSON object of the shortest known sizes.
"""

import argparse
import json
import os
import queue
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from timing import GOLF, write

BYTES_A_SECOND = 18  # a longer entry has more to try
NEAR = 1.03


def lay_out(course: Path, entries: Path, tasks: Path) -> None:
    write(course / "golf.toml", 'venue = "google-2025"\n')
    shutil.copytree(entries, course / "golf")
    for task in tasks.glob("task*.json"):
        (course / "cases" / task.stem).mkdir(parents=True)
        (course / "cases" / task.stem / task.name).symlink_to(task.absolute())


def shortened(course: Path, cores: "queue.Queue[int]", seconds: float | None, name: str) -> int:
    """The size that the real command reaches on one core."""
    size, core = (course / "golf" / f"{name}.py").stat().st_size, cores.get()
    command = [*GOLF, "shorten", name, "--seed", "1", "--json"]
    command += ["--time", str(seconds or size / BYTES_A_SECOND)]
    done = subprocess.run(["taskset", "-c", str(core), *command], cwd=course, capture_output=True)
    cores.put(core)
    after: int = size if done.returncode else json.loads(done.stdout)[0]["after"]
    print(name, size, after, done.stderr.decode()[-200:] * bool(done.returncode), flush=True)
    return after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entries", type=Path)
    parser.add_argument("tasks", type=Path)
    parser.add_argument("--time", type=float, help="seconds for each; by default, by its size")
    parser.add_argument("--only", type=int, nargs="+", help="the numbers of the tasks to take")
    parser.add_argument("--best", type=Path, help="take only the entries within 3%% of these")
    options = parser.parse_args()
    sizes = {each.stem: each.stat().st_size for each in sorted(options.entries.glob("task*.py"))}
    best = json.loads(options.best.read_text()) if options.best else sizes
    names = [name for name in sizes if sizes[name] <= NEAR * best[name]]
    names = [name for name in names if not options.only or int(name[4:]) in options.only]
    cores = queue.Queue[int]()
    for core in os.sched_getaffinity(0):
        cores.put(core)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(cores.qsize()) as pool:
        lay_out(Path(folder), options.entries, options.tasks)
        work = partial(shortened, Path(folder), cores, options.time)
        after = dict(zip(names, pool.map(work, names), strict=True))
    for label, remainders in (("odd", {1}), ("even", {0}), ("all", {0, 1})):
        some = [name for name in names if int(name[4:]) % 2 in remainders]
        totals = (sum(each[name] for name in some) for each in (sizes, after))
        shorter = sum(after[name] < best[name] for name in some)
        print("{} {}: {:,} to {:,} bytes, {} shorter".format(label, len(some), *totals, shorter))


if __name__ == "__main__":
    main()
