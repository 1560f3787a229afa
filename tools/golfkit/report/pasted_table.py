"""What was understood of a pasted table."""

from golfkit.display.text import clipped, escaped, indented
from golfkit.formats.case import NO_OUTPUT, Case
from golfkit.formats.tables.reading import PastedTable


def table_lines(function: str, table: PastedTable, cases: list[Case]) -> list[str]:
    """Each case as a call, then what was passed over. `cases` may have gained their outputs."""
    width = max(len(case.name) for case in cases)
    lines = [f"{case.name:{width}}  {_call(function, case)}" for case in cases]
    others = [f"line {at}, {what}: {clipped(text)}" for at, what, text in table.passed_over]
    return [*map(escaped, lines + ["passed over:"] * bool(others) + indented(others))]


def _call(function: str, case: Case) -> str:
    arguments = ", ".join(clipped(repr(each)) for each in case.input.args)
    result = "" if case.expected is NO_OUTPUT else f" -> {clipped(repr(case.expected))}"
    return f"{function}({arguments}){result}"
