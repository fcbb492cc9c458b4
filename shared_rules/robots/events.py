"""The kinds of event in a match, each with its details. Saved games hold these numbers."""

SET_TARGET = 1  # (cell, colour)
TURN_GLASS = 2  # somebody has shouted, and the number is yet to come
RESET_GLASS = 3  # it never came
PAUSE = 4  # lays the glass on its side, or stands it up again
BID = 5  # player, number
CLOSE_BIDS = 6
SKIP = 7  # ends the round with no demonstration; a chip goes back
PUSH = 8  # robot, direction
GIVE_UP = 9
ACCEPT_VERDICT = 10
JUDGE = 11  # whether the route stands: the table's own verdict, in a quick game
NEXT_ROUND = 12  # the solver's bound for the round that ends
CORRECT_SCORES = 13  # every player's score
MOVE_ROBOT = 14  # robot, cell
CHANGE_RULES = 15  # the rules
END = 16  # the solver's bound, as for NEXT_ROUND
