"""The format of challenge.toml."""

import tomllib
from pathlib import Path
from typing import Annotated

import msgspec

from golfkit.errors import GolfError
from golfkit.formats.compare import Mode
from golfkit.formats.files import read_text, shown
from golfkit.formats.json_values import TOO_DEEP, TOO_LONG


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The shortest published answer that we know of."""

    bytes: Annotated[int, msgspec.Meta(gt=0, le=10**9)]
    language: str = ""


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str = ""
    source: str = ""
    kind: str | None = None
    function: Annotated[str, msgspec.Meta(pattern=r"^[^\W\d]\w*$")] = "p"
    time_limit: Annotated[float, msgspec.Meta(gt=0, le=3600)] = 10
    compare: Mode | None = None
    tolerance: Annotated[float, msgspec.Meta(ge=0, le=1e100)] | None = None
    record: Record | None = None

    @property
    def exact(self) -> bool:
        return self.compare == "exact"


def read_settings(path: Path) -> Settings:
    """The settings in the file, or the defaults where there is none."""
    if not path.exists():
        return Settings()
    try:
        return msgspec.convert(tomllib.loads(read_text(path)), Settings)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        fault = str(error).replace("`$.", "`")
        raise GolfError(f"{shown(path)}: {fault}; correct that setting") from None
    except RecursionError:
        raise GolfError(f"{shown(path)} holds {TOO_DEEP}") from None
    except ValueError:
        raise GolfError(f"{shown(path)} holds {TOO_LONG}") from None
