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
    from collections.abc import Callable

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


def _new_race(device: Device, track: "Track | None", at_table: bool) -> "Race | None":
    chosen = drivers.choose(device, track, at_table)
    if not chosen:
        return None
    return Race(_stored_options(device), chosen, device.new_rng().state, track, at_table)


def _choose_track(device: Device, at_table: bool) -> "Race | None":
    def on(source: "Callable[[], Track | None]") -> "Race | None":
        track = source()
        return _new_race(device, track, at_table) if track else None

    rows = _stored_options(device)["rows"]
    entries: list[dialogs.Entry]
    if at_table:
        entries = [
            (_("Only keep score"), lambda: _new_race(device, None, True)),
            (_("Verify on a synced track"), lambda: on(lambda: tracks.synced(device))),
        ]
    else:
        entries = [
            (_("Random"), lambda: on(lambda: tracks.random(device, rows))),
            (_("From sections"), lambda: on(lambda: tracks.from_sections(device))),
            (_("Synced"), lambda: on(lambda: tracks.synced(device))),
        ]
    race: Race | None = dialogs.menu(device, _("Track"), lambda: entries)
    return race


def choose(device: Device, saved: "Race | None") -> "Race | None":
    """A new race, or the saved one."""
    entries: list[dialogs.Entry] = [
        (_("On the handheld"), lambda: _choose_track(device, False)),
        (_("At a table"), lambda: _choose_track(device, True)),
        (_("Options"), lambda: _edit_options(device)),
    ]
    if saved:
        entries.insert(0, (_("Same again") if saved.is_over() else _("Resume"), lambda: saved))
    race: Race | None = dialogs.menu(device, _("Race"), lambda: entries)
    return race
