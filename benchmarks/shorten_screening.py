"""Candidates screened a second in the warm interpreter, against a process for each."""

import argparse
import random
import time
from pathlib import Path

from golfkit.challenge import Challenge
from golfkit.judge import judge
from golfkit.repository import select
from golfkit.shorten.preparation import examine, with_cases
from golfkit.shorten.program import Program
from golfkit.shorten.rewrites import discover
from golfkit.shorten.screening.screen import NEVER
from golfkit.shorten.screening.supply import Supply
from golfkit.shorten.screening.warm import warm_screen

ROOT = Path(__file__).parent.parent
COLD_CANDIDATES = 100
BATCH = 24


def candidates(challenge: Challenge, text: str) -> list[str]:
    """All that the rewrites propose for the entry, endless loops and syntax errors included."""
    function = challenge.settings.function if challenge.kind == "function" else None
    program = Program(text, function)
    texts = {edit.text() for each in discover().values() for edit in each.propose(program)}
    return random.Random(0).sample(sorted(texts), len(texts))


def rates(challenge: Challenge) -> tuple[int, float, float]:
    cases = challenge.cases()
    reference = examine(challenge, "reference", challenge.source("reference"), cases)
    entry = examine(challenge, "entry", challenge.source("entry"), cases)
    texts = candidates(challenge, entry.text)
    with warm_screen(challenge) as warm:
        pool = with_cases(warm, Supply(challenge, cases, 0), cases, reference, entry).pool
        started = time.perf_counter()
        for at in range(0, len(texts), BATCH):
            pool.sift(texts[at : at + BATCH], NEVER)
        warm_rate = len(texts) / (time.perf_counter() - started)
    # The baseline is kind: one run on the quickest case, and no charge for endless loops.
    quickest = min(pool.samples, key=lambda sample: sample.seconds).case
    times = []
    for text in texts[:COLD_CANDIDATES]:
        started = time.perf_counter()
        (verdict,) = judge(challenge, text.encode(), [quickest], time_limit=0.3)
        times += [time.perf_counter() - started] * (verdict.seconds < 0.3)
    return len(texts), warm_rate, len(times) / sum(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    print("| challenge | candidates | warm, a second | a process each | ratio |")
    print("|---|--:|--:|--:|--:|")
    for challenge in select(ROOT, parser.parse_args().names):
        if challenge.entry.exists():
            count, warm, cold = rates(challenge)
            cells = f"{count:,} | {warm:,.0f} | {cold:.0f} | {warm / cold:.0f}"
            print(f"| {challenge.name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
