"""Where everything lies in the solver's one buffer, and what its `state` holds.

The viper functions see the buffer three times: `u8` as bytes, `u16` as half words and `u32` as
words. Each offset here counts in the view that it is listed under. Robots sit in slots, the runner in
slot 0. A table has an entry for each of the 256 cells.
"""

NEVER = 255  # as a distance
MAX_LENGTH = 60
MAX_BLOCKS = 31

# u8
CELLS = 0  # by slot: where each robot is thought to stand
STARTS = 8
COLORS = 16
BIT_NUMBERS = 48  # of a single bit, by bits 12-15 of its product with DE_BRUIJN
DE_BRUIJN = 0x09AF
WALLS = 256
BARRIERS = 512  # 0, or BARRIER | colour << 2 | the bits that flip in a deflected direction
OCCUPIED = 768  # the same, and slot + 1 under each real robot
ALONE = 1024  # moves to the target if only walls stop the runner
DISTANCE = 1280  # moves to the target if it may stop anywhere; NEVER where walls part the two
IDLE = 1536  # all zeros: the table of a helper that has no appointment left
NEXT_TABLES = 1792  # by stage << 3 | slot: the offset >> 8 of its next appointment's table
REACHED = 2048  # a table for each slot; see plans.py
OWNERS = 4416  # a bit for each slot that has reached the cell
BARRIER = 32

# u32
STEPS = 8  # by direction: the way to the next cell
LATER = 32  # by stage: the moves that all appointments after the next ones need
NODES = 832  # eight words for each node of the path; see plans.py
RUN_IN, PLACED, SLID_IN, RUN_VIA, BACKSTOP = 1344, 1600, 1856, 2112, 2368  # see bound.py
RAYS = 2624  # by cell << 2 | direction; see distances.py
TRAILS, TRAILS_END = 3648, 4352

# u16
PLAN = 32  # its blocks
MARKS = 2176  # for each column, then each row: the cells that any robot has reached
PASSED = 2336  # by slot << 6 | direction << 4 | line: the cells that it has passed
APPOINTED = 2656  # for each block, the one that its tables were last measured for
QUEUE, QUEUE_END = 8704, 9216

# What follows the fixed part grows with the buffer: two tables for each block of a plan, then the
# stack, the visited states and the barren nodes.
APPOINTMENTS = 18432  # u8
CLEARED = 4 * RUN_IN  # u8: all before this must start as zeros
LANES = 4 * TRAILS  # u8: while the tables are made, their scratch space

# The entries of `state`.
TASK, BUDGET, ROBOTS, TARGET, LENGTH = 0, 1, 2, 3, 4
FIRST_AXES = 5  # both, unless the runner must ricochet
RUNNER_KEY = 6  # 1; where barriers tell robots apart, 2 + the runner's colour
BOTTOM, TOP, CEILING = 7, 8, 9  # of the stack, in u32
DEPTH, MOST_BLOCKS, FRUITFUL_DEPTH, BARREN, BARREN_SLOTS = 10, 11, 12, 13, 14
BLOCKS, STAGE, FLOOR, HOME, STAMP, VISITED, VISITED_SLOTS = 15, 16, 17, 18, 19, 20, 21
CUT_OFF = 22  # whether the length has stopped anything
REVISIT = 23  # 1 to search a state again that has as many moves left as before, to find all routes
TABLE = 24  # of the bound, the next one to spread
SEED, WIDTH, LAYER, PLACE = 25, 26, 27, 28  # of the beam
# Of the node whose blocks are being listed: the next trail, or 0 between two nodes; the ends of
# TRAILS and QUEUE; where its blocks begin on the stack; and the moves that it has left.
TRAIL, LAST_TRAIL, TAIL, FIRST_CHILD, LEFT = 29, 30, 31, 32, 33
STATE_SIZE = 34

# Values of state[TASK]: what to do next, and from DONE on how it ended.
LIST, APPOINT, FOLLOW, BEAM, START_PLANS, START_BEAM = 0, 1, 2, 3, 4, 5
SURVEY, START_BOUND, SPREAD = 6, 7, 8
DONE, FOUND, OUT_OF_ROOM = 9, 10, 11
