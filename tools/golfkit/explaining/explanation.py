"""A program laid out, with notes as comments under the lines that they explain."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from golfkit.course.challenge import Challenge
from golfkit.explaining.layout import laid_out
from golfkit.explaining.opening import quoted_code, with_loops
from golfkit.explaining.tricks import Trick, tricks_in
from golfkit.formats.case import Case, Input
from golfkit.judging.judge import judge
from golfkit.syntax.tree import parse

LONGEST_CODE = 50  # characters, where a note quotes a piece


@dataclass
class Explanation:
    lines: list[str] = field(default_factory=list)
    # Sets that keep their order.
    tricks: dict[Trick, None] = field(default_factory=dict)
    values: dict[tuple[str, str], None] = field(default_factory=dict)

    def annotated(
        self,
        tree: ast.Module,
        notes: Mapping[ast.AST, tuple[str, str]],
        loops: Mapping[ast.AST, str],
    ) -> Iterator[str]:
        tricks, quoted = tricks_in(tree), quoted_code(tree)
        tricks |= {e: Trick("this loop", f"is written {loops[e]}, in a string", "") for e in loops}
        for line in laid_out(tree.body):
            yield str(line)
            margin = " " * line.indent + "  # "
            for node in line.nodes:
                yield from (
                    margin + each for each in self._notes(tricks.get(node), notes.get(node))
                )
                if node in quoted:
                    yield margin + "the code that it runs, with each repeated string taken once:"
                    yield from (f"{margin}    {e}" for e in self.annotated(quoted[node], {}, {}))

    def _notes(self, trick: Trick | None, values: tuple[str, str] | None) -> Iterator[str]:
        """Each is given once."""
        if trick and trick not in self.tricks:
            self.tricks[trick] = None
            yield f"{trick.code}  {trick.meaning}" + f"  [{trick.rewrite}]" * bool(trick.rewrite)
        if values and values not in self.values:
            self.values[values] = None
            yield f"{_shortened(values[0])}  {values[1]}"


def _shortened(code: str) -> str:
    """By its two ends, which are what tell it from the pieces around it."""
    half = LONGEST_CODE // 2
    return f"{code[:half]} … {code[-half:]}" if len(code) > LONGEST_CODE + 3 else code


def explained(text: str, challenge: Challenge, inputs: Sequence[Input]) -> Explanation:
    """With inputs, it is run on them, confined, to show values."""
    (tree, loops), values = with_loops(parse(text)), {}
    if inputs:
        from golfkit.explaining.values import values_in

        values = values_in(tree, challenge, inputs)
    explanation = Explanation()
    explanation.lines += explanation.annotated(tree, values, loops)
    return explanation


def readable(text: str) -> str:
    return "".join(f"{line}\n" for line in laid_out(with_loops(parse(text))[0].body))


def runnable(text: str, source: bytes, challenge: Challenge, cases: Sequence[Case]) -> bytes:
    """The readable program; or the source, if that alone passes, as a quine does."""
    code = readable(text).encode(errors="backslashreplace")
    passes = (all(e.passed for e in judge(challenge, each, cases)) for each in (code, source))
    return source if cases and not next(passes) and next(passes) else code
