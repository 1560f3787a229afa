"""Drawing inputs in another process, as it takes as long as all the rest of the harness's work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection

from golfkit.course import scripts
from golfkit.execution.forks import SPARE_CORES, forked
from golfkit.formats.case import Input
from golfkit.inputs.domain import Domain

Drawn = tuple[list[Input], dict[str, str | None]]  # with the files that scripts have read
Order = Callable[[int, int], Callable[[], Drawn]]  # takes a count and a seed; the result waits


@contextmanager
def drawer(domain: Domain, *, is_long: bool) -> Iterator[Order]:
    """Orders must be waited for in turn."""
    if not (is_long and SPARE_CORES):
        yield lambda count, seed: partial(_draw, domain, count, seed)
        return
    with forked(partial(_serve, domain)) as line:

        def collect(count: int, seed: int) -> Drawn:
            try:
                drawn: Drawn = line.recv()
            except (EOFError, OSError):  # if the generator is at fault, this names the cause
                drawn = _draw(domain, count, seed)
            return drawn

        def order(count: int, seed: int) -> Callable[[], Drawn]:
            with suppress(OSError):
                line.send((count, seed))
            return partial(collect, count, seed)

        yield order


def _draw(domain: Domain, count: int, seed: int) -> Drawn:
    inputs = domain.sample(count, seed)
    for given in inputs:
        given.key()  # it keeps what this works out
    return inputs, scripts.files_read()


def _serve(domain: Domain, line: Connection) -> None:
    while True:
        line.send(_draw(domain, *line.recv()))
