"""Printing a table."""

from collections.abc import Collection, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

STYLES = {"fails": "bold red", "unplayed": "yellow"}


def echo_table(
    rows: Sequence[Sequence[str]], left_aligned: Collection[int], *, totals: bool = False
) -> None:
    """The first row is the heading. No figure is ever cut to fit the window."""
    table = Table(box=box.SIMPLE, show_edge=False, pad_edge=False, collapse_padding=True)
    table.show_footer = totals
    for index, heading in enumerate(rows[0]):
        justify = "left" if index in left_aligned else "right"
        table.add_column(heading, Text(rows[-1][index]), justify=justify)  # type: ignore[arg-type]
    for row in rows[1:-1] if totals else rows[1:]:
        table.add_row(*(Text(cell, STYLES.get(cell, "")) for cell in row))
    Console(width=1000).print(table)
