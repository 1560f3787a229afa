"""`if` statements to conditional expressions, and to `and` and `or`."""

from golfkit.shorten.edits import Rewrite, Trust, apart, rule, table

propose = table(
    rule("if C: return A\nelse: return B", "return A if C else B",
         eg="if n:return s\nelse:return t"),
    rule("if C: return A\nreturn B", "return A if C else B", eg="if n:return s\nreturn t"),
    rule("if C: return\nreturn B", "return None if C else B", eg="if n:return\nreturn t"),
    rule("if C: V = A\nelse: V = B", "V = A if C else B", eg="if n:k=1\nelse:k=m"),
    rule("if C: V += A\nelse: V += B", "V += A if C else B", eg="if n:k+=1\nelse:k+=m",
         where=apart("V", "C")),
    rule("if C: V(A)\nelse: V(B)", "V(A if C else B)", eg="if n:print(s)\nelse:print(t)"),
    rule("if C: V.append(A)\nelse: V.append(B)", "V.append(A if C else B)",
         eg="if n:xs.append(m)\nelse:xs.append(k)"),
    rule("if C: A\nelse: B", "A if C else B", eg="if n:xs.pop()\nelse:print(s)"),
    rule("if C: A", "C and A", eg="if n:print(s)"),
    rule("if not C: A", "C or A", eg="if not n:print(s)"),
    rule("A if not C else B", "B if C else A", eg="s if not n else t"),
    rule("A if C else (A if D else B)", "A if C or D else B", eg="s if n>5else s if k>0else t"),
    rule("(A if D else B) if C else B", "A if C and D else B", eg="(s if k>0else t)if n else t"),
    rule("A if C else (B if D else A)", "A if C or not D else B", eg="s if n>5else t if k else s"),
    rule("V if V else B", "V or B", eg="n if n else m"),
    rule("B if V else V", "V and B", eg="m if n else n"),
)  # fmt: skip

rewrite = Rewrite("if to an expression", Trust.KEEPS_MEANING, propose)
