"""What rewrites are made of: a program under study, proposers, and tables of rules."""

from golfkit.shorten.edits.program import Edit, Program, edit, splice
from golfkit.shorten.edits.proposer import Phase, Place, Rewrite, Trust, local, together
from golfkit.shorten.edits.tables import apart, boolean, both, pure, rule, table

__all__ = [
    "Edit", "Phase", "Place", "Program", "Rewrite", "Trust", "apart", "boolean", "both",
    "edit", "local", "pure", "rule", "splice", "table", "together",
]  # fmt: skip
