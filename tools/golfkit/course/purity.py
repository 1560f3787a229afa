"""Whether code is pure: whether it only computes, so that the same input gives the same result.

Only such a result may be remembered. Code reaches the world through a module or through one of a
few built-ins, so this lists the modules that are known not to, and takes any other to be impure.
To err that way costs only time. Like the rules of a run, it guards against accident, not disguise.
"""

import sys
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from importlib import import_module

from golfkit.course.mentions import Chain, Mentions

LARGEST_READ = 2**20  # a longer text is quicker to run again than to look through

# For each module, the members that only compute; None stands for all of them.
Allowed = Mapping[str, frozenset[str] | None]

_COMPUTING: Allowed = {
    **dict.fromkeys(("__future__", "abc", "array", "ast", "binascii", "bisect", "cmath")),
    **dict.fromkeys(("collections", "copy", "dataclasses", "decimal", "difflib", "enum")),
    **dict.fromkeys(("fractions", "functools", "graphlib", "hashlib", "heapq", "itertools")),
    **dict.fromkeys(("json", "keyword", "math", "numbers", "operator", "re", "statistics")),
    **dict.fromkeys(("string", "struct", "textwrap", "types", "typing", "unicodedata", "zlib")),
    "contextlib": frozenset({"contextmanager", "suppress"}),
    "io": frozenset({"BytesIO", "StringIO"}),
    "random": frozenset({"Random"}),
}
# Hypothesis draws from golf's seed, and the versions of both are part of every key.
_IN_SCRIPTS: Allowed = {**_COMPUTING, "hypothesis": None, "golfkit": frozenset({"checker"})}
# A run's streams, arguments and interpreter are the case's and the settings'.
_IN_SOLUTIONS: Allowed = {
    **_COMPUTING,
    "sys": None,
    "os": frozenset({"read", "write", "_exit"}),
    "time": frozenset({"sleep"}),
}

_BACK_DOORS = frozenset({"__builtins__", "__import__", "__loader__", "__spec__", "modules"})
_IMPURE_NAMES = _BACK_DOORS | {"open", "id", "help", "license", "breakpoint", "import"}
_IMPURE_ATTRIBUTES = _BACK_DOORS | {"__globals__", "__subclasses__", "samples"}
_NEED_A_SEED = frozenset({"Random", "seed"})
_TEXT_AS_CODE = frozenset({"exec", "eval", "compile", "getattr", "globals", "locals", "vars"})
_DECODERS = frozenset({"bytes", "bytearray", "decode", "decompress", "to_bytes", "fromhex"})


def is_pure_script(found: Mentions, is_helper: Callable[[str], bool]) -> bool:
    """For a check.py or generate.py. The modules that are its helpers must be asked about too."""
    # `attempt.run` runs code that is not seen here, and a strategy's `example` takes no seed.
    if found.names & {"input", *_TEXT_AS_CODE} or found.attributes & {"run", "example"}:
        return False
    others = {chain[0] for chain in found.imports} - _IN_SCRIPTS.keys()
    return _keeps_to(found, {**_IN_SCRIPTS, **dict.fromkeys(filter(is_helper, others))})


@lru_cache(maxsize=64)
def is_pure_solution(source: bytes) -> bool:
    """For an entry or a reference. Where it may run its strings, they are read as code too."""
    found = Mentions()
    if len(source) > LARGEST_READ or not found.read(source):
        return False
    if _is_packed(found):
        inner = Mentions()
        programs = [text for text in _unpacked(found.literals) if inner.read(text)]
        if not programs or _is_packed(inner):
            return False
        for program in programs:
            found.read(program)
    if found.names & _TEXT_AS_CODE:
        for literal in found.literals:  # which grows, as strings turn out to hold strings
            text = literal.decode("latin-1") if isinstance(literal, bytes) else literal
            if not found.read(text):
                found.read_fragment(text)
    return _keeps_to(found, _IN_SOLUTIONS)


def _is_packed(found: Mentions) -> bool:
    return bool(found.names & _TEXT_AS_CODE and (found.names | found.attributes) & _DECODERS)


def _unpacked(literals: list[str | bytes]) -> Iterator[bytes]:
    """What the literals hold, if packed with zlib or two characters in one."""
    for literal in literals:
        if isinstance(literal, str) and max(literal, default="") > "\xff":
            yield literal.encode("utf-16-le", "surrogatepass")
            continue
        data = literal.encode("latin-1") if isinstance(literal, str) else literal
        for window in (-zlib.MAX_WBITS, zlib.MAX_WBITS):
            with suppress(zlib.error):
                stream = zlib.decompressobj(window)
                if (text := stream.decompress(data, LARGEST_READ)) and stream.eof:
                    yield text


def _keeps_to(found: Mentions, allowed: Allowed) -> bool:
    if found.names & _IMPURE_NAMES or found.attributes & _IMPURE_ATTRIBUTES:
        return False
    return (
        not found.bare_calls & _NEED_A_SEED
        and all(chain[0] in allowed for chain in found.imports)
        and all(_is_allowed(chain, allowed) for chain in _uses(found, allowed))
    )


def _uses(found: Mentions, allowed: Allowed) -> Iterator[Chain]:
    """Each use of something imported, spelt in full from its module's name."""
    yield from (chain for chain in found.imports if chain[1:])
    for name, origin in found.bound:
        for chain in found.chains:
            if chain[0] == name:
                yield origin + chain[1:]
            elif name == "*" and (
                allowed[origin[0]] is None or hasattr(import_module(origin[0]), chain[0])
            ):
                yield origin + chain


def _is_allowed(chain: Chain, allowed: Allowed) -> bool:
    if chain[0] not in allowed:
        return False
    if (members := allowed[chain[0]]) is not None:
        return bool(chain[1:]) and chain[1] in members
    for at, word in enumerate(chain[1:], 1):  # one module may lead to another: `fractions.sys`
        if word.lstrip("_") in sys.stdlib_module_names:
            return _is_allowed((word.lstrip("_"), *chain[at + 1 :]), allowed)
    return True
