"""Print this file, without reading it."""

# The whole file, with a hole where the template itself goes.
TEMPLATE = r'''"""Print this file, without reading it."""

# The whole file, with a hole where the template itself goes.
TEMPLATE = r@


def source() -> str:
    """The template, with a quoted copy of itself in its hole."""
    hole, quotes = chr(64), chr(39) * 3  # written out, they would be a second hole and end the text
    return TEMPLATE.replace(hole, quotes + TEMPLATE + quotes)


if __name__ == "__main__":
    print(source(), end="")
'''


def source() -> str:
    """The template, with a quoted copy of itself in its hole."""
    hole, quotes = chr(64), chr(39) * 3  # written out, they would be a second hole and end the text
    return TEMPLATE.replace(hole, quotes + TEMPLATE + quotes)


if __name__ == "__main__":
    print(source(), end="")
