"""What a Kattis problem package says about its cases, in the legacy or the 2025-09 format."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from golfkit.errors import GolfError
from golfkit.formats.compare import Comparison
from golfkit.formats.files import read_text, shown

GROUPS = ("data/sample", "data/secret")
# These hold validators, attachments and invalid inputs, not cases.
OTHER_FOLDERS = frozenset(
    {"answer_validators", "attachments", "data", "generators", "graders", "include"}
    | {"input_format_validators", "input_validators", "input_visualizer", "output_validator"}
    | {"output_validators", "output_visualizer", "problem_slide", "problem_statement", "solution"}
    | {"statement", "static_validator", "submissions"}
)
UNJUDGEABLE = ("interactive", "multi-pass", "submit-answer")
INCLUDED = ("include/default", "include/python3")
TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}


@dataclass(frozen=True)
class Package:
    folder: Path
    overruled: bool  # by check.py, or by `compare` in challenge.toml

    @cached_property
    def _problem(self) -> dict[str, Any]:
        return _read_yaml(self.folder / "problem.yaml")

    def require_judgeable(self) -> None:
        words = _words(self._problem.get("type")) + _words(self._problem.get("validation"))
        if any(self.folder.glob("data/*/*.interaction")) and not words:
            words = ["interactive"]
        name = shown(self.folder)
        for word in filter(words.__contains__, UNJUDGEABLE):
            raise GolfError(f"{name} is a Kattis package of type {word}, which golf cannot judge")
        for folder in INCLUDED:
            if (self.folder / folder).is_dir():
                raise GolfError(f"{name} adds {folder} to each entry, which golf cannot judge")
        is_custom = "custom" in words or (self.folder / "output_validator").is_dir()
        if is_custom and not self.overruled:
            raise GolfError(
                f"{name} has its own output validator, which golf cannot run;"
                " write check.py, or set `compare` in challenge.toml"
            )

    def arguments(self, case: Path) -> tuple[str, ...]:
        return tuple(_words(self._setting(case, "args")))

    def comparison(self, case: Path) -> Comparison:
        """The default validator, with the flags that the package gives it for this case."""
        flags = self._setting(case, "output_validator_args", "output_validator_flags")
        words = iter(_words(self._problem.get("validator_flags")) + _words(flags))
        comparison = Comparison("tokens", ignore_case=True)
        for word in words:
            try:
                comparison = _with_flag(comparison, word, words)
            except (KeyError, ValueError):
                raise GolfError(
                    f"{shown(case)}: the validator's flag {word!r} is unknown or lacks its number"
                ) from None
        return comparison

    def _setting(self, case: Path, *keys: str) -> Any:
        """From the case's own file, or else from the nearest group's."""
        groups = [folder for folder in case.parents if folder.is_relative_to(self.folder)]
        files = [group / name for group in groups for name in ("test_group.yaml", "testdata.yaml")]
        for settings in map(_read_yaml, [case.with_suffix(".yaml"), *files]):
            for key in filter(settings.__contains__, keys):
                return settings[key]
        return None


def is_package(folder: Path) -> bool:
    has_groups = any((folder / group).is_dir() for group in GROUPS)
    return has_groups or (folder / "problem.yaml").exists()


def packages_among(names: Collection[Path]) -> set[Path]:
    """The folders that are packages, by the files in them. One within another is part of it."""
    folders = {folder for name in names for folder in name.parents}
    found = {name.parent for name in names if name.name == "problem.yaml"}
    for group in (folder for folder in folders if f"data/{folder.name}" in GROUPS):
        if group.parent.name == "data":
            found.add(group.parent.parent)
        elif {group.with_name("sample"), group.with_name("secret")} <= folders:
            found.add(group.parent)  # the data folder alone, under the problem's name
    for folder in found:
        if not folder.name:
            raise GolfError("this is only part of a Kattis package; give the package's own folder")
    return {folder for folder in found if found.isdisjoint(folder.parents)}


def place_in_package(name: Path) -> Path | None:
    """Where a package's file goes in its challenge's folder. None that golf or pytest would run."""
    if f"data/{name.parts[0]}" in GROUPS:
        name = "data" / name
    is_attached = any(folder.suffix == ".files" for folder in name.parents)
    if name.parts[0] == "data" and name.suffix == ".py" and not is_attached:
        return None
    if name.parts[1:]:
        return name if name.parts[0] in OTHER_FOLDERS else None
    is_prose = name.stem.upper() in ("README", "LICENSE") and name.suffix in ("", ".md", ".txt")
    return name if is_prose or name.name == "problem.yaml" else None


def _with_flag(comparison: Comparison, flag: str, following: Any) -> Comparison:
    if flag == "case_sensitive":
        return replace(comparison, ignore_case=False)
    if flag == "space_change_sensitive":
        return replace(comparison, mode="exact")
    tolerances: dict[str, Any] = dict.fromkeys(TOLERANCES[flag], float(next(following, "")))
    return replace(comparison, **tolerances)


def _words(value: Any) -> list[str]:
    if isinstance(value, dict):
        return _words(value.get("flags"))
    return value.split() if isinstance(value, str) else [*map(str, value or ())]


def _read_yaml(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    import yaml

    try:
        # This loader makes nothing but text, so that an argument such as 007 or no stays as it is.
        settings = yaml.load(read_text(path), yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError) as error:
        raise GolfError(f"{shown(path)}: {' '.join(str(error).split())[:200]}") from None
    if not isinstance(settings, dict):
        raise GolfError(f"{shown(path)} must hold keys and their values")
    return settings
