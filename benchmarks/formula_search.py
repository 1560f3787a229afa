"""`golf formula` beside lynn/pysearch, whose results come as a file.

Usage: formula_search.py PEER_RESULTS [QUERIES...]

PEER_RESULTS maps each query's name to `length` and `cpu_seconds`: the shortest answer that
pysearch gave in 30 CPU seconds on one core and that Python agrees with, and when it came. Both
are null if it gave none. This script's own queries are always run.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

from timing import GOLF

OWN_QUERIES = Path(__file__).with_name("formula_queries.json")
EASY_SECONDS, HARD_SECONDS = 0.1, 1  # for pysearch


class Row(NamedTuple):
    length: int
    wall: float
    sooner: float  # than the peer, at its length, with our start-up counted
    peer_length: int
    peer_seconds: float


def search(query: dict[str, Any]) -> tuple[list[dict[str, Any]], float]:
    columns = query["inputs"] | {"--goal": query["goal"]}
    words = [f"{name}={','.join(map(str, values))}" for name, values in columns.items()]
    words += ["--truthy"] * (query["match"] == "truthy")
    start = time.perf_counter()
    output = subprocess.check_output([*GOLF, "formula", *words, "--time", "10", "--json"])
    return json.loads(output), time.perf_counter() - start


def summarise(rows: list[Row]) -> None:
    gains = [row.peer_length - row.length for row in rows]
    print(
        f"Of the {len(rows)} that pysearch solved: shorter on {sum(gain > 0 for gain in gains)},"
        f" longer on {sum(gain < 0 for gain in gains)}; {statistics.mean(gains):.2f} bytes shorter"
    )
    easy = [row.wall for row in rows if row.peer_seconds < EASY_SECONDS]
    print(f"The {len(easy)} easy ones end within {max(easy):.2f} s")
    hard = sorted(row.sooner for row in rows if row.peer_seconds > HARD_SECONDS)
    print(
        f"The {len(hard)} hard ones: {statistics.median(hard):.1f} times sooner at the median,"
        f" from {hard[0]:.1f} to {hard[-1]:.1f}"
    )


def main(peer_path: str, *paths: str) -> None:
    peer, rows = json.loads(Path(peer_path).read_bytes()), []
    trivial = {"inputs": {"x": [1, 2]}, "goal": [1, 2], "match": "equal"}
    start_up = statistics.median(search(trivial)[1] for _ in range(5))
    print(f"start-up: {start_up:.2f} s")
    for path in (*map(Path, paths), OWN_QUERIES):
        for query in json.loads(path.read_bytes()):
            (answers, wall), theirs = search(query), peer[query["name"]]
            line = f"{query['name']:22}{answers[0]['length']:3} {answers[0]['expression']:34}"
            if length := theirs["length"]:
                times = (each["seconds"] for each in answers if each["length"] <= length)
                sooner = theirs["cpu_seconds"] / (start_up + min(times, default=float("inf")))
                rows.append(Row(answers[0]["length"], wall, sooner, length, theirs["cpu_seconds"]))
                line += (
                    f"pysearch {length:2} in {theirs['cpu_seconds']:5.2f} s; {sooner:4.1f} times"
                )
            print(line, flush=True)
    summarise(rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
