"""A challenge's result, a line for each entry."""

from collections.abc import Mapping
from pathlib import Path

from golfkit.course.challenge import Challenge
from golfkit.course.solutions import Solution
from golfkit.display.text import counted, escaped, signed
from golfkit.formats.files import shown
from golfkit.judging.batches import Job

Committed = Mapping[Path, bytes | None]


def label(challenge: Challenge, entry: Solution | None) -> str:
    """The challenge's name, or a rival's own."""
    is_own = entry and entry.path.parent == challenge.path("entry").parent
    return escaped(entry.path.stem if entry and is_own else challenge.name)


def summary(
    job: Job, entry: Solution | None, committed: Committed, width: int = 0
) -> tuple[str, str]:
    """The status, and what follows it: name, size, change and cases."""
    challenge, wrong = job.challenge, [each for each in job.wrong if each in (job.reference, entry)]
    parts = [label(challenge, entry).ljust(width)]
    if entry:
        parts.append(size_summary(challenge, entry, committed))
    for solution in wrong:
        tally = job.tallies[solution]
        parts.append(f"{solution.role} fails {tally.failed:,} of {counted(tally.cases, 'case')}")
    if entry:
        parts += ["" if wrong else counted(job.tallies[entry].cases, "case")]
        parts += [spare_summary(job.spare(entry))]
        if entry.path.parent != challenge.path("entry").parent:
            parts.append(escaped(shown(entry.path)))
    elif challenge.names_reference and job.reference and not wrong:
        parts += [counted(job.tallies[job.reference].cases, "case")]
        parts += [escaped(shown(job.reference.path))]
    status = "FAIL" if wrong else "pass" if entry or challenge.names_reference else "unplayed"
    return status, "  ".join(filter(None, parts)).rstrip()


def size_summary(challenge: Challenge, entry: Solution, committed: Committed) -> str:
    """Bytes and, where they say something else, characters; each with its change."""
    usual = challenge.path("entry")  # what a draft from elsewhere is a version of; a rival is not
    earlier = committed.get(entry.path if entry.path.parent == usual.parent else usual)
    figures: dict[tuple[int, int | None], str] = {}
    for measure in map(challenge.measure, challenge.venue.measures):
        size, change = measure.size(entry.source), measure.change(entry.source, earlier)
        text = f"{counted(size, measure.unit):>9}" + (
            f" ({signed(change)} since HEAD)" if change else ""
        )
        figures.setdefault((size, change), text)
    return ", ".join(figures.values())


def spare_summary(spare: dict[str, int]) -> str:
    """Such as `4 spare bytes: final newline, BOM`."""
    return f"{counted(sum(spare.values()), 'spare byte')}: {', '.join(spare)}" if spare else ""
