"""One packer a file. Each defines `packer`, and is found by being here."""

import importlib
import pkgutil
from functools import cache

from golfkit.packing.encoding import Packer


@cache
def packers() -> list[Packer]:
    names = (module.name for module in pkgutil.iter_modules(__path__) if module.name != "encoding")
    return [importlib.import_module(f"{__name__}.{name}").packer for name in names]


def unpacked(text: str) -> str:
    """The program that a packed one runs, or else the text itself."""
    return next(filter(None, (packer.unpack(text) for packer in packers())), text)
