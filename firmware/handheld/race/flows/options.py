"""The race's options, and its presets."""

from handheld.runtime.device import Device
from handheld.ui import options
from handheld.ui.options import BOTH, NO_YES
from handheld.ui.texts import N_, _
from shared_rules.race.drivers import EASY, GENTLE
from shared_rules.race.options import BEGINNER, DEFAULT_OPTIONS, STANDARD, UNLIMITED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.race.options import Options

_PRESETS = (N_("beginner"), N_("standard"), N_("own"))
_BEGINNER, _STANDARD = 0, 1


def _limit(seconds: int) -> str:
    if not seconds:
        return _("none")
    return f"{seconds // 60} min" if seconds >= 120 else f"{seconds} s"


_OPTIONS: "tuple[options.Option, ...]" = (
    ("preset", N_("Preset"), (_BEGINNER, _STANDARD), lambda preset: _(_PRESETS[preset])),
    ("limit", N_("Time limit"), (0, 45, 60, 90, 120, 180), _limit),
    ("count_slides", N_("Smileys by"), BOTH, (N_("time"), N_("slides"))),
    ("preview", N_("Preview the path"), BOTH, NO_YES),
    ("abilities", N_("Car abilities"), BOTH, NO_YES),
    ("all_places", N_("Race on for places"), BOTH, NO_YES),
    ("rows", N_("Random track, rows"), (20, 30, 40, 60, 80, 100), str),
    ("crash_ends_turn", N_("A crash ends†"), BOTH, (N_("command"), N_("turn"))),
    ("shields_slowest", N_("Shield for the slowest†"), BOTH, NO_YES),
    ("last_player", N_("Last at a table†"), (10, 0, UNLIMITED), (N_("10 s more"), N_("stops"), N_("no limit"))),
)  # fmt: skip


def stored(device: Device) -> "Options":
    return dict(DEFAULT_OPTIONS, **device.settings["race"])


def _preset_of(chosen: "Options") -> int:
    follows = [all(chosen[key] == each[key] for key in each) for each in (BEGINNER, STANDARD)]
    return (follows + [True]).index(True)


def _take_preset(device: Device, chosen: "Options", preset: int) -> None:
    """The beginner's preset makes every bot gentle, and the standard one makes gentle bots easy."""
    chosen.update(BEGINNER if preset == _BEGINNER else STANDARD)
    count, cars = device.settings["drivers"]
    levels = [car[0] for car in cars]
    if preset == _BEGINNER:
        levels = [level if level < 0 else GENTLE for level in levels]
    else:
        levels = [EASY if level == GENTLE else level for level in levels]
    device.settings["drivers"] = [count, [[level] + car[1:] for level, car in zip(levels, cars)]]


def set_for_a_beginner(device: Device) -> None:
    chosen = stored(device)
    _take_preset(device, chosen, _BEGINNER)
    device.settings["race"] = chosen


def edit(device: Device) -> None:
    def follow(key: str, gesture: int) -> None:
        if key == "preset":
            _take_preset(device, chosen, chosen[key])
        chosen["preset"] = _preset_of(chosen)

    chosen = stored(device)
    chosen["preset"] = _preset_of(chosen)
    options.edit(device, _("Options\t† our reading"), _OPTIONS, chosen, follow)
    del chosen["preset"]
    device.settings["race"] = chosen
