"""A copy of the search on each further core. They tell each other of every new best."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from golfkit.execution.forks import forked
from golfkit.shorten.search.state import Step
from golfkit.shorten.search.turns import Search

LAST_WORD_SECONDS = 1


class _News:
    def __init__(self, search: Search) -> None:
        self._search, self._told = search, search.leaders.best()

    def steps(self) -> list[Step]:
        """The way to the best, unless that has been told."""
        best = self._search.leaders.best()
        if best.size >= self._told.size and not self._told.refuted:
            return []
        self._told, best.is_shared = best, True
        return best.steps()


@contextmanager
def helped(search: Search, spares: Sequence[Callable[[], None]], until: float) -> Iterator[None]:
    """Within the block, copies run until that time. Each calls a spare, to get its own sieve."""
    news, lines, count = _News(search), list[Connection](), len(spares) + 1

    def exchange() -> None:
        for line in [*lines]:
            try:
                while line.poll():
                    steps, tried = line.recv()
                    search.moves.tried_by_others += tried
                    search.leaders.adopt(steps)
            except (EOFError, OSError):  # its part of the edits falls to us
                lines.remove(line)
                search.moves.share = 0, 1
        steps = news.steps()
        for line in lines if steps else ():
            with suppress(OSError):
                line.send(steps)

    search.leaders.best().is_shared = True
    with ExitStack() as stack:
        for number, spare in enumerate(spares, 1):
            work = partial(_help, search, spare, (number, count), until)
            lines.append(stack.enter_context(forked(work)))
        search.join_crew(exchange, (0, count))
        stack.callback(search.join_crew, lambda: None, (0, 1))
        yield
        exchange()


def _help(
    search: Search, spare: Callable[[], None], share: tuple[int, int], end: float, line: Connection
) -> None:
    # A thread does the sending: two long messages that crossed would wait on each other for ever.
    news, post, moves = _News(search), ThreadPoolExecutor(1), search.moves
    counted = moves.tried
    sent: Future[Any] = post.submit(int)

    def exchange() -> None:
        nonlocal counted, sent
        while line.poll():
            search.leaders.adopt(line.recv())
        if (steps := news.steps()) or sent.done():  # no backlog, while the other core gathers
            sent = post.submit(line.send, (steps, moves.tried - counted))
            counted = moves.tried

    spare()
    search.join_crew(exchange, share)
    search.run(end)
    exchange()
    wait([sent], LAST_WORD_SECONDS)
