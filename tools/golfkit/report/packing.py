"""The result of `golf pack` in words."""

from collections.abc import Iterator
from unicodedata import category

from golfkit.display.text import counted, escaped, indented, program_lines
from golfkit.packing.choosing import Packing
from golfkit.packing.encoding import decoded
from golfkit.packing.unpacking import unpacked
from golfkit.report.failure import tally_lines

UNTRIED = "It was not tried on any input, as no sample was given."


def result_lines(source: bytes, *, shows_result: bool) -> Iterator[str]:
    """The program as it reads and, if it is packed, as it is to be pasted."""
    text = unpacked(packed := decoded(source))
    if text == packed:
        yield from ("", *program_lines(text), "") if shows_result else ()
        return
    yield from ("", "Unpacked, it reads:", "", *program_lines(text), "")
    if not shows_result:
        return
    lines = source.decode(errors="surrogateescape").split("\n")
    sorts = {category(each) for line in lines for each in line.replace("\t", "")}
    if sorts & {"Cc", "Cs"}:  # controls, and bytes that are not UTF-8
        yield "Packed, it holds bytes that cannot be pasted; --output FILE gives them."
        return
    yield from ("Packed, ready to paste:", "", *lines, "")
    if sorts & {"Cf", "Zl", "Zp", "Cn"}:
        yield "Some of its characters are invisible. If a terminal drops them, use --output FILE."


def packing_lines(result: Packing, *, shows_result: bool) -> Iterator[str]:
    measure, job = result.measure, result.job
    name = escaped(job.challenge.name)
    role = job.challenge.word_for("entry")
    before = f"the {role}'s {counted(measure.size(result.entry.source), measure.unit)}"
    if not job.passed:
        yield f"{name}: not packed, as the entry is wrong"
        yield from indented(tally_lines(job, result.entry))
        return
    if form := result.shorter:
        size = counted(measure.size(form.source), measure.unit)
        yield f"{name}: {size}, from {before}: {form.packing or 'no packing pays'}"
        yield from result_lines(form.source, shows_result=shows_result)
        cases = counted(job.tallies[job.entries[0]].cases, "case")
        yield f"Passed {cases}." if job.challenge.has_real_cases else UNTRIED
    else:
        yield f"{name}: nothing shorter than {before}"
    if result.failed:
        yield f"The judge refused {counted(result.failed, 'shorter form')}."
