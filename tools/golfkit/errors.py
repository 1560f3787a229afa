"""The one error that users see."""


class GolfError(Exception):
    """The call or the repository's files are at fault: shown as one line, with exit status 2."""


class Notice(UserWarning):
    """Something that the user should know, though all goes on."""
