"""The games' names. Each is also that of its saved document, and logs hold its place in GAMES."""

QUICK, REFEREE, RACE = "quick", "referee", "race"
GAMES = (QUICK, REFEREE, RACE)
