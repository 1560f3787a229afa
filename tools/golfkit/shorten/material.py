"""The other programs from which a search may borrow pieces."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution, all_solutions, entry_paths
from golfkit.packing.encoding import decoded
from golfkit.packing.unpacking import LARGEST_PROGRAM, unpacked

MOST, LARGEST, MOST_GIVEN = 400, 1000, 50  # entries of other tasks; bytes in one; rivals

Sources = Sequence[bytes]


@dataclass(frozen=True)
class Material:
    rivals: list[str] = field(default_factory=list)  # texts that solve the same task
    others: list[str] = field(default_factory=list)  # those that solve any
    given: list[str] = field(default_factory=list)  # rivals that may be taken whole, too
    without: Collection[str] = ()  # moves to leave out, to measure what they are worth


def material_for(
    challenge: Challenge, start: Solution | None, given: Sources = (), more: Sources = ()
) -> Material:
    """The challenge's rival entries and those given; the other entries of its course, and more."""
    own, folder = entry_paths(challenge.root, challenge.name), challenge.path("entry").parent
    paths = sorted(e for e in all_solutions(challenge.root) if e.parent == folder and e not in own)
    small = [each.read_bytes() for each in paths[:MOST] if each.stat().st_size <= LARGEST]
    small += [each for each in more[:MOST] if len(each) <= LARGEST]
    rivals = (path.read_bytes() for path in own if not (start and path == start.path))
    return Material(texts(rivals), texts(small), texts(sorted(given, key=len)[:MOST_GIVEN]))


def texts(sources: Iterable[bytes]) -> list[str]:
    """Unpacked. One that cannot be read has nothing to lend."""
    found = []
    for source in (each for each in sources if len(each) <= LARGEST_PROGRAM):
        with suppress(SyntaxError, ValueError, LookupError, RecursionError, MemoryError):
            text = decoded(source).strip()
            found.append(unpacked(text) if "exec" in text or "eval" in text else text)
    return [*filter(None, found)]
