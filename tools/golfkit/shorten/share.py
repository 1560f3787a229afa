"""How the cores part among them the work that each of them meets."""

import zlib
from typing import NamedTuple


class Share(NamedTuple):
    core: int = 0
    cores: int = 1

    def holds(self, task: str) -> bool:
        return zlib.crc32(task.encode(errors="replace")) % self.cores == self.core
