"""Idioms for lists, strings and sets."""

import ast
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import (
    Phase,
    Place,
    Rewrite,
    Trust,
    apart,
    local,
    pure,
    rule,
    table,
    together,
)
from golfkit.syntax.printer import text
from golfkit.syntax.templates import expression
from golfkit.syntax.tree import changed, holds, name

_EMPTY = ("[]", "xs"), ("''", "s")  # each with an example of its type
_SETS = {"union": "|", "intersection": "&", "difference": "-", "issubset": "<="}

_forms = table(
    rule("list(X)", "[*X]", eg="list(s)"),
    rule("tuple(X)", "(*X,)", eg="tuple(s)"),
    rule("set(X)", "{*X}", eg="set(s)"),
    rule("frozenset(X)", "{*X}", eg="frozenset(s)"),
    rule("list()", "[]", eg="zs==list()"),
    rule("dict()", "{}", eg="[n,dict()]"),
    rule("X.copy()", "X * 1", "{**X}", "{*X}", eg="xs.copy()"),
    rule("X[:]", "X * 1", "X", eg="xs[:]"),
    rule("[*zip(X, Y)][::-1]", "zip(X[::-1], Y[::-1])", eg="[*zip(s,s[1:]+c)][::-1]"),
    rule("['', *X][-1]", "''.join(X)[-1:]", eg="['',*s[2:]][-1]"),
    rule("V = [*X]", "*V, = X", eg="ws=[*s]"),
    rule("reversed(X)", "X[::-1]", eg="reversed(xs)"),
    rule("[*X[::-1]]", "X[::-1]", eg="[*xs[::-1]]"),
    rule("X[len(X) - N]", "X[-N]", eg="xs[len(xs)-2]"),
    rule("X[len(X) - 1 - A]", "X[~A]", eg="xs[len(xs)-1-n%2]"),
    rule("X[len(X) - A - 1]", "X[~A]", eg="xs[len(xs)-n%2-1]"),
    rule("X[len(X) + ~A]", "X[~A]", eg="xs[len(xs)+~(n%2)]"),
    rule("X[0:A]", "X[:A]", eg="s[0:n]"),
    rule("X[A:len(X)]", "X[A:]", eg="s[m:len(s)]"),
    rule("X[:len(X) - N]", "X[:-N]", eg="s[:len(s)-1]"),
    *(rule(f"{empty} + X", "X", eg=f"{empty}+{some}") for empty, some in _EMPTY),
    *(rule(f"X + {empty}", "X", eg=f"{some}+{empty}") for empty, some in _EMPTY),
    rule("{} | X", "X", eg="{}|d"),
    rule("set() | X", "X", eg="set()|{*s}"),
    rule("[*ITEMS] + X", "[*ITEMS, *X]", eg="[n,m]+xs"),
    rule("X + [*ITEMS]", "[*X, *ITEMS]", eg="xs+[n,m]"),
    rule("[A, *ITEMS, *X]", "[A, *ITEMS] + X", eg="[n,m,*xs]"),
    rule("[*Y, *ITEMS, *X]", "[*Y, *ITEMS] + X", eg="[*s,n,*xs]"),
    rule("[*X, A]", "X + [A]", eg="[*xs,n]"),
    rule("[A, B, *ITEMS]", "(A, B, *ITEMS)", eg="return[n,m]"),
    rule("{A, B, *ITEMS}", "(A, B, *ITEMS)", eg="n in{1,m}"),
    rule("(A, B, *ITEMS)", "[A, B, *ITEMS]", eg="(n,m,k,0,1)[n%5]",
         where=lambda found: len(found["ITEMS"]) > 2),
    rule("X.keys()", "X", eg="[d[i]for i in d.keys()]"),
    rule("X.get(A, None)", "X.get(A)", eg="d.get(c,None)"),
    rule("X[A] if A in X else B", "X.get(A, B)", eg="d[c]if c in d else n"),
    rule("X.startswith(S)", "X[:FOLD(len(S))] == S", eg="s.startswith('ab')"),
    rule("X.endswith(S)", "X[-FOLD(len(S)):] == S", eg="s.endswith('ab')",
         where=lambda found: found["S"].value),
    rule("X[B:].count(A)", "X.count(A, B)", eg="s[m:].count('a')"),
    rule("X.count(A) > 0", "A in X", eg="s.count(c)>0"),
    rule("X.find(A) != -1", "A in X", eg="s.find(c)!=-1"),
    rule("X.find(A) == -1", "A not in X", eg="s.find(c)==-1"),
    rule("X.index(A)", "X.find(A)", eg="(s+c).index(c)"),
    *(rule(f"X.{word}(Y)", f"X {op} Y", eg=f"set(s).{word}(set(t))") for word, op in _SETS.items()),
    rule("V.sort(**NAMED);", "V = sorted(V, **NAMED)", eg="xs.sort(key=abs);return"),
    rule("V = sorted(V, **NAMED)", "V.sort(**NAMED)", eg="xs=sorted(xs)"),
    rule("V.reverse();", "V = V[::-1]", eg="xs.reverse();return"),
    rule("sorted(X, **NAMED)[0]", "min(X, **NAMED)", eg="sorted(ws,key=len)[0]"),
    rule("sorted(X)[-1]", "max(X)", eg="sorted(xs)[-1]"),
    rule("sorted(X, reverse=True)", "sorted(X)[::-1]", eg="sorted(xs,reverse=True)"),
    rule("lambda V: F(V)", "F", eg="max(ws,key=lambda i:len(i))", where=apart("V", "F")),
    *(rule(f"[*X[{part}], A][0]", "[A, *X][-1]", eg=f"[*zs[{part}],n][0]")
      for part in ("::-1", "-1:")),
    rule("X[::-1][0]", "X[-1]", eg="s[::-1][0]"),
    rule("[A] * 2", "[A, A]", eg="[n]*2", where=pure("A")),
    rule("{*(A, *ITEMS)}", "{A, *ITEMS}", eg="{*(n,m)}"),
    rule("[*[*X]]", "[*X]", eg="[*[*s]]"),
    rule("str(A)", "f'{A}'", eg="str(n)"),
    rule("f'{A}'", "str(A)", eg="f'{n}'"),
    rule("isinstance(A, V)", "type(A) == V", eg="isinstance(n or s,int)"),
    rule("type(A) is B", "type(A) == B", eg="type(n or s)is int"),
    rule("A is None", "A == None", eg="d.get(c)is None"),
    rule("A is not None", "A != None", eg="d.get(c)is not None"),
    rule("F(A[0], A[1])", "F(*A)", eg="[max(i[0],i[1])for i in ps]", where=pure("A")),
    rule("F([*X])", "F(X)", eg="sorted([*s])"),
    rule("V = X[0]", "V, *_v = X", eg="n=xs[0]"),
    rule("V = X[0]; W = X[1]", "V, W, *_v = X", eg="n=xs[0];m=xs[1]"),
    rule("V = F(A); W = F(B)", "V, W = map(F, (A, B))", eg="n=len(s);m=len(t)"),
    rule("V = V[1:] + [A]", "_v, *V = *V, A", eg="xs=xs[1:]+[n]"),
    rule("V = [A] + V[:-1]", "*V, _v = A, *V", eg="xs=[n]+xs[:-1]"),
    rule("V = X[:-1]; W = X[-1]", "*V, W = X", eg="ys=xs[:-1];n=xs[-1]"),
    rule("V = X[0]; W = X[1:]", "V, *W = X", eg="n=xs[0];ys=xs[1:]"),
    rule("for V in X: E", "for *V, _v in X: PUT(PUT(E, V[-1], _v), V[:-1], V)",
         "for _v, *V in X: PUT(PUT(E, V[0], _v), V[1:], V)", eg="for i in g:print(i[-1],i[:-1])"),
    rule("[E for V in X]", "[PUT(PUT(E, V[-1], _v), V[:-1], V) for *V, _v in X]",
         "[PUT(PUT(E, V[0], _v), V[1:], V) for _v, *V in X]", eg="[i[0]+min(i[1:])for i in g]"),
)  # fmt: skip


