"""`golf check` on a course the size of a contest, against a plain script."""

import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

from timing import GOLF, bare_python, measure, write

CHALLENGES = 400
CASES = 255
SOLUTION = "p=lambda g:g[::-1]"
PLAIN_JUDGE = """
import json, sys
names = {}
exec(open(sys.argv[1], "rb").read(), names)
for cases in json.load(open(sys.argv[2])).values():
    for case in cases:
        assert names["p"](case["input"]) == case["output"]
"""


def task_text(chance: random.Random) -> str:
    cases = []
    for _ in range(CASES):
        width, height = chance.randint(3, 21), chance.randint(3, 20)
        grid = [chance.choices(range(10), k=width) for _ in range(height)]
        cases.append({"input": grid, "output": grid[::-1]})
    return json.dumps({"train": cases[:3], "test": cases[3:4], "arc-gen": cases[4:]})


def make_course(root: Path, challenges: int) -> Path:
    chance = random.Random(0)
    for number in range(challenges):
        name = f"task{number:03}"
        write(root / f"cases/{name}/{name}.json", task_text(chance))
        for folder in ("golf", "reference"):
            write(root / folder / f"{name}.py", SOLUTION)
    return root


def plain_script(python: str, root: Path) -> float:
    """One interpreter for each solution, entries and references alike, as `golf check` runs."""
    start = time.perf_counter()
    for solution in root.glob("*/*.py"):
        task = root / f"cases/{solution.stem}/{solution.stem}.json"
        subprocess.run([python, "-c", PLAIN_JUDGE, solution, task], check=True)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for challenges in (CHALLENGES // 10, CHALLENGES):
            root = make_course(folder / str(challenges), challenges)
            size = sum(path.stat().st_size for path in root.rglob("*.json")) / 1e6
            cost = measure([*GOLF, "check"], root)
            print(
                f"{challenges} challenges, {size:.0f} MB of JSON:"
                f" {cost.seconds:.1f} s, {cost.megabytes:.0f} MB of memory"
            )
        plain = plain_script(bare_python(folder / "venv"), root)
        print(f"plain script: {plain:.1f} s; golf check takes {cost.seconds / plain:.2f} of that")
        print(f"one challenge of them: {measure([*GOLF, 'check', 'task000'], root).seconds:.2f} s")


if __name__ == "__main__":
    main()
