"""The commands that a golfer repeats, on a copy of this repository with an empty store."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import GOLF, measure

ROOT = Path(__file__).parent.parent
FUZZED = ("life", "mirrored_room", "flood_fill")


def edit(root: Path) -> None:
    with (root / "golf/life.py").open("ab") as entry:
        entry.write(b"#")


def fuzzed(root: Path, name: str, *options: str) -> str:
    command = [*GOLF, "fuzz", name, "--time", "10", *options]
    report = subprocess.check_output(command, cwd=root, text=True)
    return str(re.findall(r"([\d,]+) inputs", report)[0])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root, os.environ["XDG_CACHE_HOME"] = Path(folder, "course"), folder
        for part in ("cases", "golf", "reference"):
            shutil.copytree(ROOT / part, root / part)
        pytest = [sys.executable, "-m", "pytest", "golf/life.py"]
        first = measure([*GOLF, "score"], root).seconds
        measure(pytest, root)
        edit(root)
        again = measure([*GOLF, "score"], root).seconds
        print(f"score: {first:.1f} s, then {again:.1f} s after an edit: {first / again:.1f} times")
        check = measure([*GOLF, "check", "life", "--entry", "golf/life.py"], root).seconds
        tests = measure(pytest, root).seconds
        print(f"pytest: {tests:.1f} s, {tests / check:.1f} times check's {check:.1f} s")
        for name in FUZZED:
            new, repeated = (fuzzed(root, name, "--seed", "1") for _ in range(2))
            print(f"fuzz {name}: {new} inputs in 10 s, and {repeated} when the seed is repeated")


if __name__ == "__main__":
    main()
