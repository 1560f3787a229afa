"""Each of the 1,000 codes once, shuffled and dealt out five at a time.

An answer is a sum with one term for each code, so these 200 inputs try every term.
"""

import random

CODES = [f"{number:03}A\n" for number in range(1000)]
random.Random(0).shuffle(CODES)

inputs = ["".join(CODES[first : first + 5]) for first in range(0, len(CODES), 5)]
