"""A copy of the search on each further core, and the news that they all trade."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing.connection import Connection
from typing import Any

from golfkit.errors import GolfError
from golfkit.execution.forks import forked
from golfkit.shorten.evidence.subjects import WrongEntry
from golfkit.shorten.share import Share


class Post:
    """The first core has a line to each of the others, and passes their news on."""

    def __init__(self, lines: list[Connection], share: Share, *, in_step: bool) -> None:
        """`in_step` has each core wait for the others' news, so that timing plays no part."""
        self.share, self._lines, self._in_step = share, lines, in_step
        # A thread does the sending: two long messages that crossed would wait on each other.
        self._sender = ThreadPoolExecutor(1)

    def trade(self, ours: Any) -> list[Any]:
        """Send our news, and give what has come from the others."""
        if self.share.core:
            self._sender.submit(self._lines[0].send, [ours])
            return self._received(self._lines[0])
        theirs = {line: self._received(line) for line in [*self._lines]}
        for line in self._lines:
            others = [news for other in theirs if other is not line for news in theirs[other]]
            self._sender.submit(line.send, [ours, *others])
        return [news for each in theirs.values() for news in each]

    def _received(self, line: Connection) -> list[Any]:
        found: list[Any] = []
        try:
            while (not found) if self._in_step else line.poll():
                found += line.recv()
        except (EOFError, OSError):
            if self.share.core:
                raise
            self._lines.remove(line)  # it has run out of work
        for error in (each for each in found if isinstance(each, Exception)):
            raise error
        return found

    def close(self, last: Sequence[Any] = ()) -> None:
        """A copy has its last word. The first core has no more to say."""
        for line in self._lines if last else ():
            self._sender.submit(line.send, [*last])
        self._sender.shutdown(wait=bool(last), cancel_futures=not last)


@contextmanager
def on_all_cores(
    work: Callable[[Post], Any], set_ups: Sequence[Callable[[], None]], *, in_step: bool
) -> Iterator[Post]:
    """Within the block, a copy calls each set-up and then works. It returns its last news."""
    count = len(set_ups) + 1

    def help_out(number: int, line: Connection) -> None:
        post = Post([line], Share(number, count), in_step=in_step)
        set_ups[number - 1]()
        try:
            post.close([work(post)])
        except (GolfError, WrongEntry) as fault:
            post.close([fault])

    with ExitStack() as stack:
        lines = [stack.enter_context(forked(partial(help_out, n))) for n in range(1, count)]
        post = Post(lines, Share(0, count), in_step=in_step)
        stack.callback(post.close)
        yield post
