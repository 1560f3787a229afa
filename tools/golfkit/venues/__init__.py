"""One site a file. Each defines `venue`, and is found by being here."""

import importlib
import pkgutil
from functools import cache

from golfkit.venues.base import Venue


@cache
def venues() -> dict[str, Venue]:
    names = (module.name for module in pkgutil.iter_modules(__path__))
    found = (importlib.import_module(f"{__name__}.{name}").venue for name in names)
    return {venue.name: venue for venue in found}
