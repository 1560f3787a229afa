"""One letter for a builtin or a literal that is repeated."""

import ast
from collections import Counter
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.printer import text
from golfkit.syntax.tree import Site, changed, mapped, name


def _can_be_named(site: Site, program: Program) -> bool:
    if isinstance(site.value, ast.Name):
        return not program.bindings[site.value.id] and site.value.id != "super"
    holders = (ast.JoinedStr, ast.pattern)
    return not any(isinstance(outer.value, holders) for outer in site.ancestors())


def propose(program: Program) -> Iterator[Edit]:
    sites = program.find(ast.Name, ast.Constant)
    found = [s.value for s in sites if len(text(s.value)) > 2 and _can_be_named(s, program)]
    letter, body = name(program.fresh[0]), program.tree.body
    stars = [at + 1 for at, statement in enumerate(body) if isinstance(statement, ast.ImportFrom)]
    top = max(stars, default=0)
    for spelling, times in Counter(map(text, found)).items():
        if (len(spelling) - 1) * times > len(spelling) + 1:
            copies = [node for node in found if text(node) == spelling]
            tree = mapped(program.tree, dict.fromkeys(copies, letter).get)
            definition = ast.Assign([letter], copies[0])
            new = changed(tree, body=[*body[:top], definition, *tree.body[top:]])
            yield edit(program.root, new)


rewrite = Rewrite("name what is repeated", Trust.KEEPS_MEANING, propose, Phase.FINISH, by_name=True)
