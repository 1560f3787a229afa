"""Idioms for lists, strings and sets."""

from golfkit.shorten.rewrites.kit import Phase, Rewrite, Trust, rule, table

_EMPTY = ("[]", "xs"), ("''", "s")  # each with an example of its type
_SETS = {"union": "|", "intersection": "&", "difference": "-", "issubset": "<="}

_forms = table(
    rule("list(X)", "[*X]", eg="list(s)"),
    rule("tuple(X)", "(*X,)", eg="tuple(s)"),
    rule("set(X)", "{*X}", eg="set(s)"),
    rule("X.copy()", "X * 1", "{**X}", eg=("xs.copy()", "d.copy()")),
    rule("X[:]", "X * 1", "X", eg="xs[:]"),
    rule("V = [*X]", "*V, = X", eg="ws=[*s]"),
    rule("reversed(X)", "X[::-1]", eg="reversed(xs)"),
    rule("X[len(X) - N]", "X[-N]", eg="xs[len(xs)-2]"),
    rule("X[len(X) - A - 1]", "X[~A]", eg="xs[len(xs)-n%2-1]"),
    rule("X[0:A]", "X[:A]", eg="s[0:n]"),
    *(rule(f"{empty} + X", "X", eg=f"{empty}+{some}") for empty, some in _EMPTY),
    *(rule(f"X + {empty}", "X", eg=f"{some}+{empty}") for empty, some in _EMPTY),
    rule("[*ITEMS] + X", "[*ITEMS, *X]", eg="[n,m]+xs"),
    rule("X + [*ITEMS]", "[*X, *ITEMS]", eg="xs+[n,m]"),
    rule("[A, B, *ITEMS]", "(A, B, *ITEMS)", eg="return[n,m]"),
    rule("{A, B, *ITEMS}", "(A, B, *ITEMS)", eg="n in{1,m}"),
    rule("X.keys()", "X", eg="[d[i]for i in d.keys()]"),
    rule("X[A] if A in X else B", "X.get(A, B)", eg="d[c]if c in d else n"),
    *(rule(f"X.{word}(Y)", f"X {op} Y", eg=f"set(s).{word}(set(t))") for word, op in _SETS.items()),
    rule("V.sort(**NAMED);", "V = sorted(V, **NAMED)", eg="xs.sort(key=abs);return"),
    rule("sorted(X, **NAMED)[0]", "min(X, **NAMED)", eg="sorted(ws,key=len)[0]"),
    rule("sorted(X)[-1]", "max(X)", eg="sorted(xs)[-1]"),
    rule("sorted(X, reverse=True)", "sorted(X)[::-1]", eg="sorted(xs,reverse=True)"),
    rule("X.group(A)", "X[A]", eg="re.search('.(.)',s).group(1)"),
    rule("(*ITEMS, X.start(), X.end())", "(*ITEMS, *X.span())",
         eg="j=re.search('.',s);return n,j.start(),j.end()"),
    rule("lambda: 0", "int", eg="n+(lambda:0)()"),
    rule("str(A)", "f'{A}'", eg="str(n)"),
    rule("isinstance(A, V)", "type(A) == V", eg="isinstance(n or s,int)"),
    rule("A is None", "A == None", eg="d.get(c)is None"),
    rule("F([*X])", "F(X)", eg="sorted([*s])"),
)  # fmt: skip

idiom = Rewrite(
    name="use a sequence idiom",
    sentence="Stars and slices do the work of `list`, `reversed`, `copy` and many more.",
    before='print(list("ab"))',
    after='print([*"ab"])',
    propose=_forms,
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)
