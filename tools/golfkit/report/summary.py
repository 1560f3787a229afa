"""A challenge's result in one line."""

from golfkit.display.text import counted, escaped, signed
from golfkit.formats.files import shown
from golfkit.judging.batches import Job
from golfkit.measure import BYTES


def status(job: Job) -> str:
    return {True: "pass", False: "FAIL", None: "unplayed"}[job.passed]


def summary(job: Job, committed: bytes | None, name_width: int = 0) -> str:
    """What follows the status: name, bytes, change and cases."""
    parts = [escaped(job.challenge.name).ljust(name_width)]
    if entry := job.entry:
        parts.append(size_summary(entry.source, committed))
    for solution in job.wrong:
        tally = job.tallies[solution]
        parts.append(f"{solution.role} fails {tally.failed:,} of {counted(tally.cases, 'case')}")
    if entry and job.passed:
        parts.append(counted(job.tallies[entry].cases, "case"))
    if entry:
        parts.append(spare_summary(job.spare(entry)))
    if entry and entry.path != job.challenge.path("entry"):
        parts.append(escaped(shown(entry.path)))
    return "  ".join(filter(None, parts)).rstrip()


def size_summary(entry: bytes, committed: bytes | None) -> str:
    size = f"{counted(BYTES.size(entry), BYTES.unit):>9}"
    difference = BYTES.change(entry, committed)
    return f"{size} ({signed(difference)} since HEAD)" if difference else size


def spare_summary(spare: dict[str, int]) -> str:
    """Such as `4 spare bytes: final newline, BOM`."""
    return f"{counted(sum(spare.values()), 'spare byte')}: {', '.join(spare)}" if spare else ""
