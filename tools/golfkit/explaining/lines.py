"""Nested groups of text, broken into lines: a group stays on one line if it fits."""

import ast
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

WIDTH, INDENT = 80, 4


class Break(NamedTuple):
    """A new line where its group is broken, and else this text."""

    flat: str = " "


@dataclass(eq=False)
class Group:
    parts: list["str | Break | Group"]
    node: ast.AST | None = None  # that it shows
    brackets: str = ""  # a pair around it; a broken group has its parts indented between them
    is_bare_if_flat: bool = False  # then the brackets serve only to let it be broken

    @cached_property
    def flat(self) -> str:
        inner = "".join(each if isinstance(each, str) else each.flat for each in self.parts)
        return inner if self.is_bare_if_flat else self.brackets[:1] + inner + self.brackets[1:]


@dataclass
class Line:
    indent: int
    text: str = ""
    nodes: list[ast.AST] = field(default_factory=list)  # those that start on it

    def __str__(self) -> str:
        return " " * self.indent + self.text


def lines_of(group: Group, indent: int) -> list[Line]:
    _write(group, lines := [Line(indent)], 0)
    return lines


def _write(group: Group, lines: list[Line], after: int) -> None:
    """`after` is the length of what must follow on the same line."""
    first, indent = lines[-1], lines[-1].indent
    room = WIDTH - indent - len(first.text) - after
    if len(group.flat) <= max(room, WIDTH // 5) or indent > WIDTH:
        first.text += group.flat
        first.nodes += _nodes_in(group)
        return
    first.nodes += [group.node] if group.node else []
    if group.brackets:
        first.text += group.brackets[0]
        lines.append(Line(indent + INDENT))
    for at, part in enumerate(group.parts):
        if isinstance(part, Break):
            lines.append(Line(indent + INDENT * bool(group.brackets)))
        elif isinstance(part, str):
            lines[-1].text += part
        else:
            _write(part, lines, _until_break(group.parts[at + 1 :], after * (not group.brackets)))
    if group.brackets:
        lines.append(Line(indent, group.brackets[1]))


def _until_break(parts: list[str | Break | Group], after: int) -> int:
    """A later group can be broken by itself, so only plain text counts."""
    length = 0
    for part in parts:
        if not isinstance(part, str):
            return length
        length += len(part)
    return length + after


def _nodes_in(group: Group) -> list[ast.AST]:
    inner = (node for part in group.parts if isinstance(part, Group) for node in _nodes_in(part))
    return [*inner, *([group.node] if group.node else [])]
