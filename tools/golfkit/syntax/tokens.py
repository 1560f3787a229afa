"""Source text as a row of tokens, white space included, that joins back to the same text."""

import re

_QUOTED = r"""\"{3}(?:\\.|.)*?\"{3}|'{3}(?:\\.|.)*?'{3}|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'"""
STRING = f"[bfr]{{0,2}}(?:{_QUOTED})"
_TOKEN = re.compile(
    STRING
    + r"""
      | 0x[\da-f]+ | (?:\d+\.?\d*|\.\d+)(?:e-?\d+)?j? | \w+ | \n\ *
      | (?:\*\*|//|<<|>>|[-+*/%&|^<>=!:])= | \*\* | // | << | >> | .""",
    re.VERBOSE | re.DOTALL,
)


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)
