"""Whether a program's text could touch files, processes or the network, beyond its own streams.

A wrong guess in such a program could do harm when it is run by hand, even on a branch that no
input takes. So anything that is not known to be harmless counts.
"""

import ast
import os
import re

from golfkit.syntax.modules import imported
from golfkit.syntax.tree import nodes, parse

HARMLESS_MODULES = frozenset(
    {"__future__", "abc", "array", "ast", "base64", "binascii", "bisect", "calendar", "cmath"}
    | {"codecs", "collections", "colorsys", "copy", "csv", "dataclasses", "datetime", "decimal"}
    | {"difflib", "enum", "fnmatch", "fractions", "functools", "graphlib", "hashlib", "heapq"}
    | {"html", "io", "ipaddress", "itertools", "json", "keyword", "math", "numbers", "operator"}
    | {"os", "pprint", "queue", "random", "re", "statistics", "string", "struct", "sys", "textwrap"}
    | {"this", "time", "types", "typing", "unicodedata", "urllib.parse", "warnings", "zlib"}
    | {"collections.abc"}
)
_OS_NAMES = frozenset(dir(os)) - {"read", "write", "linesep", "sep", "_exit", "open", "sys"}
_WAYS_OUT = frozenset(
    {"open", "FileIO", "__import__", "__builtins__", "__loader__", "modules", "breakpoint"}
)
_STREAMS = (0, 1, 2, "/dev/stdin", "/dev/stdout", "/dev/stderr")
_IN_QUOTED_CODE = re.compile(r"\bopen\((?![012][,)])|\bopen\b(?!\()|FileIO|\bimport\b|__import__")


def reaches_out(text: str) -> bool:
    tree = nodes(parse(text))
    modules = {module for node in tree for module in imported(node)}
    harmless = {call.func for call in tree if isinstance(call, ast.Call) and _is_harmless(call)}
    names = {name for node in tree if node not in harmless for name in _names(node)}
    quoted = ""
    if names & {"exec", "eval", "getattr", "vars"}:
        constants = (node.value for node in tree if isinstance(node, ast.Constant))
        quoted = " ".join(each for each in constants if isinstance(each, str))
        names |= {*re.findall(r"\w+", quoted)} - {"open"}
    if modules - HARMLESS_MODULES or names & _WAYS_OUT or _IN_QUOTED_CODE.search(quoted):
        return True
    return "os" in modules and bool(names & _OS_NAMES)


def _is_harmless(call: ast.Call) -> bool:
    match call:
        case ast.Call(ast.Name("open"), [ast.Constant(file), *_]):
            return file in _STREAMS
    return bool(imported(call))


def _names(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(name) | ast.Attribute(_, name) | ast.alias(name):
            return [name]
    return []
