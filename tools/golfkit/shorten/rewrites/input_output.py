"""Idioms for reading and printing."""

from golfkit.shorten.edits.proposer import Phase, Rewrite, Trust
from golfkit.shorten.edits.tables import rule, table

propose = table(
    rule("sys.stdin", "open(0)"),
    rule("stdin", "open(0)"),
    rule("X.readlines()", "[*X]", "X"),
    rule("sys.stdin.readline()", "input()"),
    rule("sys.stdout.write(A)", "print(end=A)"),
    rule("sys.exit(*ARGS)", "exit(*ARGS)"),
    rule("print(A, end='', **NAMED)", "print(end=A, **NAMED)"),
    rule("print(' '.join(map(str, X)))", "print(*X)"),
    rule("print(' '.join(X))", "print(*X)"),
    rule("print(S.join(map(str, X)))", "print(*X, sep=S)"),
    rule("print(S.join(X))", "print(*X, sep=S)"),
    rule("print('\\n'.join(X));", "for _v in X: print(_v)", "*map(print, X),"),
    rule("print(*X, sep='\\n');", "for _v in X: print(_v)", "*map(print, X),"),
    rule("for V in X: print(V)", "*map(print, X),"),
    rule("for V in (E for I in X): print(V)", "for I in X: print(E)"),
    rule("print(*(str(E) for _ in CLAUSES))", "print(*(E for _ in CLAUSES))"),
    rule("print(str(A))", "print(A)"),
    rule("print(f'{A} {B}')", "print(A, B)"),
    rule("print(f'{A} {B} {C}')", "print(A, B, C)"),
    rule("print('')", "print()"),
    rule("print(A); print(B)", "print(A, B, sep='\\n')"),
)

rewrite = Rewrite("read or print more briefly", Trust.IDIOM, propose, Phase.TRIM)
