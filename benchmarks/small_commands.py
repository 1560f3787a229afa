"""How long `count`, `explain`, `run` and `try` take, beside a bare interpreter's start."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from timing import GOLF, bare_python, write

ROOT = Path(__file__).parent.parent
IDEAS = 2000


def seconds(
    command: Sequence[object], stdin: str = "", folder: Path = ROOT, runs: int = 5
) -> float:
    """The median."""
    found = []
    for _ in range(runs):
        start, words = time.perf_counter(), [*map(str, command)]
        subprocess.run(words, cwd=folder, input=stdin.encode(), capture_output=True, check=True)
        found.append(time.perf_counter() - start)
    return statistics.median(found)


def lines_of(sources: Sequence[str]) -> str:
    return "".join(json.dumps({"source": each}) + "\n" for each in sources)


def time_try(folder: Path, kind: str, wrong: str) -> None:
    subprocess.run([*GOLF, "new", kind, "--kind", kind], cwd=folder, capture_output=True)
    command = [*GOLF, "try", kind]
    idle = seconds(command, lines_of([wrong % 0]), folder, 3)
    many = seconds(command, lines_of([wrong % each for each in range(9, IDEAS)]), folder, 1)
    endless = seconds(command, lines_of([wrong % 0, "while 1:0"]), folder, 1)
    print(
        f"try, a {kind}: {IDEAS / many:,.0f} wrong ideas a second, with its start of {idle:.2f} s;"
    )
    print(f"  an endless loop adds {endless - idle:.2f} s")


def main() -> None:
    subprocess.run([sys.executable, "-m", "compileall", "-q", ROOT / "tools"], check=True)
    with tempfile.TemporaryDirectory() as name:
        bare = seconds([bare_python(Path(name, "venv")), "-c", "0"])
        lines = (f"a{number}=-~{number}%7*3 or[*'ab'][{number}%2]\n" for number in range(2500))
        write(large := Path(name, "large.py"), "".join(lines))
        jobs: dict[str, tuple[list[object], str]] = {
            "count, an entry": (["count", "golf/life.py"], ""),
            f"count, {large.stat().st_size:,} bytes": (["count", large], ""),
            "explain life": (["explain", "life"], ""),
            "explain keypad_robots": (["explain", "keypad_robots"], ""),
            "explain, a loose FizzBuzz": (
                ["explain", "-"],
                (ROOT / "golf/fizz_buzz.py").read_text(),
            ),
            f"explain, {large.stat().st_size:,} bytes": (["explain", large], ""),
            "run life": (["run", "life"], "1\n.....\n.ooo.\n.....\n.....\n"),
        }
        for label, (words, stdin) in jobs.items():
            taken = seconds([*GOLF, *words], stdin, runs=1 if large in words else 5)
            print(f"{label}: {taken:.2f} s, or {taken / bare:.0f} bare starts")
        (course := Path(name, "course")).mkdir()
        time_try(course, "program", "print(len(input())*%d)")
        time_try(course, "function", "p=lambda a:len(a)*%d")


if __name__ == "__main__":
    main()
