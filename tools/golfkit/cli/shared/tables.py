"""Printing a table."""

from collections.abc import Collection, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text


def echo_table(rows: Sequence[Sequence[str]], left_aligned: Collection[int]) -> None:
    """The first row is the heading. No figure is ever cut to fit the window."""
    table = Table(box=box.SIMPLE, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, heading in enumerate(rows[0]):
        justify = "left" if index in left_aligned else "right"
        table.add_column(heading, justify=justify)  # type: ignore[arg-type]
    for row in rows[1:]:
        table.add_row(*map(Text, row))
    Console(width=1000).print(table)
