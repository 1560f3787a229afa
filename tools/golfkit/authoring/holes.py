"""Making challenges of code.golf's holes, and keeping answers that have no challenge yet."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from golfkit.authoring.entries import read_if_there
from golfkit.authoring.new import TEMPLATES
from golfkit.course.repository import require_safe_name, suggestion
from golfkit.course.solutions import Solution
from golfkit.errors import GolfError
from golfkit.formats.code_golf import Hole, name_of
from golfkit.formats.text_cases import checked_args, format_args
from golfkit.formats.writing import locked, write_together

UNJUDGED = "unjudged"  # a folder in the course


def picked(holes: list[Hole], only: Sequence[str]) -> list[Hole]:
    """By name or by the site's id; all of them for no words."""
    known = {each.name: each for each in holes}
    for name in map(name_of, only):
        if name not in known:
            raise GolfError(f"there is no hole {name!r}; {suggestion(name, known or [''])}")
        if not known[name].has_cases:
            raise GolfError(f"the clone holds no cases for {name}: the site makes them in Go")
    return [each for each in holes if not only or each.name in map(name_of, only)]


def hole_files(root: Path, hole: Hole) -> dict[Path, bytes]:
    require_safe_name(hole.name, "challenge")
    link = f"https://code.golf/{quote(hole.id)}"
    keys: dict[str, object] = {"title": hole.title, "source": link, "venue": "code.golf"}
    keys |= {"ignore_case": True} if hole.ignores_case else {}
    keys |= {"item_delimiter": hole.item_delimiter} if hole.item_delimiter else {}
    settings = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in keys.items())
    more = " The site may run others too." * bool(hole.tests)
    files = {
        "challenge.toml": "".join(settings).encode(),
        "README.md": f"# {hole.name}\n\nThe statement is at <{link}>.\n\nThe cases are from"
        f" code.golf's repository, under its MIT licence.{more}\n".encode(),
    }
    for case, (arguments, output) in hole.runs().items():
        files[f"{case}.out"] = output.encode()
        if arguments:
            suffix, data = format_args(checked_args(arguments, f"the hole {hole.id}"))
            files[case + suffix] = data
    if results := hole.choices():
        table = {"separator": hole.separator, "ignores case": hole.ignores_case, "results": results}
        files["choices.json"] = json.dumps(table, indent=1).encode()
        files["check.py"] = (TEMPLATES / "check_choices").read_bytes()
    return {root / "cases" / hole.name / name: data for name, data in files.items()}


def keep_unjudged(root: Path, answers: Sequence[Solution]) -> None:
    """Outside golf/, where an entry without cases would be a fault. No file is replaced."""
    with locked(root):
        files = {}
        for path, source in ((root / UNJUDGED / e.path.name, e.source) for e in answers):
            label = hashlib.sha256(source).hexdigest()[:8]
            is_free = read_if_there(path) in (None, source)
            files[path if is_free else path.with_suffix(f".{label}.py")] = source
        write_together({path: data for path, data in files.items() if not path.exists()}, seen={})
