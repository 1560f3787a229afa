"""Reading, formatting and printing."""

import ast
import re
from collections.abc import Iterator

from golfkit.shorten.rewrites.kit import Phase, Place, Rewrite, Trust, local, rule, table
from golfkit.syntax.chains import chained
from golfkit.syntax.tree import literal

_forms = table(
    rule("sys.stdin", "open(0)", eg="[*sys.stdin]"),
    rule("stdin", "open(0)", eg="[*stdin]"),
    rule("X.readlines()", "[*X]", "X", eg="sys.stdin.readlines()"),
    rule("sys.stdin.readline()", "input()", eg="sys.stdin.readline().split()"),
    rule("sys.stdout.write(A)", "print(end=A)", eg="sys.stdout.write(s);return"),
    rule("sys.exit(*ARGS)", "exit(*ARGS)", eg="sys.exit(n)"),
    rule("print(A, end='', **NAMED)", "print(end=A, **NAMED)", eg="print(s,end='')"),
    rule("print(' '.join(map(str, X)))", "print(*X)", eg="print(' '.join(map(str,xs)))"),
    rule("print(' '.join(X))", "print(*X)", eg="print(' '.join(ws))"),
    rule("print(S.join(map(str, X)))", "print(*X, sep=S)", eg="print('-'.join(map(str,xs)))"),
    rule("print(S.join(X))", "print(*X, sep=S)", eg="print('-'.join(ws))"),
    rule("print('\\n'.join(X));", "for _v in X: print(_v)", "*map(print, X),",
         eg="print('\\n'.join(ws));return"),
    rule("print(*X, sep='\\n');", "for _v in X: print(_v)", "*map(print, X),",
         eg="print(*xs,sep='\\n');return"),
    rule("for V in X: print(V)", "*map(print, X),", eg="for i in xs:print(i)"),
    rule("for V in (E for I in X): print(V)", "for I in X: print(E)",
         eg="for j in[-i for i in xs]:print(j)"),
    rule("print(f'{A} {B}')", "print(A, B)", eg="print(f'{n} {s}')"),
    rule("print(f'{A} {B} {C}')", "print(A, B, C)", eg="print(f'{n} {m} {s}')"),
    rule("print('')", "print()", eg="n and print('')"),
    rule("print(A); print(B)", "print(A, B, sep='\\n')", eg="print(s);print(t)"),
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


def _directive(field: ast.FormattedValue) -> str | None:
    match field.format_spec:
        case None:
            return "%r" if field.conversion == ord("r") else "%s"
        case ast.JoinedStr([ast.Constant(str(spec))]) if re.fullmatch(r">?[\d.]*[dfxo]?", spec):
            return "%" + spec.lstrip(">") + "s" * (not spec[-1].isalpha())
    return None


@local(ast.JoinedStr)
def _formats(node: ast.JoinedStr, place: Place) -> Iterator[ast.expr]:
    fields = [part for part in node.values if isinstance(part, ast.FormattedValue)]
    directives = {field: _directive(field) for field in fields}
    if not fields or not all(directives.values()):
        return
    pieces = [
        directives[part] or "" if isinstance(part, ast.FormattedValue) else _escaped(part)
        for part in node.values
    ]
    values = [field.value for field in fields]
    operand = ast.Tuple(values) if values[1:] else values[0]
    yield ast.BinOp(literal("".join(pieces)), ast.Mod(), operand)
    if set(directives.values()) == {"%s"}:
        terms = [
            part.value if isinstance(part, ast.FormattedValue) else part for part in node.values
        ]
        yield chained(ast.Add(), terms)


def _escaped(part: ast.expr) -> str:
    assert isinstance(part, ast.Constant)
    return str(part.value).replace("%", "%%")


formatting = Rewrite(
    name="format a string another way",
    sentence="`%` or `+` is sometimes shorter than an f-string.",
    before='a=5;print(f"{a:02d}")',
    after='a=5;print("%02d"%a)',
    propose=_formats,
    trust=Trust.IDIOM,
    phase=Phase.FINISH,
)
