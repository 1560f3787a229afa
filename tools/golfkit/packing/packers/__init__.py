"""One packer a file. Each defines `packer`, and is found by being here."""

import importlib
import pkgutil
from functools import cache

from golfkit.packing.packer import Packer


@cache
def packers() -> list[Packer]:
    names = (module.name for module in pkgutil.iter_modules(__path__))
    return [importlib.import_module(f"{__name__}.{name}").packer for name in names]
