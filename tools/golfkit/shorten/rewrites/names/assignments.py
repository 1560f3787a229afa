"""Assignments joined, split, and made in place."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Edit, Program, Rewrite, Trust, edit, rule, table
from golfkit.shorten.rewrites.kit.tables import boolean, pure
from golfkit.syntax.folding import is_constant
from golfkit.syntax.names import bound_at, mentions
from golfkit.syntax.printer import text
from golfkit.syntax.setting import Setting
from golfkit.syntax.tree import Block, Site


def _split(site: Site, setting: Setting) -> Block:
    match site.value:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            # Each name now gets its value before the later values are worked out.
            writes = [ast.Assign([target], ast.Constant(0)) for target in targets]
            bound = bound_at(site)
            pairs = ((write, later) for at, write in enumerate(writes, 1) for later in values[at:])
            is_plain = all(isinstance(target, ast.Name) for target in targets)
            is_plain &= not any(isinstance(value, ast.Starred) for value in values)
            if is_plain and all(setting.may_swap(*pair, bound) for pair in pairs):
                return [ast.Assign([a], b) for a, b in zip(targets, values, strict=True)]
        case ast.Assign([_, _, *_] as targets, value) if is_constant(value):
            return [ast.Assign([target], value) for target in targets]
    return []


def _shareable(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign(targets, value):
            return is_constant(value) and all(isinstance(each, ast.Name) for each in targets)
    return False


def _joined(block: Block, at: int) -> Iterator[Block]:
    """The block with this constant also given to an earlier name, past other constants only."""
    this = block[at]
    for earlier in range(at - 1, -1, -1):
        other = block[earlier]
        if not (_shareable(this) and _shareable(other)) or mentions(this) & mentions(other):
            return
        assert isinstance(this, ast.Assign) and isinstance(other, ast.Assign)
        if text(this.value) == text(other.value):
            both = ast.Assign(other.targets + this.targets, this.value)
            yield [*block[:earlier], both, *block[earlier + 1 : at], *block[at + 1 :]]


def _joined_or_split(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Assign):
        assert site.parent and site.index is not None
        if several := _split(site, program.setting):
            yield edit(*site.spliced(several))
        if not program.setting.has_finalisers:
            yield from (edit(site.parent, new) for new in _joined(site.parent.value, site.index))


join = Rewrite(
    name="join or split assignments",
    sentence="Names with one constant share an `=`, and `a,b=x,y` is no shorter than two.",
    before="a=0;c=1;b=0;print(a,b,c)",
    after="a=b=0;c=1;print(a,b,c)",
    propose=_joined_or_split,
    trust=Trust.KEEPS_MEANING,
)


_OPERATORS = ("+", "-", "*", "/", "//", "%", "**", "|", "&", "^", "<<", ">>")

_updates = table(
    *(rule(f"A = A {op} B", f"A {op}= B", eg=f"n=n{op}m") for op in _OPERATORS),
    *(rule(f"A = B {op} A", f"A {op}= B", eg=f"n=m{op}n") for op in "*|&^"),
    rule("X.append(A);", "X += A,", eg="xs.append(n);return"),
    rule("X += [A]", "X += A,", eg="xs+=[n]"),
    rule("X.extend(A);", "X += A", eg="xs.extend(ys);return"),
    rule("X.add(A);", "X |= {A}", eg="s={*s};s.add(c)"),
    rule("if C: V = A", "V = A if C else V", eg="if n>m:k=n"),
    rule("if C: V += 1", "V += C", eg="if n>m:k+=1", where=boolean("C")),
    rule("if C: V -= 1", "V -= C", eg="if n>m:k-=1", where=boolean("C")),
    rule("if C: V += A", "V += A if C else 0", "V += A if C else ''",
         eg=("if n:s+=t", "if n:k+=m")),
    rule("if C: X[I] = A", "X[I] = A if C else X[I]", eg="if n:xs[0]=m", where=pure("I")),
    rule("if A > V: V = A", "V = max(V, A)", eg="if n>m:m=n"),
    rule("if V < A: V = A", "V = max(V, A)", eg="if m<n:m=n"),
    rule("if A < V: V = A", "V = min(V, A)", eg="if n<m:m=n"),
    rule("if V > A: V = A", "V = min(V, A)", eg="if m>n:m=n"),
)  # fmt: skip

update = Rewrite(
    name="update in place",
    sentence="`+=` and its like stand for longer assignments, and for methods of lists and sets.",
    before="a=[1];a.append(2);print(a)",
    after="a=[1];a+=2,;print(a)",
    propose=_updates,
    trust=Trust.IDIOM,
)
