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
START_SAND = 17  # comes by itself before the first bid, so that undoing the bid leaves the sand
HAND_OVER = 18  # whose bid, and to whom
WITHDRAW = 19  # whose bid
TAKE_HINT = 20
CHANGE_PLAYERS = (
    21  # the players: once the match has begun, the same in the same order, and any new
)
DRAW_TARGETS = 22  # in a quick game: CHIPS, ANY_CELL or "" for none, and the printed sides or ()
IT_WORKED = 23  # the runner: the table has seen the route on its own board, so it is not keyed in
TAKE_BACK = 24  # whose bid, just after it was made. The engine adds how things stood before it
