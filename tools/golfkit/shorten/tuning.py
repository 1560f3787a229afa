"""The shortener's tuning numbers. They trade bytes against time and risk; none is a promise."""

# Shares of the time budget.
SHARE_FOR_NEAR_INPUTS = 0.04  # enough to tell a wrong entry from one that only assumes more
SHARE_FOR_INFERRED = 0.07  # inferred inputs are cheap to draw
SHARE_FOR_GENERATED = 0.12  # Hypothesis is several times slower
SHARE_FOR_WHOLE_DOMAIN = 0.25  # a domain answered whole lifts every restriction
SHARE_FOR_LARGE = 0.03
SHARE_FOR_RARE, SHARE_FOR_RARE_IF_LOPSIDED = 0.04, 0.16  # half as much again at half time
SHARE_FOR_MORE_INPUTS = 0.05  # at half time
SHARE_FOR_A_LONG_CHECK = 0.02  # of one would-be best version
SHARE_FOR_A_WHOLE_CHECK = 0.2  # where the cases are the domain, and one in hundreds may refute it
SHARE_FOR_CASES = 0.04  # to judge a solution at the start, and again to time it
SHARE_BEFORE_CREDIT = 0.04  # without a gain, before guesses are tried on too few inputs
SHARE_FOR_A_CLIMB = 0.06  # from an entry
SHARE_FOR_WATCHING, SHARE_FOR_WATCHING_WHOLE = 0.006, 0.025
SHARE_FOR_A_FORMULA = 0.012
LEAST_SHARE_TO_SEARCH = 0.25  # however slow the start was
WORTH_A_CREW = 1  # seconds
SHARE_FOR_PACKING = 0.25  # where it pays: the search for names that compress
SHARE_FOR_A_RETRY = 0.03  # of searching, after the best version fails the final check
SHARE_FOR_FINAL_CASES = 0.15  # a pass that takes longer is left until after the time
SHARE_FOR_FINAL_CALLS, MOST_SECONDS_FOR_FINAL_CALLS = 0.17, 8  # one process takes thousands
FINAL_CALLS_TO_DRAWING = 3  # what a quick function needs: to draw them, sift and judge
SHARE_FOR_FINAL_PROCESSES, SHARE_FOR_FINAL_DOMAIN = 0.4, 0.55  # each input costs a process

# Evidence.
INPUTS, INPUTS_IF_CALLS = 2000, 8000  # at the start, at half time and for the final check
RARE_INPUTS, RARE_INPUTS_IF_LOPSIDED = 4000, 60_000  # then most inputs say nothing
LOPSIDED = 0.5  # the share of inputs with one answer, from which the other answers are unusual
FEWEST_FOR_GUESSES = 300  # with fewer inputs, a fault on one in a hundred often gets through
FEWEST_UNUSUAL = 30  # with fewer, a guess can fit just those
SLOWDOWN = 8  # how much slower a candidate may be: golfed code is, by a steady factor
DOUBT_OF_PACE = 1.5  # for a case that was not timed: larger ones take more than their share
QUICK_SECONDS, QUICK_MOST = 0.0005, 60  # what every candidate meets; about the cost of making one
SECOND_SECONDS, SECOND_MOST = 0.001, 300  # what a guess meets before the search builds on it
MOST_FINAL_ROUNDS = 8  # after half of them fail guesses are given up, and at last idioms too

MOST_LATE_ROUNDS = 3  # each is a pass over the cases

# Moves.
CLEAR_GAIN_BY_PACKING = 0.85  # of the plain size, before a search from a reference aims at it
LARGE_PROGRAM = 350  # from this size, ranking all proposals takes longer than ten steps do
BATCH, BATCH_SECONDS = 24, 0.2  # candidates a message: worth the trip, yet little is wasted
SLACK, SLACK_FOR_SMALL_GUESSES = 60, 3  # bytes that a step may add, hoping the next saves more
MOST_PAUSED = 40  # half-explored states kept; each holds a tree and its proposals

# Climbs.
FIRST_PATIENCE, MOST_PATIENCE = 14, 200  # states without a gain; doubled when climbs run dry
MOST_FRUITLESS = 5  # climbs that try nothing new, before that doubling
MOST_STATES = 300_000  # bounds memory
FIRST_STATEMENT_COST = 6  # favours expressions, which pay off only once a def is a lambda
STATEMENT_COSTS, NOISES = (0, 4, 8, 15, 25), (0, 2, 5)  # drawn anew, so that climbs differ
REPEAT_PENALTY = 2.0  # for a detour that this climb has already taken elsewhere
DETOUR_PENALTY = 0.7  # for each step since the last gain, so that short detours come first
KIND_PENALTY = 4  # for a detour, times the root of how many of its kind have been taken
WEAR, MOST_WEAR = 0.3, 30  # for each earlier visit, steering later climbs to new ground
START_AFRESH, START_AT_BEST = 0.1, 0.3  # cumulative odds; otherwise from part of the way there
POLISH_MARGIN, RUNNER_UP_MARGIN = 3, 6  # about the most that blind edits save
RUNNER_UP_SPREAD = 3  # bytes; a longer version may still be polished before a shorter one

# The survey of untaken steps. The last four rank them, in bytes.
SURVEY_PATIENCE = 2  # a climb that retraces known ground needs little
SURVEY_MARGIN = 10  # bytes over the best, within which finishing tricks are surveyed too
SURVEY_GROWTH = 0.5  # for each byte that the step adds, as the next may take them back
STALENESS = 4  # for each other version in which the same step was taken
SAMENESS = 8  # times the root of how many steps of its kind were surveyed or taken as detours
RETRACED = 0.95  # for each byte that was saved after its parent, and may be saved again

# Turns.
# Of the time: for every edit to the best, edits to its near rivals, untaken steps, and climbs.
# The largest share goes first.
SHARES, SHARES_IF_GOLFED = (0.2, 0.12, 0.33, 0.35), (0.52, 0.28, 0.08, 0.12)
TURN_SECONDS, EXCHANGE_SECONDS = 0.3, 0.05
CHECK_GAP_SECONDS, CHECK_GAP_FACTOR = 0.5, 8  # keeps long checks to a ninth of the time
