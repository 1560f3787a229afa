"""How far a change can be trusted before it is tested."""

from enum import IntEnum


class Trust(IntEnum):
    KEEPS_MEANING = 0  # right for every input
    IDIOM = 1  # right or wrong by the types involved, which a few inputs show
    GUESS = 2  # may be wrong for rare values, which only many inputs show
