"""Choosing the cars, who drives them and where they start."""

from handheld.device import Device
from handheld.gestures import CLICK, LONG
from handheld.race.views.words import MODELS
from handheld.texts import N_, _
from handheld.ui import dialogs
from shared_rules.race.drivers import MAX_CARS, Driver
from shared_rules.race.track import Track

_ABILITIES = (
    N_("Turbo goes 1 further, but damage in it counts double."),
    N_("Speeders give 2 spaces."),
    N_("Diagonals go twice as far while slippery."),
    N_("Missiles also fire to both sides."),
    N_("One extra shield every round."),
    N_("Four batteries."),
    N_("Missiles do 2 damage."),
    N_("Carpet does not slow it."),
)
_LEVELS = (None, 0, 1, 2)
_LEVEL_NAMES = (N_("person"), N_("easy bot"), N_("medium bot"), N_("hard bot"))
_PERSON = -1  # as a level in the settings
_START, _COUNT, _FIRST_CAR = 0, 1, 2  # rows


def _row(number: int, driver: Driver, field: str) -> str:
    if field == "model":
        return _("Car {car}").format(car=number + 1) + "\t" + _(MODELS[driver.model])
    if field == "level":
        return "    " + _("driver") + "\t" + _(_LEVEL_NAMES[_LEVELS.index(driver.level)])
    return "    " + _("lane") + f"\t{driver.lane + 1}"


def _change(
    drivers: list[Driver], driver: Driver, field: str, lanes: list[int], gesture: int
) -> None:
    if field == "level":
        driver.level = dialogs.stepped(_LEVELS, driver.level, gesture)
    elif field == "lane":
        driver.lane = dialogs.stepped(lanes, driver.lane, gesture)
    else:
        model = dialogs.stepped(range(len(MODELS)), driver.model, gesture)
        for other in drivers:
            if other.model == model:
                other.model = driver.model  # there is one of each car
        driver.model = model


def choose(device: Device, track: "Track | None", at_table: bool) -> "tuple[Driver, ...] | None":
    count, stored = device.settings["drivers"]
    fewest, lanes, index = 2 if at_table else 1, track.start_lanes() if track else [], 0
    drivers = [
        Driver(
            model,
            lane if lane in lanes or not lanes else lanes[0],
            None if level == _PERSON else level,
        )
        for level, model, lane in stored
    ]
    fields = ["model"] + ([] if at_table else ["level"]) + (["lane"] if track else [])
    count = max(count, fewest)
    while True:
        rows = [_("Start"), _("Cars") + f"\t{count}"]
        rows += [_row(n, drivers[n], field) for n in range(count) for field in fields]
        index, gesture = dialogs.pick(
            device, _("Cars"), rows, index, _("● start/ability  ↔ change")
        )
        number, column = divmod(index - _FIRST_CAR, len(fields))
        if gesture == LONG:
            return None
        if index == _START and gesture == CLICK:
            break
        if index == _COUNT:
            count = dialogs.stepped(range(fewest, MAX_CARS + 1), count, gesture)
        elif index != _START and fields[column] == "model" and gesture == CLICK:
            model = drivers[number].model
            dialogs.message(device, _(MODELS[model]), _(_ABILITIES[model]))
        elif index != _START:
            _change(drivers, drivers[number], fields[column], lanes, gesture)
    device.settings["drivers"] = [
        count,
        [
            [_PERSON if each.level is None else each.level, each.model, each.lane]
            for each in drivers
        ],
    ]
    return tuple([Driver(each.model, each.lane) if at_table else each for each in drivers[:count]])
