"""Finding the states that are one rewrite away and pass the quick inputs."""

import time
from collections import defaultdict
from collections.abc import Hashable, Iterator
from enum import IntEnum
from itertools import groupby, islice

from golfkit.shorten import tuning
from golfkit.shorten.edits.program import Edit, Insight, Program
from golfkit.shorten.edits.proposer import Phase, Rewrite, Trust
from golfkit.shorten.rewrites import discover
from golfkit.shorten.search.oracle import Oracle
from golfkit.shorten.search.state import State

Move = tuple[Edit, Rewrite, Trust]


class Stage(IntEnum):
    STRUCTURE = 0
    FINISH = 1
    NEARBY = 2  # blind edits too
    DEEP = 3
    THOROUGH = 4  # edits that failed in other versions too, and pairs of edits


_LAST_PHASE = dict(zip(Stage, [*Phase][Phase.TRIM :], strict=True))


def _is_small_guess(rewrite: Rewrite) -> bool:
    return rewrite.trust is Trust.GUESS and rewrite.phase is not Phase.RESTRUCTURE


def _least_gain(rewrite: Rewrite, stage: Stage) -> int:
    if rewrite.phase is Phase.TRIM and stage is Stage.STRUCTURE:
        return 1
    if rewrite.phase >= Phase.BLIND:
        return 0
    return -tuning.SLACK_FOR_SMALL_GUESSES if _is_small_guess(rewrite) else -tuning.SLACK


def _has_child(state: State, text: str, trust: Trust) -> bool:
    """One that was turned down as a guess may yet be reached by a safer step."""
    return any(each.text == text and each.trust <= trust for each in state.children)


def _tiers() -> list[list[Rewrite]]:
    """Rewrites in the order that they are tried: the early and the safe ones first."""

    def tier(rewrite: Rewrite) -> tuple[int, bool]:
        return max(rewrite.phase, Phase.TRIM), _is_small_guess(rewrite)

    listed = (each for each in discover().values() if each.phase < Phase.DEEP)
    ordered = sorted(listed, key=lambda rewrite: (tier(rewrite), rewrite.trust))
    return [list(group) for _, group in groupby(ordered, tier)]


