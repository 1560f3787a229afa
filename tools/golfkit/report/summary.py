"""A challenge's result in one line."""

from golfkit.checking import Job
from golfkit.report.text import counted, escaped, signed
from golfkit.size import change


def status(job: Job) -> str:
    return {True: "pass", False: "FAIL", None: "unplayed"}[job.passed]


def summary(job: Job, committed: bytes | None, name_width: int = 0) -> str:
    """What follows the status: name, bytes, change and cases."""
    parts = [escaped(job.challenge.name).ljust(name_width)]
    if job.entry is not None:
        parts.append(size_summary(job.entry, committed))
    for role in job.wrong:
        tally = job.tallies[role]
        parts.append(f"{role} fails {tally.failed:,} of {counted(tally.cases, 'case')}")
    if job.passed:
        parts.append(counted(job.tallies["entry"].cases, "case"))
    return "  ".join([*parts, spare_summary(job.spare)]).rstrip()


def size_summary(entry: bytes, committed: bytes | None) -> str:
    size = f"{counted(len(entry), 'byte'):>9}"
    difference = change(entry, committed)
    return f"{size} ({signed(difference)} since HEAD)" if difference else size


def spare_summary(spare: dict[str, int]) -> str:
    """Such as `4 spare bytes: final newline, BOM`."""
    return f"{counted(sum(spare.values()), 'spare byte')}: {', '.join(spare)}" if spare else ""
