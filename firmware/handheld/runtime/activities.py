"""What the home menu leads to, and which of it was played last."""

from shared_rules.stored.games import QUICK, RACE, REFEREE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.storage.settings import Settings

PUZZLES, SETTINGS, SELF_TEST = "puzzles", "settings", "self-test"

# What to import for each; the last module has `play(device, activity, how)`. The solver's machine
# code needs the largest free pieces of the heap, so it goes first. The others keep imports from
# nesting so deeply that the C stack runs out.
_SOLVER, _MATCH = "shared_rules.robots.solver", "shared_rules.robots.match"
_SESSION = "handheld.runtime.game_in_play"
_ENGINE, _REFEREE = "shared_rules.robots.engine", "shared_rules.robots.referee"
_BOARD, _GLASS = "handheld.robots.views.board", "handheld.robots.views.glass"
_TARGET = "handheld.robots.views.target"
MODULES = {
    QUICK: (_MATCH, _ENGINE, _SESSION, _GLASS, _TARGET, "handheld.robots.flows.quick"),
    REFEREE: (
        _SOLVER,
        _MATCH,
        _ENGINE,
        _REFEREE,
        _SESSION,
        _BOARD,
        _GLASS,
        _TARGET,
        "handheld.robots.flows.referee",
    ),
    PUZZLES: (_SOLVER, _BOARD, _GLASS, _TARGET, "handheld.robots.flows.puzzles"),
    RACE: (
        "shared_rules.race.planner",
        "shared_rules.race.match",
        "shared_rules.race.engine",
        "shared_rules.race.trace",
        _SESSION,
        "handheld.race.in_play",
        "handheld.race.flows.show_turn",
        "handheld.race.flows.run_race",
    ),
    SETTINGS: ("handheld.system.flows.settings",),
    SELF_TEST: ("handheld.system.flows.self_test",),
}

NEW, RESUME = 0, 1  # how a game is entered: by its set-up, or straight into the saved one
# settings["last"] is a game and one of these. A start goes straight into a game that is PLAYING.
PLAYING, LEFT_OPEN, OVER = "playing", "left", "over"


class Leave(Exception):
    """Back to the home menu, from however deep."""


def last_game(settings: "Settings") -> list[str]:
    """The last game's name and state.

    Both are empty if there was none, or if only a later release has that game.
    """
    last: list[str] = settings["last"]
    return last if last[0] in MODULES else ["", ""]


def note_left(settings: "Settings", game: str) -> None:
    if settings["last"] == [game, PLAYING]:
        settings["last"] = [game, LEFT_OPEN]
