"""What each rule of the rewrite tables gains, over a corpus and this repository's references.

A rule that serves one task alone should be made general, or deleted.
"""

import argparse
import json
import shutil
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path

from golfkit.course.challenge import Challenge
from golfkit.course.repository import select
from golfkit.shorten.budget import Budget
from golfkit.shorten.edits.tables import ALL_RULES
from golfkit.shorten.rewrites import discover
from golfkit.shorten.shortening import shorten
from shorten_corpus import lay_out

ROOT = Path(__file__).parent.parent


def gains(seconds: float, challenge: Challenge) -> Counter[str]:
    """The bytes that each rule saved on the way to the result. A step may also add some."""
    saved: Counter[str] = Counter()
    shorter = shorten(challenge, Budget(seconds), seed=1, entry=None).shorter
    for before, after in pairwise(shorter.state.lineage() if shorter else ()):
        saved[after.rule] += before.size - after.size
    return saved


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="as for shorten_corpus.py")
    parser.add_argument("--time", type=float, default=10, help="seconds for each search")
    options = parser.parse_args()
    by_rule: dict[str, dict[str, int]] = defaultdict(dict)
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as pool:
        for part in ("cases", "reference"):
            shutil.copytree(ROOT / part, Path(folder) / part)
        for line in options.corpus.read_text(encoding="utf-8").splitlines():
            lay_out(Path(folder), json.loads(line))
        challenges = select(Path(folder), [])
        results = pool.map(partial(gains, options.time), challenges)
        for challenge, saved in zip(challenges, results, strict=True):
            for rule in filter(None, saved):
                by_rule[rule][challenge.name] = saved[rule]
    for rule, tasks in sorted(by_rule.items(), key=lambda item: -len(item[1])):
        print(f"{len(tasks):3} tasks {sum(tasks.values()):5} bytes  {rule!r}  {[*tasks][:3]}")
    discover()
    print(f"{len(by_rule)} of {len({rule.name for rule in ALL_RULES})} patterns were used")


if __name__ == "__main__":
    main()
