"""What each move has cost and gained. A move is a way of searching, a rewrite or a blind edit."""

from collections import defaultdict
from dataclasses import dataclass


@dataclass
class MoveCounts:
    tries: int = 0  # candidates
    gains: int = 0  # times that it led to a new best
    work: float = 0  # of the budget: time, or tries


Statistics = defaultdict[str, MoveCounts]  # by the move's name
