"""Choosing the cars, who drives them and where they start."""

from handheld.race.views.words import MODELS
from handheld.runtime.device import Device
from handheld.storage import roster
from handheld.ui import dialogs, icons
from handheld.ui.gestures import CLICK, LONG
from handheld.ui.texts import N_, _
from shared_rules.race.drivers import LEVELS, MAX_CARS, Driver
from shared_rules.race.track import Track
from shared_rules.race.words import ABILITIES
from shared_rules.seats import usual_seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    Who = tuple[int | None, str, str]  # a driver's level, name and short name

_LEVEL_NAMES = (N_("gentle bot"), N_("easy bot"), N_("medium bot"), N_("hard bot"))
_PERSON = -1  # as a level in the settings
_GUEST = (None, "", "")
_START, _COUNT, _FIRST_CAR = 0, 1, 2  # rows


def _called(who: "Who") -> str:
    level, name, short = who
    return short or name or _("guest") if level is None else _(_LEVEL_NAMES[LEVELS.index(level)])


class _Grid:
    """All four cars, of which the first `count` race. At a table, a bot's car goes to a guest."""

    def __init__(self, device: Device, track: "Track | None", at_table: bool) -> None:
        self._device, self._at_table = device, at_table
        self._lanes = lanes = track.start_lanes() if track else []
        self.fewest = 2 if at_table else 1
        count, stored = device.settings["drivers"]
        self.count = max(count, self.fewest)
        self.drivers = [
            Driver(
                model,
                lane if lane in lanes or not lanes else lanes[0],
                None if level == _PERSON else level,
                *names,
            )
            for (level, model, lane), names in zip(stored, device.settings["racers"])
        ]
        self._typed = roster.typed(device)
        self._synced = roster.synced()

    def _who(self, driver: Driver) -> "Who":
        return None if self._at_table else driver.level, driver.name, driver.short

    def row(self, number: int, field: str) -> str:
        driver = self.drivers[number]
        if field == "model":
            return f"{icons.CARS[number]} {_('Car')}\t{_(MODELS[driver.model])}"
        if field == "lane":
            return f"    {_('lane')}\t{driver.lane + 1}"
        seat = icons.ARROWS[usual_seats(self.count)[number]] if self._at_table else ""
        return f"    {_('driver')} {seat}\t{_called(self._who(driver))}"

    def _choices(self, driver: Driver) -> "list[Who]":
        """Who may drive this car: a guest, any regular who drives no other car, or a bot."""
        taken = [other.name for other in self.drivers[: self.count] if other is not driver]
        choices: list[Who] = [_GUEST]
        for name, short in self._synced + [[name, ""] for name in self._typed]:
            if name not in taken:
                taken.append(name)
                choices.append((None, name, short))
        return choices + [(level, "", "") for level in (() if self._at_table else LEVELS)]

    def _seat(self, driver: Driver, who: "Who") -> None:
        for other in self.drivers:
            if other.name == who[1]:
                other.name = other.short = ""
        driver.level, driver.name, driver.short = who

    def _new_name(self, driver: Driver) -> None:
        self._device.busy()
        from handheld.system.flows import spell_name

        name = spell_name.spelt_name(self._device)
        known = dict([(each, "") for each in self._typed] + [(a, b) for a, b in self._synced])
        if name and name not in known:
            self._typed.append(name)
            roster.keep_typed(self._device, self._typed)
        if name:
            self._seat(driver, (None, name, known.get(name, "")))

    def pick_driver(self, driver: Driver) -> None:
        choices, who = self._choices(driver), self._who(driver)
        rows = [_called(each) for each in choices] + [_("+ New name")]
        row = dialogs.choose(
            self._device, _("Who drives?"), rows, choices.index(who) if who in choices else 0
        )
        if row == len(choices):
            self._new_name(driver)
        elif row is not None:
            self._seat(driver, choices[row])

    def change(self, driver: Driver, field: str, gesture: int) -> None:
        if field == "driver":
            self._seat(driver, dialogs.stepped(self._choices(driver), self._who(driver), gesture))
        elif field == "lane":
            driver.lane = dialogs.stepped(self._lanes, driver.lane, gesture)
        else:
            model = dialogs.stepped(range(len(MODELS)), driver.model, gesture)
            for other in self.drivers:
                if other.model == model:
                    other.model = driver.model  # there is one of each car
            driver.model = model

    def keep(self) -> "tuple[Driver, ...]":
        """Keeps the choices for the next race too, and returns the drivers who race."""
        settings, drivers = self._device.settings, self.drivers
        cars = [
            [_PERSON if each.level is None else each.level, each.model, each.lane]
            for each in drivers
        ]
        settings["drivers"] = [self.count, cars]
        settings["racers"] = [[each.name, each.short] for each in drivers]
        return tuple(
            [Driver(each.model, each.lane, *self._who(each)) for each in drivers[: self.count]]
        )


def choose(device: Device, track: "Track | None", at_table: bool) -> "tuple[Driver, ...] | None":
    grid, index = _Grid(device, track, at_table), 0
    fields = ["model", "driver"] + (["lane"] if track else [])
    while True:
        rows = [_("Start"), f"{_('Cars')}\t{grid.count}"]
        rows += [grid.row(number, field) for number in range(grid.count) for field in fields]
        index, gesture = dialogs.pick(device, _("Cars"), rows, index, _("↕ row  ↔ change  ● ok"))
        number, column = divmod(index - _FIRST_CAR, len(fields))
        driver, field = grid.drivers[number], fields[column]
        if gesture == LONG:
            return None
        if index == _START:
            if gesture == CLICK:
                return grid.keep()
        elif gesture == CLICK and (index == _COUNT or field == "lane"):
            index = _START  # the value stays as it was chosen
        elif index == _COUNT:
            grid.count = dialogs.stepped(range(grid.fewest, MAX_CARS + 1), grid.count, gesture)
        elif field == "model" and gesture == CLICK:
            dialogs.message(device, _(MODELS[driver.model]), _(ABILITIES[driver.model]))
        elif field == "driver" and gesture == CLICK:
            grid.pick_driver(driver)
        else:
            grid.change(driver, field, gesture)
