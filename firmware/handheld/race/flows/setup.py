"""Setting up a race: where it is played, its track and its cars."""

from handheld.race.flows import drivers, options, tracks
from handheld.runtime.device import Device
from handheld.ui import dialogs
from handheld.ui.texts import _
from shared_rules.race.car import OFF_ROADER, TANK
from shared_rules.race.drivers import GENTLE, Driver
from shared_rules.race.match import Race
from shared_rules.race.track import Track


def _random_track(device: Device) -> Track:
    return tracks.random(device, options.stored(device)["rows"])


def _with_cars(device: Device, track: "Track | None", at_table: bool) -> "Race | None":
    chosen = drivers.choose(device, track, at_table)
    if not chosen:
        return None
    return Race(options.stored(device), chosen, device.new_rng().state, track, at_table)


def _new_race(device: Device, entries: "list[dialogs.Entry]", at_table: bool) -> "Race | None":
    for source in dialogs.menu(device, _("Track"), lambda: entries):
        track = source(device)
        race = _with_cars(device, track, at_table) if track or source is dialogs.nothing else None
        if race:
            return race
    return None


def _on_the_handheld(device: Device) -> "Race | None":
    entries: list[dialogs.Entry] = [
        (_("Random"), _random_track),
        (_("From sections"), tracks.from_sections),
        (_("Synced"), tracks.synced),
    ]
    return _new_race(device, entries, False)


def _at_a_table(device: Device) -> "Race | None":
    entries: list[dialogs.Entry] = [
        (_("Only keep score"), dialogs.nothing),
        (_("Verify on a synced track"), tracks.synced),
        (_("Verify on sections"), tracks.from_sections),
    ]
    return _new_race(device, entries, True)


def _learn(device: Device) -> "Race | None":
    device.busy()
    # A nested import is too deep for the C stack.
    __import__("handheld.race.flows.slide_tiles")
    from handheld.race.flows import lessons

    has_learnt = lessons.teach(device)
    text = _(
        "In a race you have all the tiles, and the slowest to plan loses a battery. Race a gentle bot now?"
    )
    if not (has_learnt and dialogs.message(device, _("You can drive!"), text, _("● yes  ▬ no"))):
        return None
    options.set_for_a_beginner(device)
    pair = Driver(OFF_ROADER, 1), Driver(TANK, 3, GENTLE)
    return Race(options.stored(device), pair, device.new_rng().state, _random_track(device))


def _wants_to_learn(device: Device) -> bool:
    """Offers the lessons, but only once."""
    if device.settings["offered_lessons"]:
        return False
    text = _("New to this game? A short guided round shows how to drive.")
    is_wanted = dialogs.message(device, _("Race"), text, _("● show me  ▬ skip"))
    device.settings["offered_lessons"] = True
    return is_wanted


def _may_replace(device: Device, saved: "Race | None") -> bool:
    text = _("Another race is not finished. Give it up, and start this one?")
    return not saved or saved.is_over() or dialogs.confirm(device, _("New race"), text)


def choose(device: Device, saved: "Race | None") -> "Race | None":
    """A new race, or the saved one."""
    entries: list[dialogs.Entry] = [
        (_("On the handheld"), _on_the_handheld),
        (_("At a table"), _at_a_table),
        (_("Learn to drive"), _learn),
        (_("Options"), options.edit),
    ]
    if saved:
        label = _("Same again") if saved.is_over() else _("Resume")
        entries.insert(0, (label, lambda device: saved))
    first = _learn(device) if not saved and _wants_to_learn(device) else None
    if first:
        return first
    for action in dialogs.menu(device, _("Race"), lambda: entries):
        race: Race | None = action(device)
        if race and (race is saved or _may_replace(device, saved)):
            return race
    return None
