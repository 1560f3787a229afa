"""Counting from 0 rather than 1, and what that does to a test for a multiple."""

from golfkit.shorten.edits import Rewrite, Trust, rule, table

propose = table(
    rule("for V in range(1, N): E", "for V in range(FOLD(N - 1)): PUT(E, V, -~V)",
         eg="for i in range(1,10):print(i*n)"),
    rule("for V in range(1, A + 1): E", "for V in range(A): PUT(E, V, -~V)",
         eg="for i in range(1,n+1):print(i)"),
    rule("[E for V in range(1, N)]", "[PUT(E, V, -~V) for V in range(FOLD(N - 1))]",
         eg="[i*n for i in range(1,10)]"),
    rule("[E for V in range(1, A + 1)]", "[PUT(E, V, -~V) for V in range(A)]",
         eg="[i*i for i in range(1,n+1)]"),
    # One more than A is a multiple of N just when A leaves the largest remainder.
    rule("-~A % N < 1", "A % N // FOLD(N - 1)", eg="-~n%3<1",
         where=lambda found: found["N"].value > 1),
)  # fmt: skip

rewrite = Rewrite("count from zero", Trust.IDIOM, propose)
