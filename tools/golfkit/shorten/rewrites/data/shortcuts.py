"""Forms that agree for the lists and strings that a task allows, though not for all."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import (
    Phase,
    Place,
    Rewrite,
    Trust,
    apart,
    local,
    rule,
    table,
    together,
)
from golfkit.syntax.folding import is_constant, value_of
from golfkit.syntax.patterns import Match
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import changed, literal


def _with_capitals(found: Match) -> bool:
    found["T"] = literal(found["S"].value.upper())
    return True


_forms = table(
    rule("open(0).read().splitlines()", "[*open(0)]", "open(0)",
         eg="len(open(0).read().splitlines())"),
    rule("open(0).read()", "input()", eg="open(0).read().split()[0]"),
    rule("X.removesuffix(S)", "X[:-1]", "X.strip()", eg="(s+'.').removesuffix('.')"),
    rule("all(V <= W for V, W in zip(X, X[1:]))", "X == sorted(X)",
         eg="all(i<=j for i,j in zip(xs,xs[1:]))"),
    rule("all(V >= W for V, W in zip(X, X[1:]))", "X == sorted(X)[::-1]",
         eg="all(i>=j for i,j in zip(xs,xs[1:]))"),
    rule("C and all(E for _ in CLAUSES)", "{E for _ in CLAUSES} == {1}",
         eg="zs>[]and all(i>0for i in zs)"),
    *(rule("all(E == A for _ in CLAUSES)", f"{{E for _ in CLAUSES}} {sign} {{A}}",
           eg="all(i%2==1for i in xs)", where=apart("A", "CLAUSES")) for sign in ("==", "<=")),
    *(rule(f"{pick}(X, key=lambda V: E)", f"{pick}((E, V) for V in X)[1]",
           eg=f"{pick}(xs,key=lambda i:-i)") for pick in ("min", "max")),
    rule("X[0] + X[1]", "sum(X[:2])", "sum(X)", eg="xs[0]+xs[1]"),
    rule("X[A:A + 1]", "X[A]", eg="s[n%2:n%2+1]"),
    rule("X[:-1]", "X.strip()", eg="open(0).readline()[:-1]"),
    rule("sorted(X, reverse=True, **NAMED)", "sorted(X, **NAMED)[::-1]",
         eg="sorted(xs,reverse=True,key=str)"),
    rule("X.count(A)", "A in X", eg="n if s.count(c)else t"),
    rule("X.strip()", "X[:-1]", eg="open(0).readline().strip()"),
    rule("map(int, X.split())", "map(eval, X.split())", eg="map(int,f'{n} {k}'.split())"),
    rule("X[-1]", "X.pop()", "max(X)", eg="sorted(xs)[-1]"),
    rule("X[0]", "min(X)", "X.pop()", eg="sorted(xs)[0]"),
    rule("X[:1]", "X[0]", eg="s[:1]"),
    rule("X[-1:]", "X[-1]", eg="s[-1:]"),
    rule("X[0]", "X[:1]", eg="s[0]"),
    rule("X[-1]", "X[-1:]", eg="s[-1]"),
    rule("X[:A][::-1]", "X[A - 1::-1]", eg="s[:m][::-1]"),
    rule("X[::-1][:A]", "X[:~A:-1]", eg="s[::-1][:m]"),
    rule("str([*X])", "f'{*X,}'", eg="eval(str([*s]))"),
    rule("[V for V in X if V]", "[*filter(int, X)]", "[*filter(len, X)]", "[*filter(None, X)]",
         eg="[i for i in xs if i]"),
    rule("[[V] for V in X]", "[*zip(X)]", eg="[[i]for i in xs]"),
    rule("map(list, X)", "X", eg="[*map(list,ps)]"),
    rule("''.join(str(V) for V in X if CONDITIONS)", "str([V for V in X if CONDITIONS])",
         eg="''.join(str(i)for i in xs if i).count('1')"),
    rule("sum(X.encode())", "sum(b'%a' % X) - 78", eg="sum(s.encode())"),
    rule("bytes.fromhex(A)", "b''.fromhex(A)", eg="bytes.fromhex(f'{n:02}')"),
    rule("if C: V = V.replace(A, B)", "V = V.replace(A, B, -C)", eg="if n>m:s=s.replace('a',t)"),
    rule("N * sum(E for V in X)", "sum(E for V in X * N)", eg="2*sum(i*i for i in xs)"),
    rule("print(*X, sep='')", "print(''.join(X))", eg="print(*ws,sep='')"),
    rule("S % A", "str(A)", eg="'%s'%xs"),
    rule("V = X[0]", "V, = X", eg="n=xs[:1][0]"),
    rule("X <= Y and A or B", "X - Y and B or A", eg="{*s}<={*t}and m or c"),
    rule("X == Y and A or B", "X - Y and B or A", "X ^ Y and B or A", eg="n==m and s or t"),
    rule("A == S", "A in S", eg="c=='a'"),
    rule("max([A] + X)", "max(A, *X)", "max(X)", eg="max([n]+xs)"),
    rule("min([A] + X)", "min(A, *X)", "min(X)", eg="min([n]+xs)"),
    rule("next(X, A)", "max(X)", "min(X)", "[*X, A][0]", eg="next((i for i in xs if i>4),n)"),
    rule("[*X, A][0]", "max(X)", "min(X)", "[*X][0]", eg="[*sorted(xs),n][0]"),
    rule("A.isupper()", "'@' < A < '['", "A < 'a'", eg="c.isupper()"),
    rule("A.islower()", "A > 'Z'", eg="c.islower()"),
    rule("A.isdigit()", "A < ':'", eg="c.isdigit()"),
    rule("A.lower() in S", "A in FOLD(S + T)", eg="c.lower()in'ab'", where=_with_capitals),
    rule("A.lower() not in S", "A not in FOLD(S + T)", eg="c.lower()not in'ab'",
         where=_with_capitals),
)  # fmt: skip


@local(ast.List, ast.Tuple, ast.Set)
def _as_string(node: ast.List | ast.Tuple | ast.Set, place: Place) -> Iterator[ast.expr]:
    """Characters as a string, and small numbers as bytes: alike to index, loop over and search."""
    values = [item.value if isinstance(item, ast.Constant) else None for item in node.elts]
    words = [value for value in values if isinstance(value, str)]
    codes = [value for value in values if type(value) is int and value < 128]
    if len(words) == len(values) > 1:
        yield literal("".join(words))
    if len(codes) == len(values) > 1 and max(codes) < 10:
        yield expression("map(int, S)", S=literal("".join(map(str, codes))))
    if len(codes) == len(values) > 2:
        yield literal(bytes(codes))


@local(ast.Subscript)
def _digit_table(node: ast.Subscript, place: Place) -> Iterator[ast.expr]:
    values = [getattr(item, "value", None) for item in getattr(node.value, "elts", [])]
    if len(values) > 2 and all(type(value) is int and value < 10 for value in values):
        digits = "".join(map(str, values))
        for form in ("S[A] % 8", "S[A] % 12", "S[A] - 48"):
            yield expression(form, S=literal(digits.encode()), A=node.slice)


@local(ast.For)
def _as_range(loop: ast.For, place: Place) -> Iterator[ast.stmt]:
    """Every number up to the largest, where the body does nothing with the others."""
    values = value_of(loop.iter) if is_constant(loop.iter) else None
    if isinstance(values, bytes | tuple) and {*map(type, values)} == {int}:
        yield changed(loop, iter=expression("range(N)", N=literal(max(values) + 1)))


shortcut = Rewrite(
    name="take a shortcut",
    sentence="Many forms agree for the lists and strings that a task allows, though not for all.",
    before='print("a"in["a","e"])',
    after='print("a"in"ae")',
    propose=together(_forms, _as_string, _digit_table, _as_range),
    trust=Trust.GUESS,
    phase=Phase.TRIM,
)
