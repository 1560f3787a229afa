"""The `--time` of a search. It stands apart, as `golf formula` must start without the judge."""

from golfkit.errors import GolfError

LONGEST_SEARCH = 86_400


def check_time(seconds: float) -> None:
    if not 0 < seconds <= LONGEST_SEARCH:
        raise GolfError(f"--time must be more than 0 and at most {LONGEST_SEARCH:,} seconds")
