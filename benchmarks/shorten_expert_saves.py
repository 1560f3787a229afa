"""How often `golf shorten` saves as much as a medal team did by hand, on the entry before.

SAVES has a row for each: repository, task, before, bytes_before, after, bytes_after, where
`before` is a git blob in one of the CLONES. TASKS is a folder of the contest's task files.
"""

import argparse
import csv
import re
import shutil
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from timing import GOLF, write


def blob(clones: list[Path], name: str) -> bytes:
    for clone in clones:
        done = subprocess.run(["git", "-C", clone, "cat-file", "blob", name], capture_output=True)
        if not done.returncode:
            return done.stdout.strip()
    raise SystemExit(f"no clone has the blob {name}")


def shortened(source: bytes, task: Path, seconds: float) -> tuple[bytes, str]:
    """The entry after the real command, and how many candidates that tried."""
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder)
        write(course / "golf.toml", 'venue = "google-2025"\n')
        (cases := course / "cases" / task.stem).mkdir(parents=True)
        shutil.copy(task, cases)
        write(entry := course / "golf" / f"{task.stem}.py", "")
        entry.write_bytes(source)
        command = [*GOLF, "shorten", task.stem, "--time", str(seconds), "--seed", "1", "--write"]
        report = subprocess.run(command, cwd=course, stdout=subprocess.PIPE, text=True).stdout
        return entry.read_bytes(), [*re.findall(r"([\d,]+) candidate", report), report][0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("saves", type=Path)
    parser.add_argument("tasks", type=Path)
    parser.add_argument("clones", type=Path, nargs="+")
    parser.add_argument("--time", type=float, default=10, help="seconds for each search")
    parser.add_argument("--rows", type=int, nargs="+", help="take only these, counting from 0")
    options = parser.parse_args()
    rows = [*csv.DictReader(options.saves.read_text().splitlines(), delimiter="\t")]
    matched, tried, saved = Counter[str](), Counter[str](), Counter[str]()
    for number in options.rows or range(len(rows)):
        row, started = rows[number], time.monotonic()
        before, team = blob(options.clones, row["before"]), row["repository"]
        after, count = shortened(before, options.tasks / f"{row['task']}.json", options.time)
        is_matched = len(after) <= int(row["bytes_after"])
        tried[team] += 1
        matched[team] += is_matched
        saved[team] += len(before) - len(after)
        print(
            f"{number:2} {row['task']} {len(before):3} to {len(after):3},"
            f" theirs {row['bytes_after']:>3} {'matched' * is_matched:7}"
            f" {time.monotonic() - started:5.1f} s, {count} candidates",
            flush=True,
        )
    for team in tried:
        print(f"{team}: {matched[team]} of {tried[team]} matched, {saved[team]} bytes saved")


if __name__ == "__main__":
    main()
