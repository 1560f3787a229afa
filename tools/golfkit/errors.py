"""The one error that users see."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

PASSED_OVER = "golf.passed_over"  # where a command keeps the faults that did not stop it


class GolfError(Exception):
    """The call or the repository's files are at fault: shown as one line, with exit status 2."""


class Notice(UserWarning):
    """Something that the user should know, though all goes on."""


_silence = threading.RLock()  # the filter on warnings is shared by all threads


@contextmanager
def without_warnings() -> Iterator[None]:
    """Golfed code, such as `1if x else 2`, makes Python warn as it reads it."""
    with _silence, warnings.catch_warnings(action="ignore"):
        yield
