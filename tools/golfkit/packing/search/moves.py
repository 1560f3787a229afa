"""Random steps from one version of a program to another that means the same."""

import random
from collections.abc import Callable, Iterable

from golfkit.packing.search.drafts import CHOICES, FIRST_NAME, LETTERS, Draft, Drafts

COMMON_LETTERS = [bytes([letter]) for letter in b"aeinorfmtulsdcpbgx"]  # those of Python's words
LONGEST_STRETCH = 12  # names


class Moves:
    def __init__(self, drafts: Drafts, chance: random.Random) -> None:
        self._drafts, self._chance = drafts, chance
        self._names = range(FIRST_NAME, len(drafts.first.slots))
        odds: dict[Callable[[Draft], Draft], int] = {self._respace: 1, self._reshape: 8}
        if self._names:
            odds |= {self._rename: 45, self._swap_all: 16, self._swap_near: 15, self._echo: 15}
        self._moves = [move for move, times in odds.items() for _ in range(times)]

    def step(self, draft: Draft) -> Draft:
        """A neighbour, or the same draft where the step that was drawn is not allowed."""
        return self._chance.choice(self._moves)(draft)

    def _respace(self, draft: Draft) -> Draft:
        slots = [self._chance.choice(each) for each in CHOICES.values()]
        return Draft(draft.shape, slots + draft.slots[FIRST_NAME:])

    def _reshape(self, draft: Draft) -> Draft:
        if not (count := len(self._drafts.changes(draft.shape))):
            return draft
        return Draft(self._drafts.changed(draft.shape, self._chance.randrange(count)), draft.slots)

    def _letter(self, draft: Draft, odds_of_used: float) -> bytes:
        luck = self._chance.random()
        if luck < odds_of_used:
            return draft.slots[self._chance.choice(self._names)]
        return self._chance.choice(COMMON_LETTERS if luck < 0.93 else LETTERS)

    def _rename(self, draft: Draft) -> Draft:
        slot = self._chance.choice(self._names)
        return self._exchanged(draft, [slot], draft.slots[slot], self._letter(draft, 0.75))

    def _swap_all(self, draft: Draft) -> Draft:
        return self._exchanged(draft, self._names, self._letter(draft, 1), self._letter(draft, 0.3))

    def _swap_near(self, draft: Draft) -> Draft:
        shape = draft.shape
        start = self._chance.randrange(len(shape.names_at))
        stretch = shape.names_at[start : start + self._chance.randint(2, LONGEST_STRETCH)]
        slots = [shape.row[at] for at in stretch]
        return self._exchanged(draft, slots, draft.slots[slots[0]], self._letter(draft, 0.9))

    def _echo(self, draft: Draft) -> Draft:
        """Give a stretch the names of a like one, so that it becomes a repeat."""
        if not (echoes := draft.shape.echoes):
            return draft
        row, (here, there) = draft.shape.row, self._chance.sample(self._chance.choice(echoes), 2)
        for way in (1, -1):
            for ours, theirs in zip(row[here::way], row[there::way], strict=False):
                if ours in self._names and theirs in self._names:
                    draft = self._exchanged(draft, [ours], draft.slots[ours], draft.slots[theirs])
                elif ours != theirs:
                    break
        return draft

    def _exchanged(self, draft: Draft, starts: Iterable[int], one: bytes, other: bytes) -> Draft:
        """Exchange two names in these slots, and in every rival that would then clash."""
        if one == other:
            return draft
        old, new, swap = draft.slots, [*draft.slots], {one: other, other: one}
        waiting = [slot for slot in starts if old[slot] in swap]
        while waiting:
            if new[slot := waiting.pop()] == old[slot]:
                name = new[slot] = swap[old[slot]]
                if name in self._drafts.barred[slot]:
                    return draft
                waiting += [each for each in self._drafts.rivals[slot] if new[each] == name]
        return Draft(draft.shape, new)
