"""The one error that users see."""


class GolfError(Exception):
    """The call or the repository's files are at fault: shown as one line, with exit status 2."""
