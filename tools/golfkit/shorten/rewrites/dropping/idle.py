"""Code that does nothing for valid input."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrites.kit import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax import tree
from golfkit.syntax.folding import is_constant
from golfkit.syntax.modules import exports
from golfkit.syntax.names import bound_at, bound_by, is_in_class, mentions
from golfkit.syntax.printer import text
from golfkit.syntax.refusing import refuses
from golfkit.syntax.tree import Block, Site, changed, children, holds, nodes, with_part, without

_TYPES = frozenset({"list", "tuple", "dict", "set", "frozenset", "int", "str", "float", "bool"})


def _is_idle(site: Site, program: Program) -> bool:
    """Whether the statement does nothing but give a name its value."""
    setting = program.setting
    match site.value:
        case ast.Assign([ast.Name()], ast.Subscript(ast.Name(kind)) as alias) if kind in _TYPES:
            is_known = tree.identifiers(alias) <= (_TYPES - setting.shadowed) | bound_at(site)
            is_known &= setting.is_builtin(kind)
            return is_known and not holds(alias, ast.Call, ast.NamedExpr)
        case ast.Assign([ast.Name()], value):
            is_inert = is_constant(value) or setting.is_inert(value, bound_at(site))
            return is_inert and not setting.has_finalisers
        case ast.FunctionDef(_, given, _, [], None):
            return setting.is_inert(ast.Lambda(given, ast.Constant(0)), bound_at(site))
    return False


def _is_quiet(site: Site, alias: ast.alias) -> bool:
    """Whether this part of an import surely succeeds, and does nothing else."""
    if any(isinstance(each.value, ast.Try) for each in site.ancestors()):
        return False
    if isinstance(site.value, ast.Import):
        return bool(exports(alias.name))
    return alias.name in exports(site.value.module or "")


def _unread(program: Program) -> Iterator[Edit]:
    def is_read(variable: str, statement: ast.stmt) -> bool:
        is_needed = variable == program.function or variable.startswith("__")
        return is_needed or program.mentions[variable] > mentions(statement)[variable]

    for site in program.find(ast.Assign, ast.FunctionDef):
        is_dead = not any(is_read(each, site.value) for each in bound_by(site.value))
        if is_dead and _is_idle(site, program) and not is_in_class(site):
            yield edit(*site.spliced([]))
    for site in program.find(ast.Import, ast.ImportFrom):
        for at, alias in enumerate(aliases := site.value.names):
            is_dead = not is_read(bound_by(alias)[0], site.value)
            if is_dead and _is_quiet(site, alias) and not is_in_class(site):
                rest = changed(site.value, names=without(aliases, at))
                yield edit(*site.spliced([rest] if rest.names else []))


unread = Rewrite(
    name="drop what nothing reads",
    sentence="An import, a function or a constant that nothing reads can go.",
    before="import os,re;print(re.I.value)",
    after="import re;print(re.I.value)",
    propose=_unread,
    trust=Trust.KEEPS_MEANING,
    by_name=True,
)


_READ_BY_DATACLASSES = ("ClassVar", "InitVar", "KW_ONLY")
# Through these, a program can read its own annotations or docstrings.
_READERS = ("__annotations__", "get_type_hints", "singledispatch", "inspect", "fields", "help")


def _stripped(site: Site, program: Program) -> Any:
    """The node or block with no annotation, docstring or `pass` in it. None if nothing is left."""
    node = site.value
    if isinstance(node, list):
        return [new for each in children(site) if (new := _stripped(each, program))]
    for child in children(site):
        if not isinstance(child.value, ast.expr):
            node = with_part(node, child.field, child.index, _stripped(child, program))
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return node if "__doc__" in program.text else None
        case ast.AnnAssign(_, annotation) if is_in_class(site):
            # A dataclass needs its fields annotated, but reads only a few annotations.
            is_special = any(word in text(annotation) for word in _READ_BY_DATACLASSES)
            return node if is_special else changed(node, annotation=ast.Constant(0))
        case ast.AnnAssign(target, _, ast.expr() as value):
            return ast.Assign([target], value)
        case ast.arg(parameter):
            return ast.arg(parameter)
    return changed(node, returns=None) if isinstance(node, tree.FUNCTIONS) else node


def _undecorated(program: Program) -> Iterator[Edit]:
    everything = nodes(program.tree)
    notes = [getattr(n, "annotation", None) or getattr(n, "returns", None) for n in everything]
    annotations = [*filter(None, notes)]
    has_prose = any(isinstance(site.value.value, ast.Constant) for site in program.find(ast.Expr))
    if not (annotations or has_prose or holds(program.tree, ast.Pass)):
        return
    is_read = any(re.search(rf"\b{word}\b", program.text) for word in _READERS)
    is_read |= holds(annotations, ast.Call, ast.NamedExpr)
    if not is_read and (stripped := edit(program.root, _stripped(program.root, program))).gain > 0:
        yield stripped


decoration = Rewrite(
    name="drop annotations and docstrings",
    sentence="Annotations, docstrings and `pass` do nothing.",
    before='def f(a:int)->int:\n "Twice."\n return a*2\nprint(f(2))',
    after="def f(a):return a*2\nprint(f(2))",
    propose=_undecorated,
    trust=Trust.KEEPS_MEANING,
)


def _trusting(statement: ast.stmt) -> Block | None:
    """What is left of the statement if it never refuses."""
    match statement:
        case ast.Assert():
            return []
        case ast.For(_, _, [only], []) | ast.If(_, [only], []) if _trusting(only) == []:
            return []
        case ast.If(_, body, orelse) if refuses(body):
            return orelse
        case ast.If(_, body, orelse) if refuses(orelse):
            return body
        case ast.Try(body, handlers, orelse, final) if all(refuses(h.body) for h in handlers):
            return body + orelse + final
    return [] if refuses([statement]) else None


def _unchecked(program: Program) -> Iterator[Edit]:
    handlers = [site.value for site in program.find(ast.ExceptHandler)]
    # A program that recovers from errors may raise one on valid input.
    recovers = not all(refuses(handler.body) for handler in handlers)
    for site in program.find(list):
        for at, statement in enumerate(site.value):
            rest = _trusting(statement)
            if rest is not None and not (recovers and "raise" in ast.unparse(statement)):
                yield edit(site, [*site.value[:at], *rest, *site.value[at + 1 :]])


refusal = Rewrite(
    name="drop a check for invalid input",
    sentence="An entry never meets the input that a reference refuses.",
    before="a=1\nif a<0:raise ValueError\nprint(a)",
    after="a=1;print(a)",
    propose=_unchecked,
    trust=Trust.IDIOM,
)
