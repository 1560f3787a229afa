"""A program that decompresses its text with zlib, and runs it."""

import ast
import re
import zlib
from contextlib import suppress

from golfkit.budget import Budget
from golfkit.measure import BYTES
from golfkit.packing.deflate import libraries
from golfkit.packing.encoding import LATIN_1, encoded
from golfkit.packing.packer import Packer, Search, Task
from golfkit.packing.search.compressing import smallest_stream
from golfkit.packing.wrapping import data_in, quoted, runner
from golfkit.syntax import printer
from golfkit.syntax.names import bindings
from golfkit.syntax.setting import PLAIN_MODULES
from golfkit.syntax.tree import changed, parse

LARGEST_UNPACKED = 2**20
OVERHEAD = 63  # bytes around the stream
LEFT_BY_SEARCH = 0.96  # of a library's stream, on a text whose names are tuned already
_IMPORTS = re.compile(r"import ([\w.]+(?:,[\w.]+)*)[\n;] *", re.ASCII)  # the wrapper is Latin-1


def pack(text: str) -> bytes:
    """The text as it is."""
    sources = (
        _wrapped(modules, runner(body), stream)
        for modules, body in dict.fromkeys([("", text), _hoisted(text)])
        for stream in libraries.streams(encoded(body))
    )
    return min(sources, key=BYTES.size)


def _hoisted(text: str) -> tuple[str, str]:
    """Modules are imported more cheaply beside zlib. Gives those, and the rest of the text."""
    found = _IMPORTS.match(text)
    return ("," + found[1], text[found.end() :]) if found else ("", text)


def _imports_first(text: str) -> str:
    """In one statement, where that can be hoisted."""
    tree = parse(text)
    bound, names, rest = bindings(tree), list[ast.alias](), []
    for each in tree.body:
        if isinstance(each, ast.Import) and all(
            not a.asname and a.name in PLAIN_MODULES and bound[a.name] == 1 for a in each.names
        ):
            names += each.names
        else:
            rest.append(each)
    return printer.source(changed(tree, body=[ast.Import(names)] * bool(names) + rest))


def _wrapped(modules: str, run: str, stream: bytes) -> bytes:
    data = f'bytes({quoted(stream.decode("latin-1"))},"L1")'
    code = f"import zlib{modules}\n{run}(zlib.decompress({data},{_window(stream)}))"
    return LATIN_1 + code.encode("latin-1")


def _window(stream: bytes) -> str:
    """zlib heeds the window only beyond its first 16 KiB of output."""
    with suppress(zlib.error):
        zlib.decompress(stream, -9)
        return "-9"
    return "-15"


def unpack(argument: ast.expr) -> bytes | None:
    match argument:
        case ast.Call(ast.Attribute(_, "decompress") | ast.Name("decompress"), [data, *_]):
            if not isinstance(stream := data_in(data), bytes):
                return None
            for window in (zlib.MAX_WBITS + 32, -zlib.MAX_WBITS):  # with any header, or with none
                with suppress(zlib.error):
                    reader = zlib.decompressobj(window)
                    inner = reader.decompress(stream, LARGEST_UNPACKED)
                    if reader.eof:
                        return inner
    return None


def estimate(text: str) -> int:
    modules, body = _hoisted(text)
    data = encoded(body)
    bits = min(map(libraries.bits, (data, data.replace(b" ", b"\t"))))
    return OVERHEAD + len(modules) + int(bits * LEFT_BY_SEARCH / 8)


def search(task: Task, budget: Budget) -> bytes:
    modules, body = _hoisted(_imports_first(task.text))
    return _wrapped(modules, runner(body), smallest_stream(task._replace(text=body), budget))


packer = Packer("pack with zlib", pack, unpack, Search(estimate, search))
