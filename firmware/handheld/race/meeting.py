"""A race as the handheld runs it: with its drivers, its options and its saving."""

from handheld import home
from handheld.device import Device
from handheld.race.track_view import TrackView
from handheld.ui import icons, screens
from shared_rules.race.car import CAR_NAMES, PLAIN, Car
from shared_rules.race.match import OVER, STANDINGS, Race
from shared_rules.race.track import Track, pack_track, unpack_track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Plan = dict[str, Any]  # the options, "track", "at_table", and "drivers": [level, car, lane]

PERSON = -1  # in place of a bot's level
_UNDO_DEPTH = 12


def plan_race(
    options: "Plan", track: "Track | None", drivers: list[list[int]], at_table: bool
) -> "Plan":
    packed = pack_track(track).decode() if track else ""
    return dict(options, track=packed, drivers=drivers, at_table=at_table)


def supplies(car: Car) -> str:
    batteries = icons.CHARGED * car.batteries + icons.EMPTY * (car.full - car.batteries)
    return batteries + (f" {icons.SHIELD}{car.shields}" if car.shields else "")


class Meeting:
    def __init__(self, device: Device, plan: "Plan", seed: int) -> None:
        self.device = device
        self.plan = plan
        track = unpack_track(plan["track"].encode()) if plan["track"] else None
        cars = [Car(car if plan["abilities"] else PLAIN, lane) for _, car, lane in plan["drivers"]]
        self.race = Race(track, cars, seed, plan["crash_ends_turn"], plan["all_places"])
        if track:
            self.view = TrackView(device.canvas, track)
            track.to_go(0, 0)  # its first answer is slow, and here nobody is sliding
        self._history: list[list[Any]] = []

    def name(self, index: int) -> str:
        return f"{index + 1} {CAR_NAMES[self.plan['drivers'][index][1]]}"

    def level(self, index: int) -> int:
        return int(self.plan["drivers"][index][0])

    def effort_text(self, effort: int) -> str:
        if self.plan["count_slides"] and not self.plan["at_table"]:
            return f"{effort} slides"
        return f"{effort // 1000}.{effort // 100 % 10} s"

    def changed(self) -> None:
        """Saves the race as it is now. A turn that is cut short is driven again."""
        document = {"plan": self.plan, "race": self.race.save()}
        self.device.save_soon("race", lambda: document)
        home.mark(self.device, "race", home.OVER if self.race.phase == OVER else home.PLAYING)
        self.device.in_round = self.race.phase < STANDINGS

    def remember(self) -> None:
        """Call it before something that a slip of the thumb may have caused."""
        self._history = self._history[1 - _UNDO_DEPTH :] + [self.race.save()]

    def undo_or_menu(self) -> None:
        if self._history:
            self.race.resume(self._history.pop())
            self.device.toast("Undone")
        else:
            self.menu()

    def menu(self) -> None:
        choice: int | None = 0
        while choice is not None:
            rows = ("Go on", screens.sound_row(self.device), "Home menu")
            choice = (
                screens.menu(self.device, f"Race, round {self.race.round}", rows, choice) or None
            )
            if choice == 1:
                screens.toggle_sound(self.device)
            elif choice == 2:
                raise home.Leave
