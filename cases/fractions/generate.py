"""The whole domain: each fraction once, shuffled and dealt out ten to a call.

Short calls show a fault on a small input, and keep a sample quick. The case `most_arguments` is the
longest call.
"""

import random

HAND = 10

deck = [f"{a}/{b}" for a in range(251) for b in range(1, 251)]
random.Random(0).shuffle(deck)
inputs = [deck[start : start + HAND] for start in range(0, len(deck), HAND)]
