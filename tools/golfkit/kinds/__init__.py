"""One kind of challenge a file. Each defines `kind`, and is found by being here."""

import importlib
import pkgutil

from golfkit.errors import GolfError
from golfkit.formats import json_cases
from golfkit.formats.files import shown
from golfkit.formats.listing import Listing
from golfkit.formats.settings import Settings
from golfkit.kinds.base import Kind


def kind_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.name != "base"]


def kind_named(name: str) -> type[Kind]:
    kind: type[Kind] = importlib.import_module(f"{__name__}.{name}").kind
    return kind


def kind_for(listing: Listing, settings: Settings, has_checker: bool) -> Kind:
    """The kind that is set; failing that, a folder of JSON cases alone is a function's."""
    if (name := settings.kind) is None:
        suffixes = {suffix for parts in listing.parts.values() for suffix in parts}
        name = "function" if suffixes and suffixes <= {*json_cases.SUFFIXES} else "program"
    elif name not in kind_names():
        path = shown(listing.folder / "challenge.toml")
        raise GolfError(f"{path}: there is no kind {name!r}; choose {', '.join(kind_names())}")
    return kind_named(name)(listing, settings, has_checker)
