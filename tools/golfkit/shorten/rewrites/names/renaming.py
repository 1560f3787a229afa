"""One letter for each variable, and for each built-in that is used often."""

import ast
from collections import Counter
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Edit, Phase, Program, Rewrite, Trust, edit, together
from golfkit.syntax.moving import is_private
from golfkit.syntax.names import uses
from golfkit.syntax.printer import text
from golfkit.syntax.renaming import renamed
from golfkit.syntax.tree import Site, changed, mapped, name, substituted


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


def _own_aliases(program: Program) -> Iterator[Edit]:
    """The function that cases call has to keep its name, but need not call itself by it."""
    own, letter = program.function or "", name(program.fresh[0])
    for site in program.find(ast.Assign, ast.FunctionDef) if program.bindings[own] == 1 else ():
        match site.value:
            case ast.Assign([ast.Name(called)], value) if called == own and uses(value, own):
                both = ast.Assign([name(own), letter], substituted(value, {own: letter}))
                yield edit(*site.spliced([both]))
            case ast.FunctionDef(called) as function if called == own and uses(function, own):
                short = changed(substituted(function, {own: letter}), name=letter.id)
                yield edit(*site.spliced([short, ast.Assign([name(own)], letter)]))


alias = Rewrite(
    name="name what is repeated",
    sentence="A built-in, a literal or a function that calls itself gets a letter.",
    before="print(1);print(2);print(3)",
    after="a=print;a(1);a(2);a(3)",
    propose=together(_aliases, _own_aliases),
    trust=Trust.KEEPS_MEANING,
    phase=Phase.FINISH,
    by_name=True,
)
