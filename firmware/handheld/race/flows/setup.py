"""Setting up a race: options, track, cars."""

from handheld.device import Device
from handheld.race.flows import drivers, tracks
from handheld.texts import N_, _
from handheld.ui import dialogs, options
from handheld.ui.options import BOTH, NO_YES
from shared_rules.race.match import DEFAULT_OPTIONS, Race
from shared_rules.race.track import Track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.race.match import Options


def _limit(seconds: int) -> str:
    if not seconds:
        return _("none")
    return f"{seconds // 60} min" if seconds >= 120 else f"{seconds} s"


_OPTIONS: "tuple[options.Option, ...]" = (
    ("limit", N_("Time limit"), (0, 45, 60, 90, 120, 180), _limit),
    ("count_slides", N_("Smileys by"), BOTH, (N_("time"), N_("slides"))),
    ("preview", N_("Preview the path"), BOTH, NO_YES),
    ("abilities", N_("Car abilities"), BOTH, NO_YES),
    ("crash_ends_turn", N_("A crash ends"), BOTH, (N_("command"), N_("turn"))),
    ("all_places", N_("Race on for places"), BOTH, NO_YES),
    ("rows", N_("Random track, rows"), (20, 30, 40, 60, 80, 100), str),
)


def _stored_options(device: Device) -> "Options":
    return dict(DEFAULT_OPTIONS, **device.settings["race"])


def _edit_options(device: Device) -> None:
    chosen = _stored_options(device)
    options.edit(device, _("Race options"), _OPTIONS, chosen)
    device.settings["race"] = chosen


def _random_track(device: Device) -> Track:
    return tracks.random(device, _stored_options(device)["rows"])


def _new_race(device: Device, entries: "list[dialogs.Entry]", at_table: bool) -> "Race | None":
    for source in dialogs.menu(device, _("Track"), lambda: entries):
        track = source(device)
        if track or source is dialogs.nothing:
            chosen = drivers.choose(device, track, at_table)
            if chosen:
                seed = device.new_rng().state
                return Race(_stored_options(device), chosen, seed, track, at_table)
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
    ]
    return _new_race(device, entries, True)


def choose(device: Device, saved: "Race | None") -> "Race | None":
    """A new race, or the saved one."""
    entries: list[dialogs.Entry] = [
        (_("On the handheld"), _on_the_handheld),
        (_("At a table"), _at_a_table),
        (_("Options"), _edit_options),
    ]
    if saved:
        entries.insert(
            0, (_("Same again") if saved.is_over() else _("Resume"), lambda device: saved)
        )
    for action in dialogs.menu(device, _("Race"), lambda: entries):
        race: Race | None = action(device)
        if race:
            return race
    return None
