"""Changing a variable in place, and under a condition."""

from golfkit.shorten.edits import Rewrite, Trust, apart, boolean, both, pure, rule, table

_OPERATORS = ("+", "-", "*", "/", "//", "%", "**", "|", "&", "^", "<<", ">>")

propose = table(
    *(rule(f"A = A {op} B", f"A {op}= B", eg=f"n=n{op}m") for op in _OPERATORS),
    *(rule(f"A = B {op} A", f"A {op}= B", eg=f"n=m{op}n") for op in "*|&^"),
    rule("A = A + B + C", "A += B + C", eg="n=n+m+k"),
    rule("A = A + B - C", "A += B - C", eg="n=n+m-k"),
    rule("A += -B", "A -= B", eg="n+=-m"),
    rule("A -= -B", "A += B", eg="n-=-m"),
    rule("X.append(A);", "X += A,", eg="xs.append(n);return"),
    rule("X += [A]", "X += A,", eg="xs+=[n]"),
    rule("X.extend(A);", "X += A", eg="xs.extend(ys);return"),
    rule("X.add(A);", "X |= {A}", eg="s={*s};s.add(c)"),
    rule("X.update(A);", "X |= A", eg="d.update({c:n});return"),
    rule("X.insert(0, A);", "X[:0] = A,", "X = [A] + X", eg="xs.insert(0,n);return"),
    rule("V.clear();", "V = []", eg="xs.clear();return n"),
    rule("X.pop(A);", "del X[A]", eg="xs.pop(0);return"),
    rule("X.pop();", "del X[-1]", eg="xs.pop();return"),
    rule("if C: V = A", "V = A if C else V", eg="if n>m:k=n"),
    rule("if C: V += 1", "V += C", eg="if n>m:k+=1", where=boolean("C")),
    rule("if C: V -= 1", "V -= C", eg="if n>m:k-=1", where=boolean("C")),
    rule("if C: V += A", "V += A if C else 0", "V += A if C else ''", eg="if n:s+=t"),
    rule("if C: V -= A", "V -= A if C else 0", eg="if n:k-=m"),
    rule("if C: V *= A", "V *= A if C else 1", eg="if n:k*=m"),
    rule("if C: V += A\nelse: V -= B", "V += A if C else -B", eg="if n:k+=m\nelse:k-=2"),
    rule("if C: V += A\nelse: V += B", "V += A if C else B", eg="if k>0:k+=m\nelse:k+=2"),
    rule("if C: V += A\nelse: V = B", "V = V + A if C else B", eg="if n:k+=m\nelse:k=2"),
    rule("if C: V = A\nelse: V += B", "V = A if C else V + B", eg="if n:k=2\nelse:k+=m"),
    *(rule(pattern, f"if {test}: BODY; V = FOLD(N - M)\nV += M", eg=example)
      for pattern, test, example in (
          ("if C: BODY; V = N\nelse: V += M", "C", "if n>2:m=1;k=0\nelse:k+=1"),
          ("if C: V += M\nelse: BODY; V = N", "NOT(C)", "if n>2:k+=1\nelse:m=1;k=0"))),
    rule("V = A; X.remove(V)", "V = X.pop(X.index(A))", eg="k=min(xs);xs.remove(k)"),
    rule("if C: X[I] = A", "X[I] = A if C else X[I]", eg="if n:xs[0]=m", where=pure("I")),
    rule("if C: V = A; W = B", "V, W = (A, B) if C else (V, W)", eg="if n:m=1;k=2"),
    rule("V, W = (A, B) if C else (D, E)", "W = B if C else E; V = A if C else D",
         eg="n,k=(1,2)if n else(m,3)", where=both(pure("C"), apart("W", "A", "C", "D"))),
    rule("if A > V: V = A", "V = max(V, A)", eg="if n>m:m=n"),
    rule("if V < A: V = A", "V = max(V, A)", eg="if m<n:m=n"),
    rule("if A < V: V = A", "V = min(V, A)", eg="if n<m:m=n"),
    rule("if V > A: V = A", "V = min(V, A)", eg="if m>n:m=n"),
    rule("if A > V and C: V = A", "if C: V = max(V, A)", eg="if n>m and k:m=n", where=pure("C")),
    rule("if A < V and C: V = A", "if C: V = min(V, A)", eg="if n<m and k:m=n", where=pure("C")),
    rule("V = A if C else V", "if C: V = A", eg="k=m if n else k"),
    rule("V = A; W = V", "V = W = A", eg="n=m+k;m=n"),
    rule("V = A; W = B; I = V", "W, I = B, A", eg="i=n;n=m;m=i"),
)  # fmt: skip

rewrite = Rewrite("update in place", Trust.IDIOM, propose)
