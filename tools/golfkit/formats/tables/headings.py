"""Telling headings, comments and rulers from cases."""

import re

from golfkit.formats.tables.lines import Line
from golfkit.formats.tables.tokens import ARROW, Tokens, Unreadable, text_of
from golfkit.formats.tables.values import is_literal

_TRUTH = re.compile(r"\b(?:(truthy|true)|false?y|false)\b", re.I)
_NEGATION = re.compile(r"\b(not?|non|never|invalid|except|unless|others?|rest)\b|n't", re.I)
_FILLER = re.compile(  # words that leave a heading's meaning as it is
    r"(\W|\b(tests?|(test)?cases?|examples?|inputs?|outputs?|results?|values?|ones|these|the|all"
    r"|following|that|which|should|must|be|are|is|returns?|returning|gives?|expected|for|some|more"
    r"|edge|sample|(?<=\w )a)\b)*",
    re.I,
)
_MARKED = re.compile(r"(\*\*|__|<h\d>|[-=]{2,9} ?)[^\W\d_].*(\*\*|__|</h\d>|[-=]{2}):?|[^\W\d_].*:")
_NOTE = re.compile(r"\W*(explanation|note|reason)s?\**:.*", re.I)
_RULER = re.compile(r"(?=.*([-=_─━═]{3}|-:?\s?\||\|\s?:?-))[-=_+|:\s─━═┼]+")


def is_ruler(line: Line) -> bool:
    return bool(_RULER.fullmatch(line.text))


def is_comment(line: Line) -> bool:
    """`#f00 -> "red"` and `#.#` are refused: they only look like comments."""
    if line.tokens:
        return bool(_NOTE.fullmatch(line.text))
    if not re.search(ARROW, line.text):
        is_sure = re.fullmatch(r"#|//|# ?[-=]{3,}|(#|/[/*]).*\w.*", line.text)
    else:
        is_sure = re.match(r"(#+|//)(\s+[^-=#\s]|\s*in(put)?\b)", line.text, re.I)
    if not is_sure:
        raise Unreadable("this may be a case or a comment; put it in quotes, or take it out")
    return True


def truth_of(line: Line) -> bool | None:
    """The result that a heading such as `Falsy (odd ones):` gives to the inputs below it."""
    text = re.sub(r"</?\w+>", "", line.text).strip("#/*_=-: \t")
    parts = re.split(r"\(|, | [-\u2013\u2014] " + "|: " * (not line.tokens), text, maxsplit=1)
    title, aside = parts[0].strip("*_: "), "".join(parts[1:])
    if re.fullmatch(r"(truthy|false?y)\)", aside, re.I) and not _TRUTH.search(title):
        if not line.tokens or line.text.rstrip("*").endswith(":"):
            title = aside  # as in `Primes (truthy):`
    elif aside and not re.search(r"[^\W\d]", aside):
        return None  # inputs, as in `Truthy: (1, 2)`
    words = list(_TRUTH.finditer(title))
    is_values = is_literal(line.tokens) and re.search(r"\W", text)  # as in `true, 1`
    if len(words) != 1 or line.has_arrow or is_values or re.search(r"""[][{"'|]|:.""", title):
        return None
    rest = _TRUTH.sub("", title)
    # `True` may start a sentence or a string. `Truthy` has no other use.
    leads = re.match(r"truthy|false?y|(true|false) (for|if|when) ", title, re.I)
    may_list_inputs = re.search(r"\d", rest) and not line.text.endswith(":")
    is_plain = _FILLER.fullmatch(rest) or (leads and not may_list_inputs)
    return bool(words[0][1]) if is_plain else None


def is_title(line: Line, *, underlined: bool) -> bool:
    """A heading of any other kind."""
    if line.has_arrow or line.tokens[0].kind in ("input", "string"):
        return False
    is_usual = is_filler(line.text) and re.search(r"\w ?(cases|examples)", line.text, re.I)
    is_words = re.fullmatch(r"[^\W\d_][\w ]*", line.text) and not is_literal(line.tokens)
    return bool(_MARKED.fullmatch(line.text) or is_usual or (underlined and is_words))


def is_filler(text: str) -> bool:
    return bool(_FILLER.fullmatch(text))


def may_be_heading(comment: Line, heading: Line) -> bool:
    """Whether a comment may end the section that the heading began."""
    return bool(
        comment.text[0] == heading.text[0]
        or re.match(r"##|(#|//)\s*[A-Z]|[#/].*:$", comment.text)
        or _TRUTH.search(comment.text)
        or _NEGATION.search(comment.text)
    )


def may_change_truth(line: Line) -> bool:
    """Bare words such as `Not prime`, which may be an input or the next heading."""
    return bool(re.match(r"(not|non|falsies)\b|[\w ]*\b(truthy|false?y)\b", line.text, re.I))


def names_truth(tokens: Tokens) -> bool:
    text = text_of(tokens)
    return bool(_TRUTH.search(text)) and is_filler(_TRUTH.sub("", text))
