"""Practice: the daily puzzle, lessons, training, help and progress. No server is in here."""