@local(ast.Lambda)
def _methods(node: ast.Lambda, place: Place) -> Iterator[ast.expr]:
    """`lambda v: v.lower()` as `str.lower`."""
    match node:
        case ast.Lambda(
            ast.arguments(args=[only]), ast.Call(ast.Attribute(ast.Name(owner), method), [], [])
        ):
            if owner == only.arg:
                yield from (ast.Attribute(name(kind), method) for kind in ("str", "int"))


@local(ast.GeneratorExp, ast.ListComp)
def _mapped_methods(node: ast.GeneratorExp | ast.ListComp, place: Place) -> Iterator[ast.expr]:
    """`(v.lower() for v in x)` as `map(str.lower, x)`."""
    match node.elt, node.generators:
        case ast.Call(ast.Attribute(ast.Name(owner), method), [], []), [
            ast.comprehension(ast.Name(item), items, [])
        ] if owner == item:
            form = "map(F, X)" if isinstance(node, ast.GeneratorExp) else "[*map(F, X)]"
            yield expression(form, F=ast.Attribute(name("str"), method), X=items)


@local(ast.Subscript)
def _turned(node: ast.Subscript, place: Place) -> Iterator[ast.expr]:
    """`[a, b][::-1]` as `[b, a]`."""
    match node.value:
        case ast.List(items) | ast.Tuple(items) if text(node.slice) == "::-1":
            yield from () if holds(items, ast.Starred) else [changed(node.value, elts=items[::-1])]


idiom = Rewrite(
    name="use a sequence idiom",
    sentence="Stars and slices do the work of `list`, `reversed`, `startswith` and many more.",
    before='print(list("ab"))',
    after='print([*"ab"])',
    propose=together(_forms, _methods, _mapped_methods, _turned),
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)
