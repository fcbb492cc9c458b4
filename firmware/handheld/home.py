"""The home menu. It loads one game at a time, and unloads it afterwards."""

import gc
import sys

from handheld.device import Device
from handheld.gestures import CLICK, DOWN, LEFT, RIGHT, TICK, UP
from handheld.hardware.battery import FULL, UNKNOWN, USB
from handheld.ui import icons, screens

# How a game is entered.
NEW, RESUME, AGAIN = 0, 1, 2
# settings["last"] is the last game and one of these.
PLAYING, LEFT_OPEN, OVER = "playing", "left", "over"

_ENTRIES = {
    "quick": "handheld.robots.entry",
    "referee": "handheld.robots.entry",
    "puzzles": "handheld.robots.puzzles",
    "race": "handheld.race.entry",
    "settings": "handheld.settings",
    "self-test": "handheld.self_test",
}
_LEGEND = f"{icons.FLICK} flick  {icons.CLICK} click  {icons.LONG} hold it"
_UNLOADED = (
    "handheld.robots", "handheld.race", "handheld.settings", "handheld.self_test",
    "handheld.players", "handheld.ui.browser", "shared_rules.robots", "shared_rules.race",
)  # fmt: skip


class Leave(Exception):
    """Back to the home menu."""


class Restart(Exception):
    """The same game again, from its start."""


def unload(*prefixes: str) -> None:
    for name in sorted(sys.modules, reverse=True):
        if any(name.startswith(prefix) for prefix in prefixes):
            package, child = name.rsplit(".", 1)
            del sys.modules[name]
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
    gc.collect()


def unload_games(device: Device) -> None:
    device.end_game()
    unload(*_UNLOADED)


def mark(device: Device, game: str, state: str) -> None:
    """Notes what the home menu's click, and the next power-on, should do."""
    if device.settings.get("last") != [game, state]:
        device.remember("last", [game, state])


def _last(device: Device) -> "list[str]":
    return device.settings.get("last") or ["", ""]


def _enter(device: Device, game: str, how: int = NEW) -> None:
    screens.busy(device)
    if game in ("referee", "puzzles"):
        __import__("shared_rules.robots.solver")  # its machine code needs the largest free pieces
    __import__(_ENTRIES[game])
    sys.modules[_ENTRIES[game]].play(device, game, how)
    screens.busy(device)
    device.save_now()
    unload_games(device)


def _battery_text(level: int) -> str:
    if level in (USB, UNKNOWN):
        return "USB" if level == USB else icons.EMPTY + " unknown"
    return ("" if level else "low ") + icons.CHARGED * level + icons.EMPTY * (FULL - level)


def apologise(device: Device, problem: str) -> bool:
    """Returns whether to resume."""
    text = f"Something broke ({problem}). The game is saved. 'bidglass doctor' has the details."
    if screens.message(device, "Sorry!", text, f"{icons.CLICK} resume  {icons.LONG} menu"):
        return True
    last, state = _last(device)
    question = "If it breaks again each time, a new game will help. Drop the saved one?"
    if state == PLAYING and screens.confirm(device, "Drop the game?", question):
        device.store.save(last, None)
        device.remember("last", None)
    return False


def run(device: Device, resume: bool) -> None:
    screens.report_damage(device)
    if not device.is_checked:
        _enter(device, "self-test")
    last, state = _last(device)
    if resume and state == PLAYING:
        _enter(device, last, RESUME)
    while True:
        last, state = _last(device)
        centre = "" if not last else "Again" if state == OVER else "Resume"
        title = "Bidglass\t" + _battery_text(device.battery.level())
        hint = f"{icons.FLICK} choose  {icons.CLICK} last: {last}" if last else _LEGEND
        screens.draw_cross(device, title, ("Referee", "Race", "More", "Quick"), centre, hint)
        gesture = device.wait(10_000)
        if gesture == CLICK and last:
            _enter(device, last, AGAIN if state == OVER else RESUME)
        elif gesture in (UP, RIGHT, LEFT):
            _enter(device, {UP: "referee", RIGHT: "race", LEFT: "quick"}[gesture])
        elif gesture == DOWN:
            choice = screens.menu(device, "More", ("Puzzles", "Settings", "Self-test"))
            if choice is not None:
                _enter(device, ("puzzles", "settings", "self-test")[choice])
        elif gesture != TICK:
            device.toast("Flick towards a game")
