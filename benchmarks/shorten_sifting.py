"""Candidates sifted a second in the warm interpreter, against a process for each."""

import argparse
import random
import time
from pathlib import Path

from golfkit.shorten.budget import Budget
from golfkit.shorten.edits.program import Program
from golfkit.shorten.evidence.supply import Supply
from golfkit.shorten.evidence.warm import warm_sieve

from golfkit.course.challenge import Challenge
from golfkit.course.repository import select
from golfkit.judging.judge import judge
from golfkit.shorten.evidence.sieve import NEVER
from golfkit.shorten.evidence.subjects import examine, with_cases
from golfkit.shorten.rewrites import discover

ROOT = Path(__file__).parent.parent
COLD_CANDIDATES = 100
BATCH = 24


def candidates(challenge: Challenge, text: str) -> list[str]:
    """All that the rewrites propose for the entry, endless loops and syntax errors included."""
    program = Program(text, challenge.kind.function)
    texts = {edit.text() for each in discover().values() for edit in each.propose(program)}
    return random.Random(0).sample(sorted(texts), len(texts))


def rates(challenge: Challenge) -> tuple[int, float, float]:
    cases = challenge.cases()
    reference = examine(challenge, challenge.solution("reference"), cases)
    entry = examine(challenge, challenge.solution("entry"), cases)
    texts = candidates(challenge, entry.text)
    with warm_sieve(challenge, reference.was_read) as warm:
        pool = with_cases(
            warm,
            Supply(challenge, cases, reference.solution.source, 0),
            Budget(NEVER),
            reference,
            entry,
        ).pool
        started = time.perf_counter()
        for at in range(0, len(texts), BATCH):
            pool.sift(texts[at : at + BATCH], NEVER)
        warm_rate = len(texts) / (time.perf_counter() - started)
    # The baseline is kind: one run on the quickest case, and no charge for endless loops.
    quickest = min(pool.samples, key=lambda sample: sample.seconds).case
    times = []
    for text in texts[:COLD_CANDIDATES]:
        started = time.perf_counter()
        (verdict,) = judge(challenge, text.encode(), [quickest], time_limit=0.3, seeds=[0])
        times += [time.perf_counter() - started] * (verdict.seconds < 0.3)
    return len(texts), warm_rate, len(times) / sum(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    print("| challenge | candidates | warm, a second | a process each | ratio |")
    print("|---|--:|--:|--:|--:|")
    for challenge in select(ROOT, parser.parse_args().names):
        if challenge.path("entry").exists():
            count, warm, cold = rates(challenge)
            cells = f"{count:,} | {warm:,.0f} | {cold:.0f} | {warm / cold:.0f}"
            print(f"| {challenge.name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
