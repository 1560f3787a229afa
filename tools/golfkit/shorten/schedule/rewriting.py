"""Finding the versions that are one rewrite away and pass the quick inputs."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from golfkit.budget import Budget
from golfkit.errors import GolfError
from golfkit.shorten.evidence.oracle import Oracle
from golfkit.shorten.rewrites.kit import PAUSE, Edit, Phase, Program, Rewrite, Trust
from golfkit.shorten.rewrites.kit.program import Insight
from golfkit.shorten.schedule.versions import Version, Versions
from golfkit.shorten.share import Share
from golfkit.shorten.statistics import MoveCounts, Statistics

LARGE_PROGRAM = 350  # from this size, ranking all proposals takes longer than ten steps do
BATCH = 36  # candidates a message: worth the trip, yet little is wasted
SLACK, SLACK_FOR_SMALL_GUESSES = 60, 3  # bytes that a step may add, hoping the next saves more
MOST_MADE = 300
MOST_PAUSED = 40  # half-explored versions kept; each holds a tree and its proposals
BYTES_A_TRY = 400  # that a rewrite looks through


class Move(NamedTuple):
    edit: Edit
    rewrite: Rewrite
    trust: Trust


def _is_small_guess(rewrite: Rewrite) -> bool:
    return rewrite.trust is Trust.GUESS and rewrite.phase is not Phase.RESTRUCTURE


def _least_gain(rewrite: Rewrite, phase: Phase) -> int:
    if rewrite.phase is phase is Phase.TRIM:
        return 1
    if rewrite.phase is Phase.POLISH:
        return -1
    return -SLACK_FOR_SMALL_GUESSES if _is_small_guess(rewrite) else -SLACK


def _tier(rewrite: Rewrite) -> tuple[int, bool]:
    """The early rewrites and the safe ones are tried first."""
    return max(rewrite.phase, Phase.TRIM), _is_small_guess(rewrite)


class Rewriter:
    def __init__(
        self, rewrites: Sequence[Rewrite], versions: Versions, oracle: Oracle, budget: Budget
    ) -> None:
        self._versions, self._oracle, self._budget = versions, oracle, budget
        self.statistics = Statistics(MoveCounts)
        self._rewrites = sorted(rewrites, key=lambda each: (_tier(each), each.trust))
        self.errors: dict[str, str] = {}  # what each rewrite that broke down raised
        self.share = Share()  # of the long tasks
        self.made = deque[tuple[str, str]](maxlen=MOST_MADE)  # texts, each after its parent's
        self._failed_texts: set[str] = set()
        # What was tried in other versions is passed over, until `forget` is called.
        self._failed_changes: set[Hashable] = set()
        self._known_detours: set[Hashable] = set()
        self._tasks: set[str] = set()
        self._paused: dict[tuple[Version, Phase], Iterator[None]] = {}

    def explore(self, version: Version, phase: Phase) -> Iterator[None]:
        """Add children a few at a time, the likeliest first. A caller may stop, and come back."""
        paused = self._paused.pop((version, phase), None) or self._explore(version, phase)
        self._paused[version, phase] = paused
        if len(self._paused) > MOST_PAUSED:
            del self._paused[next(iter(self._paused))]
        return paused

    def forget(self) -> None:
        for each in (self._failed_changes, self._known_detours, self._tasks, self._paused):
            each.clear()
        self._versions.turned_down.clear()
        for version in (self._versions.root, *self._versions.by_text.values()):
            version.explored = -1

    def _explore(self, version: Version, phase: Phase) -> Iterator[None]:
        if version.explored >= phase:
            return
        oracle = self._oracle
        insight = Insight(oracle.watch, oracle.evaluate, self._takes_up, self._budget.spend)
        program = Program(version.text, oracle.function, insight)
        for moves in self._groups(program, version, phase):
            for start in range(0, len(moves) or 1, BATCH):
                self._sift(version, moves[start : start + BATCH])
                yield
        version.explored = max(version.explored, phase)

    def _groups(self, program: Program, version: Version, phase: Phase) -> Iterator[list[Move]]:
        """The moves that save bytes, a tier at a time; then the others; then the slow ones."""
        last = min(phase, Phase.FINISH)
        listed = [each for each in self._rewrites if version.explored < last >= each.phase]
        is_large = len(version.text) > LARGE_PROGRAM
        if is_large:  # go round them one by one, from the one that last worked
            first = next((at for at, e in enumerate(listed) if e.name == version.step), 0)
            listed = listed[first:] + listed[:first]
        detours: list[Move] = []
        for _, tier in groupby(listed, id if is_large else _tier):
            moves = [move for each in tier for move in self._moves(program, each, phase)]
            if version.is_detour:  # only what it opened up is new; the rest was tried without it
                moves = [move for move in moves if not self._is_known_detour(move)]
            moves.sort(key=lambda move: -move.edit.gain)
            is_quick = len(moves) <= BATCH and not is_large
            detours += [move for move in moves if move.edit.gain <= 0 and not is_quick]
            yield [move for move in moves if move.edit.gain > 0 or is_quick]
        yield detours
        for rewrite in (each for each in self._rewrites if each.phase is phase is Phase.POLISH):
            slow = self._moves(program, rewrite, phase)
            for is_pause, run in groupby(slow, lambda move: move.edit is PAUSE):
                yield [] if is_pause else [*run]

    def _is_known_detour(self, move: Move) -> bool:
        # A restructuring may need another before it, though it could be made without it.
        is_small = move.edit.gain <= 0 and move.rewrite.phase is not Phase.RESTRUCTURE
        return is_small and move.edit.key in self._known_detours

    def _moves(self, program: Program, rewrite: Rewrite, phase: Phase) -> Iterator[Move]:
        trust, least = rewrite.trust_for(program), _least_gain(rewrite, phase)
        versions = self._versions
        if trust > self._oracle.trust:
            return
        self._budget.spend(len(program.text) / BYTES_A_TRY)
        try:
            for edit in rewrite.edits(program):
                is_known = edit.key in self._failed_changes or edit.key in versions.banned
                is_known |= (trust, edit.key) in versions.turned_down
                if edit.gain >= least and not is_known:
                    yield Move(edit, rewrite, trust)
        except GolfError:
            raise
        except Exception as error:
            self._note(rewrite, error)

    def _note(self, rewrite: Rewrite, error: Exception) -> None:
        self.errors.setdefault(rewrite.name, f"{type(error).__name__}: {error}")

    def _takes_up(self, task: str) -> bool:
        is_new = task not in self._tasks
        self._tasks.add(task)
        return is_new and self.share.holds(task)

    def _sift(self, parent: Version, moves: list[Move]) -> None:
        batch: dict[str, Version] = {}
        for edit, rewrite, trust in moves:
            try:
                version = Version(edit.text(), rewrite.name, trust, edit.key, edit.rule, parent)
            except Exception as error:  # a tree that cannot be printed
                self._note(rewrite, error)
                continue
            self._known_detours.update([edit.key] * (edit.gain <= 0))
            if not self._is_known(version, parent):
                batch.setdefault(version.text, version)
        verdicts = self._oracle.sift([*batch], self._budget) if batch else []
        for version, passed in zip(batch.values(), verdicts, strict=False):
            self.statistics[version.step].tries += 1
            self.made.append((parent.text, version.text))
            if passed:
                parent.children.append(self._versions.add(version))
            else:
                self._failed_texts.add(version.text)
                self._failed_changes.add(version.change)

    def _is_known(self, new: Version, parent: Version) -> bool:
        """A version that is known becomes a child at once."""
        if new.text in self._failed_texts:
            self._failed_changes.add(new.change)
            return True
        if not (known := self._versions.by_text.get(new.text)):
            # One that was turned down as a guess may yet be reached by a safer step.
            return any(e.text == new.text and e.trust <= new.trust for e in parent.children)
        if known is not parent and known not in parent.children:
            parent.children.append(known)
        elif known.parent is parent and new.trust < known.trust:  # it needs less vouching for
            known.step, known.trust = new.step, new.trust
        return True
