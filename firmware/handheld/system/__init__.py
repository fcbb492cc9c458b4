"""What belongs to no game: the home menu, the settings and the self-test."""
