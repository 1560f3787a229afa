"""A copy of the search on each further core. They tell each other of every new best."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection

from golfkit.execution.forks import forked
from golfkit.shorten.search.climbing import Search


class _Link:
    """One search's lines to others. The first search has one to each, and passes news on."""

    def __init__(self, search: Search, *, is_first: bool) -> None:
        self._search, self._is_first, self.lines = search, is_first, list[Connection]()
        self._told, self._counted = search.leaders.best(), search.moves.tried

    def exchange(self) -> None:
        leaders, moves = self._search.leaders, self._search.moves
        for line in [*self.lines]:
            try:
                while line.poll():
                    steps, tried = line.recv()
                    moves.tried_by_others += tried
                    leaders.adopt(steps)
            except (EOFError, OSError):
                if not self._is_first:
                    raise
                self.lines.remove(line)
        best = leaders.best()
        is_news = best.size < self._told.size or self._told.refuted
        if is_news:
            self._told, best.is_shared = best, True
        if is_news or not self._is_first:
            message = (
                best.steps() if is_news else [],
                (moves.tried - self._counted) * (not self._is_first),
            )
            self._counted = moves.tried
            for line in self.lines:
                with suppress(OSError):
                    line.send(message)


@contextmanager
def helped(search: Search, spares: Sequence[Callable[[], None]], until: float) -> Iterator[None]:
    """Within the block, copies run until that time. Each calls a spare, to get its own sieve."""
    link, count = _Link(search, is_first=True), len(spares) + 1
    search.leaders.best().is_shared = True
    with ExitStack() as stack:
        for number, spare in enumerate(spares, 1):
            work = partial(_help, search, spare, (number, count), until)
            link.lines.append(stack.enter_context(forked(work)))
        search.join_crew(link.exchange, (0, count))
        stack.callback(search.join_crew, lambda: None, (0, 1))
        yield
        link.exchange()


def _help(
    search: Search, spare: Callable[[], None], share: tuple[int, int], end: float, line: Connection
) -> None:
    spare()
    link = _Link(search, is_first=False)
    link.lines.append(line)
    search.join_crew(link.exchange, share)
    search.run(end)
    link.exchange()
