"""The kinds of event in a race, each with its details. Saved games hold these numbers."""

# Programming
START = 1  # the cars whose clock starts: one on the handheld, and all at a table
PAUSE = 2  # stops the clock, or lets it run on
SLIDE = 3  # direction
DONE = 4  # car
TIME_UP = 5
SUBMIT = 6  # car, program, effort: a bot's
HAND_OUT_SMILEYS = 7  # whether a shield pays for being last

# Driving
ENTER_PROGRAM = 8  # program: at a table, the tiles of whoever drives
DRIVE = 9  # the answer to each shield question in turn, and how many shields become an F2
NEXT_ROUND = 10

# What a table reports where there is no track
DAMAGE = 11  # car, whether a shield pays
BOOST = 12  # car
CHARGE = 13  # car
SKIP_SLOT = 14  # car
COUNT_AHEAD = 15  # for each car, how many are strictly ahead of it; this starts the next round
DECLARE_FINISHER = 16  # car: it takes the next place

# In a live race, which pages play and time drives on
READY = 17  # car, whether its player is ready
COUNT_DOWN = 18  # the cars whose clock is to start, and whether they slide on their phones together
NEXT_BEAT = 19  # of the countdown or of a turn
MOVE_TILES = 20  # car, how many slides it had made before these, their directions
TAKE_BACK = 21  # car: its player was not done after all
CHOOSE = 22  # whether a shield is spent, for whoever is asked
HURRY = 23  # to the turn's end, or to its next question
