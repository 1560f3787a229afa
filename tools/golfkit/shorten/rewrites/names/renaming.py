"""One letter for each variable, and for each built-in that is used often."""

import ast
from collections import Counter
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Edit, Phase, Program, Rewrite, Trust, edit
from golfkit.syntax.moving import is_private
from golfkit.syntax.printer import text
from golfkit.syntax.renaming import renamed
from golfkit.syntax.tree import Site, changed, mapped, name


def _short_names(program: Program) -> Iterator[Edit]:
    """Parameters too, as cases call by position. Giving each its own name lets code be moved."""
    is_long = any(len(each.encode()) > 1 for each in program.bindings if each != program.function)
    helpers = [site.value for site in program.find(ast.FunctionDef)]
    helpers = [each for each in helpers if each.name != program.function]
    may_clash = not all(is_private(each, program.tree) for each in helpers)
    if is_long or may_clash or program.setting.sees_names:
        tree = renamed(program.text, [program.function or ""])
        if tree and (shorter := edit(program.root, tree)).gain >= 0:
            yield shorter


rename = Rewrite(
    name="shorten names",
    sentence="Each variable gets one letter, and the most used get theirs first.",
    before="total=4;print(total*2)",
    after="a=4;print(a*2)",
    propose=_short_names,
    trust=Trust.KEEPS_MEANING,
)


def _can_be_named(site: Site, program: Program) -> bool:
    if isinstance(site.value, ast.Name):
        word, setting = site.value.id, program.setting
        is_given = setting.is_builtin(word) or word in setting.starred
        return is_given and not program.bindings[word] and word != "super"
    holders = (ast.JoinedStr, ast.pattern)
    return not any(isinstance(outer.value, holders) for outer in site.ancestors())


def _aliases(program: Program) -> Iterator[Edit]:
    words = program.find(ast.Name, ast.Constant)
    found = [s.value for s in words if len(text(s.value)) > 2 and _can_be_named(s, program)]
    letter, body = name(program.fresh[0]), program.tree.body
    stars = [at + 1 for at, statement in enumerate(body) if isinstance(statement, ast.ImportFrom)]
    top = max(stars, default=0)
    if len(stars) < len([*program.find(ast.ImportFrom)]) or "__doc__" in program.text:
        return  # a name may come too late, or a string may have to stay first
    for spelling, times in Counter(map(text, found)).items():
        if (len(spelling) - 1) * times > len(spelling) + 1:
            copies = [node for node in found if text(node) == spelling]
            tree = mapped(program.tree, dict.fromkeys(copies, letter).get)
            definition = ast.Assign([letter], copies[0])
            new = changed(tree, body=[*body[:top], definition, *tree.body[top:]])
            yield edit(program.root, new)


alias = Rewrite(
    name="name what is repeated",
    sentence="A built-in or a literal that is used often gets a letter.",
    before="print(1);print(2);print(3)",
    after="a=print;a(1);a(2);a(3)",
    propose=_aliases,
    trust=Trust.KEEPS_MEANING,
    phase=Phase.FINISH,
    by_name=True,
)
