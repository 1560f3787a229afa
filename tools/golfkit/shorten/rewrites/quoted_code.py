"""The other rewrites, applied to code that stands in a string for `exec` or `eval`."""

import ast
from collections.abc import Iterator

from golfkit.shorten import rewrites
from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit


def _inner_texts(code: str) -> Iterator[str]:
    """A string that is to be repeated ends in a mark that the printer would leave out."""
    ending = code[len(code.rstrip(";\n")) :]
    try:
        inner = Program(code)
    except (SyntaxError, ValueError, RecursionError):
        return
    for each in rewrites.discover().values():
        if each.phase <= Phase.FINISH and not each.by_name:
            yield from (e.text() + ending for e in each.propose(inner) if e.gain >= 0)


def propose(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Constant):
        called = (getattr(each.value, "func", None) for each in site.ancestors())
        function = next(filter(None, called), None)
        if isinstance(site.value.value, str) and getattr(function, "id", "") in ("exec", "eval"):
            for text in dict.fromkeys(_inner_texts(site.value.value)):
                yield edit(site, ast.Constant(text))


rewrite = Rewrite("rewrite code in a string", Trust.GUESS, propose, Phase.BLIND)
