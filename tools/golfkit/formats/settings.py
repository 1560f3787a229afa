"""The format of challenge.toml, and of golf.toml, which holds its defaults."""

import tomllib
from pathlib import Path
from typing import Annotated, Any

import msgspec

from golfkit.errors import GolfError
from golfkit.formats.compare import Mode
from golfkit.formats.files import read_text, shown
from golfkit.formats.json_values import TOO_DEEP, TOO_LONG

Size = Annotated[int, msgspec.Meta(gt=0, le=10**9)]


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The shortest published answer that we know of."""

    bytes: Size | None = None
    chars: Size | None = None
    source: str = ""  # where the figure was read, and when
    language: str = ""


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str = ""
    source: str = ""
    venue: str = "none"
    python: str | None = None
    kind: str | None = None
    function: Annotated[str, msgspec.Meta(pattern=r"^[^\W\d]\w*$")] = "p"
    time_limit: Annotated[float, msgspec.Meta(gt=0, le=3600)] = 10
    compare: Mode | None = None
    ignore_case: bool | None = None  # left out, a Kattis package decides
    item_delimiter: Annotated[str, msgspec.Meta(min_length=1)] = "\n"  # for "unordered"
    tolerance: Annotated[float, msgspec.Meta(ge=0, le=1e100)] | None = None
    fuzz_inputs: Annotated[int, msgspec.Meta(ge=1, le=10**6)] = 20  # under pytest
    may_change_arguments: bool = False  # whether `golf shorten` may make a function do so
    record: Record | None = None

    @property
    def exact(self) -> bool:
        return self.compare == "exact"


def read_settings(path: Path) -> dict[str, Any]:
    """The keys that the file sets, checked; none where there is no file."""
    if not path.exists():
        return {}
    try:
        msgspec.convert(keys := tomllib.loads(read_text(path)), Settings)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        fault = str(error).replace("`$.", "`")
        raise GolfError(f"{shown(path)}: {fault}; correct that setting") from None
    except RecursionError:
        raise GolfError(f"{shown(path)} holds {TOO_DEEP}") from None
    except ValueError:
        raise GolfError(f"{shown(path)} holds {TOO_LONG}") from None
    if "item_delimiter" in keys and keys.setdefault("compare", "unordered") != "unordered":
        raise GolfError(f'{shown(path)}: item_delimiter needs compare = "unordered"; remove one')
    return keys


def settings_from(keys: dict[str, Any]) -> Settings:
    return msgspec.convert(keys, Settings)
