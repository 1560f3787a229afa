"""The result of `golf pack` in words."""

from collections.abc import Iterator

from golfkit.display.text import counted, escaped, indented
from golfkit.packing.choosing import Packing
from golfkit.packing.encoding import decoded
from golfkit.packing.unpacking import unpacked
from golfkit.report.failure import tally_lines


def program_lines(text: str) -> list[str]:
    """Safe for a terminal. Tabs stay, as packed programs have them for spaces."""
    return ["\t".join(map(escaped, line.split("\t"))) for line in text.split("\n")]


def packing_lines(result: Packing) -> Iterator[str]:
    measure, job = result.measure, result.job
    name = escaped(job.challenge.name)
    before = f"the entry's {counted(measure.size(result.entry.source), measure.unit)}"
    if not job.passed:
        yield f"{name}: not packed, as the entry is wrong"
        yield from indented(tally_lines(job, result.entry))
        return
    if form := result.shorter:
        size = counted(measure.size(form.source), measure.unit)
        yield f"{name}: {size}, from {before}: {form.packing or 'no packing pays'}"
        yield from ("", *program_lines(unpacked(decoded(form.source))), "")
        yield f"Passed {counted(job.tallies[job.entries[0]].cases, 'case')}."
    else:
        yield f"{name}: nothing shorter than {before}"
    if result.failed:
        yield f"The judge refused {counted(result.failed, 'shorter form')}."
