"""What rewrites are made of: a program under study, proposers, and tables of rules."""

from golfkit.shorten.evidence.trust import Trust
from golfkit.shorten.rewrites.kit.program import PAUSE, Edit, Program, edit
from golfkit.shorten.rewrites.kit.rewrite import Phase, Place, Rewrite, local, together
from golfkit.shorten.rewrites.kit.tables import rule, table

__all__ = [
    "PAUSE", "Edit", "Phase", "Place", "Program", "Rewrite", "Trust", "edit", "local", "rule",
    "table", "together",
]  # fmt: skip
