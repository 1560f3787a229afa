"""The search's tuning numbers. A *cell* is one value in one row; limits on cells bound memory."""

PIECE = 2**16  # values worked on at a time: enough to hide Python's cost, few enough for the cache
MOST_CAUGHT = 40  # from one piece; they are much of a length, and each is tried in real Python
# Once a block this large has been freed, the C library keeps smaller ones, in place of mapping
# fresh pages for each.
HEAP = 30 * 2**20

# The bank.
DIGITS_IN_BANK, MOST_LONG_LITERALS = 2, 30  # other literals have families of their own
LONGEST_CONSTANT = 5  # such as 99**9; longer ones would crowd out a variable with a long name
LARGEST_IN_BANK = 2**40  # so that what has overflowed is hardly ever kept
DEEPEST_BANK = 24  # only a search with very few operators gets so far
CELLS_TO_SORT, SECONDS_A_CELL = 8, 6e-9  # what one candidate costs besides its rows, and in all
MOST_BANK_CELLS, MOST_SOLVED_CELLS = 125_000_000, 6_000_000  # solving takes several copies

# Contexts.
WINDOW, WIDEST_WINDOW = 127, 400
FLATNESS = 8  # values within about this of zero come up about equally often
LONGEST_SIBLING, LONGEST_CONTEXT = 5, 9
# Few contexts and long ones find more than many short ones do.
MOST_CONTEXT_CELLS, MOST_PARENT_CELLS, MOST_BROOD_CELLS = 250_000, 15_000, 2_000_000
LAYERS_IN_FIRST_NET = 2
MOST_WORDS = 64  # in one matcher, so that its bits stay in the cache
SPARSE = 8  # once fewer than one word in so many is alive, those are picked out

# Long literals.
MOST_DIGITS_TRIED, FEWEST_DIGITS_SIEVED, MOST_DIGITS_SIEVED = 9, 5, 16
SIEVING_GAIN = 2.5  # over trying each number, for each digit

# Sharing out the time.
TURN_SECONDS, MOST_PAUSED = 0.001, 250
BYTE_IS_WORTH = 3  # times the time
TRUST_IN_PROMISE, LEAST_ODDS = 4, 0.001  # a context's promise is only a rough guide
WORDS_TO_FETCH, WORDS_TO_COMPUTE = 1, 3  # what a member costs before any word is tested
# A level or a layer is built once the jobs have had as long as it should take.
FREE_SECONDS, LAYER_GROWTH = 0.01, 4
