"""The case formats of functions: .jsonl, and the .json of the Google Code Golf Championship."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from golfkit.case import Case, Input
from golfkit.errors import GolfError
from golfkit.files import read_text, shown
from golfkit.json_values import parse_json

SUFFIXES = (".jsonl", ".json")
TASK_LISTS = ("train", "test", "arc-gen")
NO_OUTPUT = object()


@dataclass(frozen=True)
class Row:
    """A case as its file has it: perhaps still without an output."""

    name: str
    input: Input
    record: dict[str, Any]
    line: int | None = None

    @property
    def expected(self) -> Any:
        return self.record.get("output", NO_OUTPUT)


@dataclass(frozen=True)
class JsonCaseFile:
    name: str
    path: Path
    has_lines: bool = True  # .jsonl, not a task

    def load(self) -> list[Case]:
        rows, _ = self.read_rows()
        for row in rows:
            if row.expected is NO_OUTPUT:
                raise GolfError(f'{row.name} has no "output"; write one or run `golf regen`')
        return [Case(row.name, row.input, row.expected, self.path) for row in rows]

    def read_rows(self) -> tuple[list[Row], Any]:
        """The rows, and the document that holds them: a list of lines, or a task."""
        text, name = read_text(self.path), shown(self.path)
        document: Any
        if self.has_lines:
            document = text.split("\n")
            rows = list(_line_rows(document, name))
        else:
            document = parse_json(text, name)
            rows = list(_task_rows(document, name))
        if not rows:
            raise GolfError(f"{name} holds no case; add one or remove the file")
        return rows, document

    def with_outputs(self, outputs: dict[str, Any]) -> str:
        """The file's text with the outputs of the named rows replaced."""
        rows, document = self.read_rows()
        for row in rows:
            if row.name in outputs:
                row.record["output"] = outputs[row.name]
                if row.line is not None:
                    document[row.line - 1] = json.dumps(row.record)
        return "\n".join(document) if self.has_lines else json.dumps(document)


def format_line(case: Case) -> str:
    return json.dumps({"args": case.input.args, "output": case.expected}) + "\n"


def looks_like_a_task(path: Path) -> bool:
    """Whether a .json file holds cases, and not some other tool's data."""
    with path.open("rb") as file:
        return bool(re.search(rb'\[\s*\{\s*"(input|output|args)"\s*:', file.read(4096)))


def _line_rows(lines: list[str], name: str) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            match parse_json(line, name, number):
                case {"args": [*args]} as record:
                    yield Row(f"{name}:{number}", Input(args=tuple(args)), record, number)
                case _:
                    raise GolfError(
                        f'{name}:{number} is no case; write {{"args": [...], "output": ...}}'
                    )


def _task_rows(task: Any, name: str) -> Iterator[Row]:
    for key, value in task.items() if isinstance(task, dict) else ():
        items = value if isinstance(value, list) else [value]
        if key not in TASK_LISTS and any(isinstance(i, dict) and "input" in i for i in items):
            raise GolfError(f"{name} has cases under {key!r}; name the list train, test or arc-gen")
    for part in TASK_LISTS:
        records = task.get(part, []) if isinstance(task, dict) else None
        if not isinstance(records, list):
            raise GolfError(f"{name} is no task file; it needs lists named train, test or arc-gen")
        for index, record in enumerate(records):
            label = f"{name}:{part}[{index}]"
            if not isinstance(record, dict) or "input" not in record:
                raise GolfError(f'{label} is no case; write {{"input": ..., "output": ...}}')
            yield Row(label, Input(args=(record["input"],)), record)
