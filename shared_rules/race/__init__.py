"""The race game: track, controller, driving, the race itself and the bots."""
