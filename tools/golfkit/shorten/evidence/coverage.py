"""Which parts of a program the inputs have exercised. Tests say nothing about the rest."""

import ast
from collections.abc import Set
from dataclasses import dataclass, field
from typing import Any

from golfkit.shorten.evidence.probes import call, probed
from golfkit.syntax import printer
from golfkit.syntax.names import bindings, mentions
from golfkit.syntax.refusing import refuses
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import Site, changed, holds, mapped, name, nodes, parse

_ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_SIMPLE = (ast.Expr, ast.Return, ast.Assign, ast.AugAssign, ast.AnnAssign)


@dataclass
class Gaps:
    """Pieces of a program's text that the inputs leave untested."""

    unreached: list[str] = field(default_factory=list)  # with the assignments that feed them
    one_sided: list[str] = field(default_factory=list)  # conditions that always went one way
    untied: list[str] = field(default_factory=list)  # comparisons whose sides were never equal

    def __bool__(self) -> bool:
        return bool(self.unreached or self.one_sided or self.untied)


class Coverage:
    """A program with a probe on each condition and each piece that might not run."""

    def __init__(self, text: str) -> None:
        self._tree = parse(text)
        self._conditions: dict[int, ast.expr] = {}
        self._ties: dict[int, ast.expr] = {}
        self._pieces: dict[int, ast.expr] = {}
        self._count = 0
        self.text = probed(Site(self._tree), self._watched, _is_exempt)

    def gaps(self, seen: Set[tuple[int, int]]) -> Gaps:
        unreached = [node for probe, node in self._pieces.items() if (probe, 1) not in seen]
        read = mentions(unreached)
        assignments = [n for n in nodes(self._tree) if isinstance(n, ast.Assign | ast.AugAssign)]
        feeding = [each.value for each in assignments if bindings(each) & read]
        one_sided = [node for at, node in self._conditions.items() if {(at, 0), (at, 1)} - seen]
        untied = [node for probe, node in self._ties.items() if (probe, 1) not in seen]
        groups = unreached + feeding, one_sided, untied
        return Gaps(*([*dict.fromkeys(map(printer.text, group))] for group in groups))

    def _probe(self, register: dict[int, ast.expr], node: ast.expr) -> ast.expr:
        self._count += 1
        register[self._count] = node
        return ast.Constant(self._count)

    def _watched(self, site: Site, new: Any) -> Any:
        assert site.parent
        node, owner, slot = site.value, site.parent.value, site.field
        if not isinstance(node, ast.expr):
            return new
        if isinstance(node, ast.Compare) and isinstance(new, ast.Compare):
            new = self._with_ties(node, new)
            if isinstance(owner, ast.Expr) and node.ops[1:]:
                return self._as_guard(node, new)
        is_operand = isinstance(owner, ast.BoolOp)
        decides = slot in ("test", "ifs") or (is_operand and node is not owner.values[-1])
        if (decides or isinstance(node, ast.Compare)) and not isinstance(node, ast.Constant):
            new = call("__truth__", self._probe(self._conditions, node), new)
        is_branch = isinstance(owner, ast.IfExp | ast.Lambda) or slot == "elt"
        if is_operand or is_branch or (isinstance(owner, _SIMPLE) and slot == "value"):
            mark = call("__truth__", self._probe(self._pieces, node), ast.Constant(1))
            new = ast.BoolOp(ast.And(), [mark, new])
        return new

    def _as_guard(self, chain: ast.Compare, new: Any) -> ast.expr:
        """In `a < b == f()` as a statement, what matters is only whether `f` is reached."""
        *first, last = new.comparators
        mark = call("__truth__", self._probe(self._pieces, chain.comparators[-1]), ast.Constant(1))
        last = expression("(__reached__ := A) and B", A=mark, B=last)
        return expression(
            "[__reached__ := 0, A, __truth__(N, __reached__)]",
            A=changed(new, comparators=[*first, last]),
            N=self._probe(self._conditions, chain),
        )

    def _with_ties(self, node: ast.Compare, new: ast.Compare) -> ast.expr:
        """`<` and `<=` differ only when the two sides are equal."""
        if len(node.ops) > 1 or not isinstance(node.ops[0], _ORDERINGS):
            return new
        probe = self._probe(self._ties, node)
        test = ast.Compare(name("a"), node.ops, [call("__order__", probe, name("a"), name("b"))])
        return expression("(lambda a, b: C)(A, B)", C=test, A=new.left, B=new.comparators[0])


def _is_exempt(site: Site) -> bool:
    """Valid input never reaches a refusal, and a probe in an f-string may not print."""
    node, owner = site.value, site.parent and site.parent.value
    if isinstance(owner, ast.If) and site.field == "test":
        return refuses(owner.body) or refuses(owner.orelse) or "__name__" in mentions(node)
    if isinstance(owner, ast.If | ast.ExceptHandler) and isinstance(node, list):
        return refuses(node)
    is_prose = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_text = isinstance(node, ast.JoinedStr) and not holds(node, ast.IfExp)
    return is_prose or is_text or isinstance(node, ast.Assert | ast.Raise)


def inverted(text: str, condition: str) -> str:
    """The program with the condition turned round, so that inputs take the way that none took."""

    def opposite(node: ast.AST) -> ast.AST | None:
        if isinstance(node, ast.expr) and printer.text(node) == condition:
            is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            return ast.UnaryOp(ast.Not(), node) if is_read else None
        return None

    return printer.source(mapped(parse(text), opposite))


def keeps(pieces: list[str], before: str, after: str) -> bool:
    """Whether each piece is still there as often as it was."""
    return all(after.count(piece) >= before.count(piece) for piece in pieces)
