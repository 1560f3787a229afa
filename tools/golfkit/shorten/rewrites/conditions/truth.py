"""Truth values without the words for them. A function's True passes for 1."""

from golfkit.shorten.rewrites.kit import Phase, Rewrite, Trust, rule, table
from golfkit.shorten.rewrites.kit.tables import boolean

_YES, _NO = ("True", "1"), ("False", "0")
_TRUTHS = [*zip(_YES, _NO, strict=True)]
_EMPTY = ("0", "n"), ("''", "s[3:]"), ("[]", "zs")  # each with an example of its type
_C = boolean("C")

_forms = table(
    rule("True", "1", eg="n+True"),
    rule("False", "0", eg="n+False"),
    *(rule(f"{yes} if C else {no}", "C", eg=f"{yes} if n>m else {no}", where=_C)
      for yes, no in _TRUTHS),
    rule("1 if A else 0", "bool(A)", eg="1if zs else 0"),
    *(rule(f"{no} if C else {yes}", "NOT(C)", "not C", eg=f"{no} if n>m else {yes}")
      for yes, no in _TRUTHS),
    *(rule(f"{yes} if C else A", "C or A", eg=f"{yes} if n>m else s", where=_C) for yes in _YES),
    *(rule(f"A if C else {no}", "C and A", eg=f"s if n>m else {no}", where=_C) for no in _NO),
    *(rule(f"{no} if C else A", "NOT(C) and A", eg=f"{no} if n>m else s", where=_C) for no in _NO),
    *(rule(f"A if C else {yes}", "NOT(C) or A", eg=f"s if n>m else {yes}", where=_C)
      for yes in _YES),
    *(rule(f"C == {yes}", "C", eg=f"(n>m)=={yes}", where=_C) for yes in _YES),
    rule("bool(A)", "A", eg="s if bool(n)else t", tested=True),
    rule("int(C)", "C", "+C", eg="int(n>m)", where=_C),
    rule("len(X)", "X", eg="s if len(zs)else t", tested=True),
    rule("len(X) > 0", "X", eg="s if len(zs)>0else t", tested=True),
    *(rule(f"A != {empty}", "A", eg=f"s if {name}!={empty} else t", tested=True)
      for empty, name in _EMPTY),
    *(rule(f"A == {empty}", "not A", eg=f"{name}=={empty}") for empty, name in _EMPTY),
    rule("len(X) == 0", "not X", "X == []", "X == ''", eg=("len(zs)==0", "len(s[3:])==0")),
    rule("len(X) > 0", "X > []", "X > ''", eg=("len(zs)>0", "len(s[3:])>0")),
    rule("len(X) > N", "X[N:]", eg="s if len(xs)>2else t", tested=True),
    rule("not X", "X == []", "X == ''", "X == 0", eg=("not zs", "not s[3:]", "not n")),
    rule("not C", "NOT(C)", "1 - C", "C < 1", "C ^ 1", eg="not c.isupper()", where=_C),
    rule("not C", "~-C", eg="s if not c.isupper()else t", where=_C, tested=True),
    rule("A not in B", "1 - (A in B)", "(A in B) < 1", eg="c not in s"),
    rule("A != B", "A - B", eg="s if n!=m else t", tested=True),
    rule("A if C else B", "B if NOT(C) else A", eg="s if n>=m else t"),
    rule("if C: BODY\nelse: REST", "if NOT(C): REST\nelse: BODY", eg="if n>=m:k=0\nelse:k+=1",
         where=lambda found: found["REST"]),
    rule("if C: return A\nBODY\nreturn B", "if NOT(C): BODY; return B\nreturn A",
         eg="if n>=m:return s\nk+=1;return t"),
    rule("C and A not in B", "C > (A in B)", eg="n>m and c not in s", where=_C),
    *(rule(f"A if X else {empty}", "X and A", eg=f"t if {name} else {empty}")
      for empty, name in _EMPTY),
)  # fmt: skip

directly = Rewrite(
    name="use a truth value directly",
    sentence="A list is true if it holds anything, a number if it is not 0, and `True` is 1.",
    before="a=[5];print(1if len(a)>0else 2)",
    after="a=[5];print(1if a else 2)",
    propose=_forms,
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)
