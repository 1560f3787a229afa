"""A variable's value in place of its name."""

import ast
from collections.abc import Iterator
from typing import Any

from golfkit.shorten.rewrites.kit import Edit, Program, Rewrite, Trust, edit
from golfkit.syntax import tree
from golfkit.syntax.effects import altered, is_seen_to_act
from golfkit.syntax.names import bindings, bound_at, is_in_class, mentions, target_names, uses
from golfkit.syntax.printer import COMPOUND
from golfkit.syntax.tree import Block, Site, changed, parts, substituted, swapped, without

# For each kind of node, the parts that it surely works out, before all others and in this order.
_FIRST_FIELDS: dict[type, tuple[str, ...]] = {
    **dict.fromkeys((ast.If, ast.IfExp), ("test",)),
    **dict.fromkeys((ast.Assign, ast.Expr, ast.Return, ast.NamedExpr, ast.keyword), ("value",)),
    **dict.fromkeys((ast.Attribute, ast.Starred, ast.FormattedValue), ("value",)),
    **dict.fromkeys((ast.Tuple, ast.List), ("elts",)),
    **dict.fromkeys((ast.For, ast.comprehension), ("iter",)),
    **{ast.BinOp: ("left", "right"), ast.UnaryOp: ("operand",), ast.JoinedStr: ("values",)},
    **{ast.Call: ("func", "args"), ast.Subscript: ("value", "slice")},
}


def _worked_out_first(node: Any) -> list[ast.AST]:
    if isinstance(node, tree.COMPREHENSIONS):
        return [node.generators[0]]
    if isinstance(node, ast.BoolOp):
        return [node.values[0]]
    if isinstance(node, ast.Compare):
        return [node.left, node.comparators[0]]
    return [child for field, _, child in parts(node) if field in _FIRST_FIELDS.get(type(node), ())]


def _first_read(node: ast.AST, variable: str) -> tuple[ast.AST, list[ast.AST]] | None:
    """The read of the variable, if it is sure to be made once, and all that runs before it."""
    if isinstance(node, ast.Name):
        return node, []
    first = _worked_out_first(node)
    for at, part in enumerate(first):
        if uses(part, variable) and (found := _first_read(part, variable)):
            return found[0], first[:at] + found[1]
    return None


def _is_inert_method(node: ast.AST) -> bool:
    """Such as `" ".join`."""
    match node:
        case ast.Attribute(ast.Constant(value), method):
            return hasattr(value, method)
    return False


def _may_hold_a_file(value: ast.expr, program: Program) -> bool:
    """A file closes when it is freed, which a name for it puts off."""
    if not program.mentions["open"] or isinstance(getattr(value, "func", None), ast.Attribute):
        return False
    return uses(value, "open") or program.setting.is_unknown(value)


def _temporaries(program: Program) -> Iterator[Edit]:
    setting = program.setting
    for site in () if setting.has_finalisers else program.find(ast.Assign):
        match site.onwards()[:2]:
            case ast.Assign([ast.Name(variable)], value), following:
                is_temporary = program.mentions[variable] == 2 and program.bound_once(variable)
                found = is_temporary and _first_read(following, variable)
                if found and not (is_in_class(site) or _may_hold_a_file(value, program)):
                    read, passed = found[0], [e for e in found[1] if not _is_inert_method(e)]
                    if setting.may_swap(value, passed, bound_at(site)):
                        yield edit(*site.spliced([swapped(following, read, value)], 2))


temporary = Rewrite(
    name="inline a temporary",
    sentence="A value that is read once, by the next statement, needs no name.",
    before='a=len("xy");print(a+1)',
    after='print(len("xy")+1)',
    propose=_temporaries,
    trust=Trust.KEEPS_MEANING,
    by_name=True,
)


def _spelled_out(statement: ast.stmt) -> ast.stmt:
    if isinstance(statement, ast.AugAssign) and isinstance(statement.target, ast.Name):
        value = ast.BinOp(statement.target, statement.op, statement.value)
        return ast.Assign([statement.target], value)
    return statement


def _overwriting(statement: ast.stmt, variable: str) -> str | None:
    """If the statement gives the name a new value outright, the field that it evaluates first."""
    match statement:
        case ast.Assign(targets) if any(variable in target_names(each) for each in targets):
            return "value"
        case ast.For(target) if variable in target_names(target):
            return "iter"
    return None


def _carried(variable: str, value: ast.expr, following: Block) -> tuple[Block, bool] | None:
    """The statements with the value put in, and whether one of them overwrites the name."""
    depends = {variable, *mentions(value)} - bindings(value).keys()
    done: Block = []
    stale, reads = False, 0
    for at, statement in enumerate(following):
        field = _overwriting(spelled := _spelled_out(statement), variable)
        part = getattr(spelled, field) if field else statement
        disturbs = not depends.isdisjoint(altered(part))
        reads += mentions(part)[variable]
        if uses(part, variable):
            too_late = stale or (disturbs and isinstance(part, COMPOUND))
            if too_late or variable in altered(part) or (reads > 1 and is_seen_to_act(value)):
                return None
        new = substituted(part, {variable: value})
        if field:
            return [*done, changed(spelled, **{field: new}), *following[at + 1 :]], True
        done.append(new)
        stale |= disturbs
    return done, False


def _arrangements(block: Block) -> Iterator[Block]:
    """As it is, and with its second statement worked out before the first has changed anything."""
    yield block
    match [*map(_spelled_out, block[:2])]:
        case ast.Assign([target], value) as first, ast.Assign([other], later) as second:
            if altered(first).isdisjoint(mentions(second)):
                is_tied = altered(second) & {*mentions(first)} or is_seen_to_act([value, later])
                both = ast.Assign([ast.Tuple([target, other])], ast.Tuple([value, later]))
                yield [*([both] if is_tied else block[1::-1]), *block[2:]]


def _ends_life(site: Site, at: int, variable: str, program: Program) -> bool:
    """Whether nothing can read the name after the rest of this block."""
    assert site.parent
    is_last = isinstance(site.parent.value, ast.FunctionDef | ast.Module)
    shared = any(variable in each.value.names for each in program.find(ast.Global, ast.Nonlocal))
    if program.mentions[variable] == mentions(site.value[at:])[variable]:
        return not uses(site.value[at].value, variable) or is_last
    return not shared and (is_last or isinstance(site.value[-1], ast.Return))


def _substitutions(program: Program) -> Iterator[Edit]:
    for site in program.find(list):
        block = site.value
        for at, statement in enumerate(block[:-1]):
            match _spelled_out(statement):
                case ast.Assign([ast.Name(variable)], value) if variable != program.function:
                    if program.mentions[variable] == 1 and not is_seen_to_act(value):
                        yield edit(site, without(block, at))
                    if not uses(block[at + 1 :], variable):
                        continue
                    ways = (_carried(variable, value, e) for e in _arrangements(block[at + 1 :]))
                    carried = next(filter(None, ways), None)
                    if carried and (carried[1] or _ends_life(site, at, variable, program)):
                        yield edit(site, block[:at] + carried[0])


substitute = Rewrite(
    name="put a value in place of its name",
    sentence="A value can be written out wherever its name is read, up to the next assignment.",
    before="a=1;a+=2;print(a)",
    after="a=1+2;print(a)",
    propose=_substitutions,
    trust=Trust.IDIOM,
    by_name=True,
)
