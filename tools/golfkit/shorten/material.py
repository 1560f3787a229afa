"""The other programs from which a search may borrow pieces."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution, all_solutions
from golfkit.packing.encoding import decoded
from golfkit.packing.unpacking import unpacked

MOST_OTHERS, LARGEST = 400, 1000  # entries of the course, and bytes in one


@dataclass(frozen=True)
class Material:
    rivals: list[str] = field(default_factory=list)  # texts that solve the same task
    others: list[str] = field(default_factory=list)  # those that solve any
    without: Collection[str] = ()  # moves to leave out, to measure what they are worth


def material_for(challenge: Challenge, start: Solution | None) -> Material:
    """The challenge's rival entries, and the other entries of its course."""
    own = {each.path: each.source for each in challenge.entries()}
    folder = challenge.path("entry").parent
    paths = sorted(e for e in all_solutions(challenge.root) if e.parent == folder and e not in own)
    small = [each for each in paths[:MOST_OTHERS] if each.stat().st_size <= LARGEST]
    rivals = (source for path, source in own.items() if not (start and path == start.path))
    return Material(texts(rivals), texts(each.read_bytes() for each in small))


def texts(sources: Iterable[bytes]) -> list[str]:
    """Unpacked. One that cannot be read has nothing to lend."""
    found = []
    for source in sources:
        with suppress(SyntaxError, ValueError, LookupError, RecursionError, MemoryError):
            text = decoded(source)
            found.append(unpacked(text) if "exec" in text or "eval" in text else text)
    return found
