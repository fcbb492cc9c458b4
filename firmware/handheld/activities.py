"""What the home menu leads to, and which of it was played last."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.settings import Settings

# A game's name is also that of its saved document.
QUICK, REFEREE, RACE = "quick", "referee", "race"
PUZZLES, SETTINGS, SELF_TEST = "puzzles", "settings", "self-test"

# What to import for each. The last module has `play(device, activity, how)`. The solver goes
# first, as its machine code needs the largest free pieces of the heap.
MODULES = {
    QUICK: ("handheld.robots.flows.quick",),
    REFEREE: ("shared_rules.robots.solver", "handheld.robots.flows.referee"),
    PUZZLES: ("shared_rules.robots.solver", "handheld.robots.flows.puzzles"),
    RACE: ("handheld.race.flows.entry",),
    SETTINGS: ("handheld.system.flows.settings",),
    SELF_TEST: ("handheld.system.flows.self_test",),
}

NEW, RESUME = 0, 1  # how a game is entered: by its set-up, or straight into the saved one
# settings["last"] is a game and one of these. A start goes straight into a game that is PLAYING.
PLAYING, LEFT_OPEN, OVER = "playing", "left", "over"


class Leave(Exception):
    """Back to the home menu, from however deep."""


def note_left(settings: "Settings", game: str) -> None:
    if settings["last"] == [game, PLAYING]:
        settings["last"] = [game, LEFT_OPEN]
