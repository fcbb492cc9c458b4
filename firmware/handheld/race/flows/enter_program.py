"""At a table: copying a program from a printed controller, with two flicks for each tile."""

from handheld.race.in_play import RaceInPlay
from handheld.race.views import at_table as views
from handheld.race.views.words import icons_of
from handheld.ui import dialogs
from handheld.ui.gestures import CLICK, FLICKS, LONG
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.race import events
from shared_rules.race.controller import GAP, SLOTS, surplus

# The tiles, by the first flick and then by the second. The same flick twice is one step that way.
GROUPS = (
    ("F1", "F2", "J", "T"),
    ("R2", "R1", "+", ""),
    ("M", "C", "B", GAP),
    ("L2", "", "-", "L1"),
)


def _is_meant(play: RaceInPlay, tiles: list[str]) -> bool:
    extra = icons_of(surplus(tiles))
    text = _("This uses {tiles} more often than one controller can. Drive anyway?")
    return not extra or dialogs.confirm(play.device, _("Check the tiles"), text.format(tiles=extra))


def _add_from(play: RaceInPlay, tiles: list[str], group: "tuple[str, ...]") -> None:
    answers = tuple([flick for flick in FLICKS if group[flick]]) + (LONG,)
    gesture = play.device.ask(answers, views.program, play.game, tiles, [(tile,) for tile in group])
    if gesture != LONG:
        tiles.append(group[gesture])
        play.device.buzzer.play(sounds.ACCEPTED)


def enter_program(play: RaceInPlay) -> None:
    """Tiles that have been entered are kept during the menu, and after an undo of the program."""
    device, race = play.device, play.game
    if play.entered[0] != (race.round, race.turn):
        play.entered = (race.round, race.turn), []
    tiles = play.entered[1]
    while True:
        is_full = len(tiles) == SLOTS
        gesture = device.show(views.program, race, tiles, () if is_full else GROUPS)
        if gesture == LONG and not tiles:
            play.open_menu()
        elif gesture == LONG:
            tiles.pop()
            device.buzzer.play(sounds.UNDONE)
            device.screen.toast(_("Undone: a tile"))
        elif gesture in FLICKS and not is_full:
            _add_from(play, tiles, GROUPS[gesture])
        elif gesture == CLICK and not is_full:
            device.refuse(_("Enter all eight first"))
        elif gesture == CLICK and _is_meant(play, tiles):
            play.apply(events.ENTER_PROGRAM, tuple(tiles))
            device.stick.ignore_echo(CLICK)
            return
