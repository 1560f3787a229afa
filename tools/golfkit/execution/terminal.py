"""A pseudo-terminal, so that a program buffers its output as it would for a person."""

import os
import pty
import subprocess
import termios
import threading
from contextlib import suppress
from typing import Self

from golfkit.execution.child import OUTPUT_LIMIT, kill


class Terminal:
    """Collects all that is written to `device`, and kills a writer that will not stop."""

    def __init__(self, size: tuple[int, int], mark: bytes, most_marks: int) -> None:
        self._reading_end, self.device = pty.openpty()
        termios.tcsetwinsize(self.device, size)
        self._mark, self._marks_left = mark, most_marks
        self._reader: threading.Thread | None = None
        self.output = bytearray()

    @property
    def flooded(self) -> bool:
        return len(self.output) > OUTPUT_LIMIT

    @property
    def too_many_marks(self) -> bool:
        return self._marks_left < 0

    def attach(self, child: subprocess.Popen[bytes]) -> None:
        self._reader = threading.Thread(target=self._read, args=[child], daemon=True)
        self._reader.start()

    def _read(self, child: subprocess.Popen[bytes]) -> None:
        with suppress(OSError):  # how a terminal says that its last writer has gone
            while chunk := os.read(self._reading_end, 65536):
                start = max(0, len(self.output) - len(self._mark) + 1)
                self.output += chunk
                self._marks_left -= self.output.count(self._mark, start)
                if self.flooded or self.too_many_marks:
                    kill(child)
                    return

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.close(self.device)
        if self._reader:
            self._reader.join()
        os.close(self._reading_end)
