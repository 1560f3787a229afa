"""Each change that claims to keep the meaning, on random programs. Exits 1 on any difference.

Every proposal for a program is run beside it. So is every proposal for one of those, as one
rewrite can lay a trap for the next; and a few of the forms that the packer searches.
"""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from golfkit.packing.search.drafts import Drafts
from golfkit.packing.search.moves import Moves
from golfkit.shorten.rewrites.catalogue import catalogue
from golfkit.shorten.rewrites.kit import Program, Trust
from golfkit.syntax import printer
from random_programs import compiled, function_of, program, shown

PRINTER, PACKER = "the printer", "the packer"
MOST_FOR_A_REWRITE = 2  # proposals for one program
ONE_IN, PACKER_STEPS = 10, 60  # how often a second step is taken, and the packer tried
PORTION = 500


class Difference(NamedTuple):
    seed: int
    change: str
    before: str
    after: str


def changes(text: str, chance: random.Random, only: str) -> Iterator[tuple[str, str]]:
    subject = Program(text, function_of(text))
    yield PRINTER, printer.source(subject.tree)
    for rewrite in catalogue().values():
        if only in rewrite.name and rewrite.trust_for(subject) is Trust.KEEPS_MEANING:
            edits = [*rewrite.edits(subject)]
            some = chance.sample(edits, min(len(edits), MOST_FOR_A_REWRITE))
            yield from ((rewrite.name, each.text()) for each in some)


def packed(text: str, chance: random.Random) -> Iterator[tuple[str, str]]:
    drafts = Drafts(text, [function_of(text) or ""])
    moves, draft = Moves(drafts, chance), chance.choice((drafts.first, drafts.without_aliases))
    for _ in range(PACKER_STEPS):
        draft = moves.step(draft)
    yield PACKER, draft.printed().decode()


def compare(seeds: Iterable[int], only: str = "") -> tuple[Counter[str], list[Difference]]:
    """How often each change was compared, and where it made a difference. `only` names one."""
    counts, found = Counter[str](), list[Difference]()
    for seed in seeds:
        chance, text = random.Random(seed), program(seed)
        function = function_of(text)
        expected = shown(compiled(text), function)
        pairs = [(text, *each) for each in changes(text, chance, only)]
        if seed % ONE_IN == 0 and compiled(middle := chance.choice(pairs)[2]):
            pairs += [(middle, *each) for each in changes(middle, chance, only)]
        # The packer's forms need the original to succeed.
        if seed % ONE_IN == 1 and not (only or expected[1]):
            pairs += [(text, *each) for each in packed(text, chance)]
        for before, change, after in pairs:
            if code := compiled(after):  # the search drops one that does not compile
                counts[change] += 1
                if shown(code, function) != expected:
                    found.append(Difference(seed, change, before, after))
    return counts, found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=100_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.programs)
    counts, found = Counter[str](), list[Difference]()
    with ProcessPoolExecutor() as pool:
        portions = (seeds[at : at + PORTION] for at in range(0, len(seeds), PORTION))
        for some, differences in pool.map(compare, portions):
            counts, found = counts + some, found + differences
    shortest = {each.change: each for each in sorted(found, key=lambda e: -len(e.before))}
    for each in shortest.values():
        print(f"--- {each.change}, seed {each.seed}\n{each.before}\n--- became\n{each.after}\n")
    for change, count in counts.most_common():
        print(f"{count:9,} compared, {sum(e.change == change for e in found):4} differ: {change}")
    print(f"{len(seeds):,} programs, {counts.total():,} comparisons, {len(found)} differences")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
