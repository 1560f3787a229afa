"""Reading and printing."""

from golfkit.shorten.rewrites.kit import Phase, Rewrite, Trust, rule, table

_forms = table(
    rule("sys.stdin", "open(0)", eg="[*sys.stdin]"),
    rule("X.readlines()", "[*X]", "X", eg="sys.stdin.readlines()"),
    rule("sys.stdin.readline()", "input()", eg="sys.stdin.readline().split()"),
    rule("sys.stdout.write(A)", "print(end=A)", eg="sys.stdout.write(s);return"),
    rule("print(A, end='', **NAMED)", "print(end=A, **NAMED)", eg="print(s,end='')"),
    rule("print(' '.join(map(str, X)))", "print(*X)", eg="print(' '.join(map(str,xs)))"),
    rule("print(' '.join(X))", "print(*X)", eg="print(' '.join(ws))"),
    rule("print(S.join(X))", "print(*X, sep=S)", eg="print('-'.join(ws))"),
    rule("print('\\n'.join(X));", "for _v in X: print(_v)", "*map(print, X),",
         eg="print('\\n'.join(ws));return"),
    rule("for V in X: print(V)", "*map(print, X),", eg="for i in xs:print(i)"),
    rule("print(f'{A} {B}')", "print(A, B)", eg="print(f'{n} {s}')"),
)  # fmt: skip

input_output = Rewrite(
    name="read or print more briefly",
    sentence="`open(0)` is standard input, and `print` spreads, joins and ends lines by itself.",
    before='print(" ".join(["a","b"]))',
    after='print(*["a","b"])',
    propose=_forms,
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)