class Moves:
    def __init__(self, oracle: Oracle, function: str | None, seconds: float) -> None:
        self.oracle, self.function = oracle, function
        self.states: dict[str, State] = {}
        self.banned: set[Hashable] = set()
        self.tried = self.tried_by_others = 0
        self.share = 0, 1  # which of how many cores this is
        self._value_seconds = seconds * tuning.SHARE_FOR_A_FORMULA
        self._tasks: set[int] = set()
        self._failed_changes: set[Hashable] = set()
        self._turned_down: dict[Trust, set[Hashable]] = defaultdict(set)
        self._failed_texts: set[int] = set()
        self._known_detours: set[Hashable] = set()
        self._paused: dict[tuple[State, Stage], Iterator[None]] = {}
        self._tiers = _tiers()

    def explore(self, state: State, stage: Stage) -> Iterator[None]:
        """Add children a few at a time, the likeliest first. A caller may stop, and come back."""
        paused = self._paused.pop((state, stage), None) or self._explore(state, stage)
        self._paused[state, stage] = paused
        if len(self._paused) > tuning.MOST_PAUSED:
            del self._paused[next(iter(self._paused))]
        return paused

    def _explore(self, state: State, stage: Stage) -> Iterator[None]:
        for moves in self._groups(state, stage):
            size = tuning.BATCH if len(moves) > 2 * tuning.BATCH else 2 * tuning.BATCH
            for start in range(0, len(moves) or 1, size):
                yield from self._sift(state, self._untried(state, moves[start : start + size]))
                yield
        state.explored = max(state.explored, stage)

    def _groups(self, state: State, stage: Stage) -> Iterator[list[Move]]:
        try:
            program = Program(state.text, self.function, self._insight(state))
        except (SyntaxError, ValueError, RecursionError):
            return
        if len(state.text) > tuning.LARGE_PROGRAM:
            yield from self._sweep(program, state, stage)
        detours: list[Move] = []
        is_detour = stage < Stage.THOROUGH and state.is_detour
        for rewrites in self._tiers:
            moves = [move for each in rewrites for move in self._proposed(program, each, stage)]
            if stage >= Stage.NEARBY:
                moves = [move for move in moves if self._is_ours(state, move[0].key)]
            if is_detour:  # only what the detour opened up is new; the rest was tried without it
                moves = [move for move in moves if not self._is_known_detour(move)]
            moves.sort(key=lambda move: -move[0].gain)
            is_small = len(moves) <= 2 * tuning.BATCH
            detours += [move for move in moves if move[0].gain <= 0 and not is_small]
            yield [move for move in moves if move[0].gain > 0 or is_small]
        yield detours
        for rewrite in sorted(discover().values(), key=lambda each: each.phase):
            if rewrite.phase >= Phase.DEEP:
                yield from self._streamed(state, self._proposed(program, rewrite, stage))

    def _streamed(self, state: State, moves: Iterator[Move]) -> Iterator[list[Move]]:
        """In batches as they come. An edit without a key marks the end of a long piece of work."""
        batch: list[Move] = []
        for move in moves:
            edit, rewrite, _ = move
            if edit.key and (rewrite.phase is Phase.DEEP or self._is_ours(state, edit.key)):
                batch.append(move)
            if not edit.key or len(batch) == 2 * tuning.BATCH:
                yield batch
                batch = []
        yield batch

    def _is_ours(self, state: State, key: Hashable) -> bool:
        number, count = self.share
        return not state.is_shared or hash(key) % count == number

    def _insight(self, state: State) -> Insight:
        def takes_up(task: int) -> bool:
            is_new = task not in self._tasks
            self._tasks.add(task)
            return is_new and self._is_ours(state, task)

        oracle = self.oracle
        return Insight(
            oracle.observe, oracle.evaluate, oracle.is_whole, self._value_seconds, takes_up
        )

    def _is_known_detour(self, move: Move) -> bool:
        edit, rewrite, _ = move
        # A restructuring may need another before it, though it could be made without it.
        is_small = edit.gain <= 0 and rewrite.phase is not Phase.RESTRUCTURE
        return is_small and edit.key in self._known_detours

    def _sweep(self, program: Program, state: State, stage: Stage) -> Iterator[list[Move]]:
        """Savings as they come, going round the rewrites from the one that last worked."""
        rewrites = [each for tier in self._tiers for each in tier]
        first = next((at for at, each in enumerate(rewrites) if each.summary == state.step), 0)
        for rewrite in rewrites[first:] + rewrites[:first]:
            savings = (move for move in self._proposed(program, rewrite, stage) if move[0].gain > 0)
            while moves := list(
                islice(savings, tuning.BATCH if rewrite.trust is Trust.GUESS else 1)
            ):
                yield moves

    def _proposed(self, program: Program, rewrite: Rewrite, stage: Stage) -> Iterator[Move]:
        trust = max(rewrite.trust, Trust(rewrite.by_name and program.reflective))
        if trust > self.oracle.trust or rewrite.phase > _LAST_PHASE[stage]:
            return iter(())
        if rewrite.by_name and program.has_unknown_syntax:
            return iter(())
        least = _least_gain(rewrite, stage)
        skipped = self.banned if stage is Stage.THOROUGH else self._failed_changes
        turned_down = () if stage is Stage.THOROUGH else self._turned_down[trust]
        edits = (each for each in rewrite.propose(program) if each.gain >= least)
        return (
            (e, rewrite, trust) for e in edits if not (e.key in skipped or e.key in turned_down)
        )

    def forget_shortcuts(self) -> None:
        """Try again the edits that were passed over because of how they did in other versions."""
        self._known_detours.clear()
        self._turned_down.clear()
        self._paused.clear()
        self._tasks.clear()
        self._failed_changes = set(self.banned)
        for state in self.states.values():
            state.explored = -1

    def pass_over(self, state: State) -> None:
        """Spare other versions the step here, unless a safer rewrite proposes it."""
        self._turned_down[state.trust].add(state.change)

    def ban(self, change: Hashable) -> None:
        self.banned.add(change)
        self._failed_changes.add(change)

    def _untried(self, state: State, moves: list[Move]) -> list[State]:
        """The new states that the moves lead to. Known ones become children at once."""
        batch: dict[str, State] = {}
        for edit, rewrite, trust in moves:
            text = edit.text()
            if edit.gain <= 0:
                self._known_detours.add(edit.key)
            if hash(text) in self._failed_texts:
                self._failed_changes.add(edit.key)
            elif known := self.states.get(text):
                if known is not state and known not in state.children:
                    state.children.append(known)
                elif known.parent is state and trust < known.trust:  # it needs less vouching for
                    known.step, known.trust = rewrite.summary, trust
            elif text not in batch and not _has_child(state, text, trust):
                batch[text] = State(
                    text, rewrite.summary, state.measure, state, trust, edit.key, edit.rule
                )
        return list(batch.values())

    def _sift(self, parent: State, batch: list[State]) -> Iterator[None]:
        while batch:
            until = time.monotonic() + tuning.BATCH_SECONDS
            verdicts = self.oracle.sift([each.text for each in batch], until)
            self.tried += len(verdicts)
            for state, passed in zip(batch, verdicts, strict=False):
                if passed:
                    state.version = self.oracle.version
                    self.states[state.text] = state
                    parent.children.append(state)
                else:
                    self._failed_texts.add(hash(state.text))
                    self._failed_changes.add(state.change)
            if batch := batch[len(verdicts) :]:
                yield
