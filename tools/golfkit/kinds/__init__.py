"""One kind of challenge a file. Each defines `kind`, and is found by being here."""

import importlib
import pkgutil

from golfkit.errors import GolfError
from golfkit.formats import json_cases
from golfkit.formats.files import shown
from golfkit.formats.listing import Listing
from golfkit.formats.settings import Settings
from golfkit.kinds.base import Kind
from golfkit.venues.base import Venue


def kind_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.name != "base"]


def kind_named(name: str) -> type[Kind]:
    kind: type[Kind] = importlib.import_module(f"{__name__}.{name}").kind
    return kind


def kind_for(listing: Listing, settings: Settings, venue: Venue, has_checker: bool) -> Kind:
    """The kind that is set; failing that, a folder of JSON cases alone is a function's."""
    path = shown(listing.folder / "challenge.toml")
    if venue.kind and settings.kind not in (None, venue.kind):
        raise GolfError(f"{path}: {venue.name} judges only kind {venue.kind!r}")
    if (name := settings.kind or venue.kind) is None:
        suffixes = {suffix for parts in listing.parts.values() for suffix in parts}
        name = "function" if suffixes and suffixes <= {*json_cases.SUFFIXES} else "program"
        name = name if suffixes else venue.usual_kind
    elif name not in kind_names():
        raise GolfError(f"{path}: there is no kind {name!r}; choose {', '.join(kind_names())}")
    return kind_named(name)(listing, settings, venue, has_checker)
