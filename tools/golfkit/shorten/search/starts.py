"""The programs that a search starts from."""

from collections.abc import Iterator
from contextlib import suppress

from golfkit.packing.encoding import decoded
from golfkit.packing.unpacking import unpacked
from golfkit.shorten import minifiers
from golfkit.shorten.edits.proposer import Trust
from golfkit.shorten.search.state import State
from golfkit.syntax import printer
from golfkit.syntax.tree import parse


def starting_states(root: State, function: str | None, trust: Trust) -> Iterator[State]:
    """The root and its quick variants, the most workable first. All are still to be tested."""
    opened = root
    if (inner := unpacked(root.text)) != root.text:
        opened = root.then(inner, "unpack")
    yield opened.then(printer.source(parse(opened.text)), "print with no needless byte")
    yield opened
    if trust is Trust.KEEPS_MEANING:
        return  # a minifier's faults can hide in a branch that no case takes
    source = opened.text.encode()
    outputs = {
        "python-minifier": minifiers.python_minifier(source, [function] if function else []),
        "pyminifier": minifiers.pyminifier(source),
    }
    for tool, output in outputs.items():
        with suppress(SyntaxError, ValueError):
            # On golfed code their output is longer, and would only cost a run to check.
            if output and len(output) < len(source) and parse(output):
                yield opened.then(decoded(output), tool, Trust.IDIOM)
