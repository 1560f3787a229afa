"""The manual's page of tricks, made from the shortener's catalogue. Run this to print it."""

from collections.abc import Iterator

from golfkit.shorten.rewrites.catalogue import topics
from golfkit.shorten.rewrites.kit import Rewrite, Trust

INTRODUCTION = """# The shortener's tricks

These are the rewrites that [`golf shorten`](shorten.md) knows, under the names in its report.
Each has one example here, and most know many more forms. Some save nothing alone, but open the way
for another.

| A rewrite that | Is used |
|---|---|
| keeps the meaning | on any program: it is right for every input |
| is an idiom | once a few inputs have shown that the types suit it |
| is a guess | only where [many inputs test it](shorten.md#how-far-it-goes) |

This page is made from the code: see [adding a rewrite](architecture.md#adding-a-rewrite).
"""
TRUST = {
    Trust.KEEPS_MEANING: "It keeps the meaning.",
    Trust.IDIOM: "It is an idiom.",
    Trust.GUESS: "It is a guess.",
}


def page() -> str:
    lines = [INTRODUCTION]
    for topic, rewrites in topics().items():
        lines += [f"## {topic.capitalize()}", ""]
        lines += (line for each in rewrites for line in _section(each))
    return "\n".join(lines)


def _section(rewrite: Rewrite) -> Iterator[str]:
    yield f"**{rewrite.name}.** {rewrite.sentence} {TRUST[rewrite.trust]}"
    yield from ("", "```diff")
    for mark, code in (("-", rewrite.before), ("+", rewrite.after)):
        yield from (f"{mark} {line}" for line in code.split("\n"))
    yield from ("```", "")


if __name__ == "__main__":
    print(page(), end="")
