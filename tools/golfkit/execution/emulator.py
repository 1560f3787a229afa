"""A terminal emulator: pyte, mended where it parts from real terminals."""

import inspect
import re
from collections.abc import Callable
from typing import Any, ClassVar

import pyte


class _Screen(pyte.Screen):
    def erase_in_display(self, how: int = 0, *args: Any, **kwargs: Any) -> None:
        if how in (0, 1, 2):  # 3 clears only the scroll-back
            super().erase_in_display(how)

    def erase_in_line(self, how: int = 0, private: bool = False) -> None:
        if how in (0, 1, 2):
            super().erase_in_line(how)

    def draw(self, data: str) -> None:
        # At a control character pyte drops the rest of the text; terminals skip just that one.
        super().draw(data if data.isascii() else data.translate(dict.fromkeys(range(128, 160))))

    def index(self) -> None:
        if self.margins or self.cursor.y < self.lines - 1:
            super().index()
        else:
            self.scroll_up()

    def scroll_up(self, count: int = 1) -> None:
        """Move only the rows in use: pyte moves them all, and entries scroll 99 lines a frame."""
        count = count or 1
        rows = {y - count: row for y, row in self.buffer.items() if row and y >= count}
        self.buffer.clear()
        self.buffer.update(rows)


class _Stream(pyte.Stream):
    csi: ClassVar = {  # type: ignore[misc]
        **pyte.Stream.csi,
        "S": "scroll_up",
        "s": "save_cursor",
        "u": "restore_cursor",
    }
    events: ClassVar = pyte.Stream.events | {"scroll_up"}  # type: ignore[misc]


def _ignoring_spare_parameters(method: Callable[..., None]) -> Callable[..., None]:
    """Terminals ignore the 2 and 3 of `ESC[1;2;3A`, where pyte raises TypeError."""
    parameters = inspect.signature(method).parameters
    if any(each.kind is each.VAR_KEYWORD for each in parameters.values()):
        return method
    takes_any = any(each.kind is each.VAR_POSITIONAL for each in parameters.values())
    count = None if takes_any else len(parameters.keys() - {"self", "private"})
    return lambda screen, *args, private=False: method(screen, *args[:count])


for _event in set(_Stream.csi.values()):
    setattr(_Screen, _event, _ignoring_spare_parameters(getattr(_Screen, _event)))


class Emulator:
    def __init__(self, columns: int, rows: int) -> None:
        self._screen = _Screen(columns, rows)
        self._stream = _Stream(self._screen)
        # Twice the window's height in newlines has the effect of any larger number.
        self._clearing = "\r\n" * 2 * rows
        self._long_scroll = re.compile(f"{self._clearing}(?:\r\n)+")

    def feed(self, text: str) -> None:
        self._stream.feed(self._long_scroll.sub(self._clearing, text))

    def snapshot(self) -> str:
        """The screen as trimmed text, read from the sparse buffer as that is the fast way."""
        rows = {y: row for y, row in self._screen.buffer.items() if row}
        lines = [""] * (max(rows, default=0) + 1)
        for y, row in rows.items():
            lines[y] = "".join([row[x].data for x in range(max(row) + 1)]).rstrip(" ")
        return "\n".join(lines).rstrip("\n")
