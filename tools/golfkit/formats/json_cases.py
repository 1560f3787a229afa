"""The case formats of functions: .jsonl, and the .json of the Google Code Golf Championship."""

import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from golfkit.errors import GolfError
from golfkit.formats.case import NO_OUTPUT, Case, CaseFile, Input
from golfkit.formats.files import read_text, shown
from golfkit.formats.json_values import parse_json, require_small_json
from golfkit.formats.writing import versions, write_together

SUFFIXES = (".jsonl", ".json")
TASK_LISTS = ("train", "test", "arc-gen")

Row = tuple[str, Any]  # a case's name, and its object in the document


def case_from(row: Any, name: str, path: Path | None = None, key: str = "") -> Case:
    """A line's object has "args", and a task's has one "input". `key` insists on either."""
    match row:
        case {"args": [*args]} if key != "input":
            return Case(name, Input(args=tuple(args)), row.get("output", NO_OUTPUT), path)
        case {"input": argument} if key != "args":
            return Case(name, Input(args=(argument,)), row.get("output", NO_OUTPUT), path)
    example = '"input": ...' if key == "input" else '"args": [...]'
    raise GolfError(f'{name} is no case; write {{{example}, "output": ...}}')


@dataclass(frozen=True)
class JsonCaseFile(CaseFile):
    name: str
    file: Path
    has_lines: bool = True  # .jsonl, not a task

    @property
    def paths(self) -> list[Path]:
        return [self.file]

    def read(self) -> list[Case]:
        key = "args" if self.has_lines else "input"
        cases = [case_from(row, name, self.file, key) for name, row in self._rows()[0]]
        if not cases:
            raise GolfError(f"{shown(self.file)} holds no case; add one or remove the file")
        return cases

    def _rows(self) -> tuple[list[Row], Any]:
        """The rows, and the document that holds them: its lines, or a task."""
        name = shown(self.file)
        require_small_json(self.file.stat().st_size if self.file.exists() else 0, name)
        text = read_text(self.file)
        if not self.has_lines:
            task = parse_json(text, name)
            return list(_task_rows(task, name)), task
        lines = text.split("\n")
        filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
        return [(f"{name}:{n}", parse_json(line, name, n)) for n, line in filled], lines

    def with_outputs(self, outputs: Mapping[str, Any]) -> bytes:
        rows, document = self._rows()
        for name, row in rows:
            if name in outputs:
                row["output"] = outputs[name]
                if self.has_lines:
                    document[int(name.rpartition(":")[2]) - 1] = json.dumps(row)
        data = ("\n".join(document) if self.has_lines else json.dumps(document)).encode()
        require_small_json(len(data), f"with its outputs, {shown(self.file)}")
        return data


def append(path: Path, cases: Sequence[Case], *, force: bool) -> None:
    """Add the cases to a .jsonl file. Only `force` gives a known input another output."""
    file, seen = JsonCaseFile(path.stem, path), versions([path])
    known = file.read() if path.exists() and path.stat().st_size else []
    new = {case.input.key(): case for case in cases}
    changed = {
        old.name: new[key].expected
        for old in known
        if (key := old.input.key()) in new and new[key].expected != old.expected
    }
    if changed and not force:
        raise GolfError(f"{min(changed)} has this input with another output; --force replaces it")
    data = file.with_outputs(changed).removesuffix(b"\n") + b"\n" if known else b""
    for old in known:
        new.pop(old.input.key(), None)
    rows = ({"args": case.input.args, "output": case.expected} for case in new.values())
    data += "".join(f"{json.dumps(row)}\n" for row in rows).encode()
    require_small_json(len(data), f"with the new cases, {shown(path)}")
    write_together({path: data}, seen)


def holds_cases(suffix: str, content: Path | bytes) -> bool:
    """A .json file may just as well hold some other tool's data."""
    with content.open("rb") if isinstance(content, Path) else io.BytesIO(content) as file:
        start = file.read(4096)
    return suffix == ".jsonl" or bool(re.search(rb'\[\s*\{\s*"(input|output|args)"\s*:', start))


def _task_rows(task: Any, name: str) -> Iterator[Row]:
    if not isinstance(task, dict) or not all(isinstance(task.get(k, []), list) for k in TASK_LISTS):
        raise GolfError(f"{name} is no task file; it needs lists named train, test or arc-gen")
    for key in task.keys() - TASK_LISTS:
        items = task[key] if isinstance(task[key], list) else [task[key]]
        if any(isinstance(item, dict) and "input" in item for item in items):
            raise GolfError(f"{name} has cases under {key!r}; name the list train, test or arc-gen")
    for key in TASK_LISTS:
        yield from ((f"{name}:{key}[{at}]", row) for at, row in enumerate(task.get(key, [])))
