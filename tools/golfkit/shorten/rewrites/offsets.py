"""Counting from 0 rather than 1, and what that does to a test for a multiple."""

from golfkit.shorten.edits.proposer import Rewrite, Trust
from golfkit.shorten.edits.tables import rule, table

propose = table(
    rule("for V in range(1, N): E", "for V in range(FOLD(N - 1)): PUT(E, V, -~V)"),
    rule("for V in range(1, A + 1): E", "for V in range(A): PUT(E, V, -~V)"),
    rule("[E for V in range(1, N)]", "[PUT(E, V, -~V) for V in range(FOLD(N - 1))]"),
    rule("[E for V in range(1, A + 1)]", "[PUT(E, V, -~V) for V in range(A)]"),
    # One more than A is a multiple of N just when A leaves the largest remainder.
    rule("-~A % N < 1", "A % N // FOLD(N - 1)", where=lambda found: found["N"].value > 1),
)

rewrite = Rewrite(
    "count from zero",
    Trust.IDIOM,
    propose,
)
