"""One rewrite a file. Each defines `rewrite`, and is found by being here."""

import importlib
import pkgutil
from functools import cache

from golfkit.shorten.edits import Rewrite


@cache
def discover() -> dict[str, Rewrite]:
    """Every rewrite, by the name of its file."""
    return {
        module.name: importlib.import_module(f"{__name__}.{module.name}").rewrite
        for module in pkgutil.iter_modules(__path__)
    }
