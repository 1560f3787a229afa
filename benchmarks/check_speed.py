"""`golf check --entry` on trivial cases, against a serial loop of bare interpreters."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from timing import GOLF, bare_python, measure, write

SOLUTION = "print(int(input())*2)"
CHECK = [*GOLF, "check", "--entry", "golf/double.py"]
START_UP_RUNS, RACES = 21, 5


def make_repository(root: Path, cases: int) -> Path:
    for folder in ("golf", "reference"):
        write(root / folder / "double.py", SOLUTION)
    write(root / "cases/double/challenge.toml", 'title = "Double"\n')
    for number in range(cases):
        write(root / f"cases/double/{number}.in", f"{number}\n")
        write(root / f"cases/double/{number}.out", f"{number * 2}\n")
    return root


def serial_loop(python: str, root: Path) -> float:
    start = time.perf_counter()
    for path in root.glob("cases/double/*.in"):
        with path.open("rb") as stdin:
            output = subprocess.check_output([python, "golf/double.py"], stdin=stdin, cwd=root)
        assert output == path.with_suffix(".out").read_bytes()
    return time.perf_counter() - start


def report_start_up(python: str, root: Path) -> None:
    pairs = [
        (measure([python, "-c", ""], root).seconds, measure(CHECK, root).seconds)
        for _ in range(START_UP_RUNS)
    ]
    bare, check = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"one case: {check * 1000:.0f} ms, {check / bare:.1f} bare starts of {bare * 1000:.1f} ms"
    )


def report_race(python: str, root: Path) -> None:
    ratios = sorted(serial_loop(python, root) / measure(CHECK, root).seconds for _ in range(RACES))
    median = statistics.median(ratios)
    print(f"    {median:.2f} times as fast as the loop ({ratios[0]:.2f} to {ratios[-1]:.2f})")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        python = bare_python(folder / "venv")
        report_start_up(python, make_repository(folder / "one", 1))
        for cases in (1000, 3000, 10_000):
            root = make_repository(folder / str(cases), cases)
            cost = measure(CHECK, root)
            print(f"{cases:,} cases: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB")
            if cases == 1000:
                report_race(python, root)


if __name__ == "__main__":
    main()
