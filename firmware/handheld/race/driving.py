"""Showing a turn slot by slot, asking about shields, and the coach."""

from handheld import sounds
from handheld.gestures import CLICK, DOWN, LONG, TICK, UP
from handheld.race.meeting import PERSON, Meeting, supplies
from handheld.ui import icons, screens
from handheld.ui.canvas import HINT_Y
from shared_rules.race.car import Car
from shared_rules.race.driving import Marshal, Turn
from shared_rules.race.planner import BEST_BOT, Planner, Rehearsal
from shared_rules.rng import Rng

_PANEL_X = 68
_SLOT_MS, _STEP_MS, _REMARK_MS = 350, 170, 1100


class Steward(Marshal):
    """Asks people whether a shield should pay."""

    def __init__(self, meeting: Meeting) -> None:
        self.meeting = meeting

    def wants_shield(self, car: Car, cause: str) -> bool:
        meeting = self.meeting
        index = meeting.race.cars.index(car)
        while meeting.level(index) == PERSON:
            labels = ("Spend a shield", "", "Lose a battery", "")
            screens.draw_cross(
                meeting.device,
                f"{meeting.name(index)}\t{supplies(car)}",
                labels,
                "",
                icons.UPRIGHT + " choose",
            )
            meeting.device.canvas.centred(cause, 29)
            gesture = meeting.device.wait()
            if gesture in (UP, DOWN):
                return gesture == UP
        return True

    def damaged(self, car: Car, cause: str, shielded: bool) -> None:
        self.meeting.device.play(sounds.SHIELD if shielded else sounds.DAMAGE)


class _Commentator(Steward):
    def __init__(self, meeting: Meeting) -> None:
        super().__init__(meeting)
        self.turn: Turn = meeting.race.start_turn(self)
        self.program = meeting.race.programs[meeting.race.driver] or []
        self.slot = -1
        self.remark = ""
        self.hurried = False

    def draw(self, hint: str) -> None:
        meeting, car = self.meeting, self.turn.car
        canvas, race = meeting.device.canvas, meeting.race
        canvas.clear()
        meeting.view.draw(33, 64, max(car.row - 2, 0), 8)
        meeting.view.draw_cars(race.cars, race.racing(), race.driver)
        canvas.row(meeting.name(race.driver), _PANEL_X, 0)
        canvas.row(supplies(car) + ("\tslippy" if self.turn.slippery else ""), _PANEL_X, 8)
        for slot, tile in enumerate(self.program):
            x, y = _PANEL_X + 15 * (slot & 3), 17 + 8 * (slot >> 2)
            if slot == self.slot:
                canvas.box(x, y - 1, 14, 8, 1)
            canvas.text(tile, x + 7 - 2 * len(tile), y)
        canvas.paragraph(self.remark, _PANEL_X, 33)
        canvas.text(hint, _PANEL_X, HINT_Y)

    def pause(self, ms: int) -> None:
        """A click hurries through the rest of the turn."""
        device = self.meeting.device
        ends = device.now() + ms
        while not self.hurried and device.now() < ends:
            self.draw(icons.CLICK + " skip")
            gesture = device.wait(ends - device.now())
            self.hurried = gesture == CLICK
            if gesture == LONG:
                self.meeting.menu()

    def sound(self, tune: "tuple[int, ...]") -> None:
        if not self.hurried:
            self.meeting.device.play(tune)

    def note(self, remark: str) -> None:
        self.remark = remark
        self.pause(_REMARK_MS // 2)

    def moved(self, car: Car) -> None:
        self.sound(sounds.STEP)
        self.pause(_STEP_MS)

    def damaged(self, car: Car, cause: str, shielded: bool) -> None:
        super().damaged(car, cause, shielded)
        who = "" if car is self.turn.car else f"{self.meeting.race.cars.index(car) + 1} "
        self.remark = f"{who}{cause}: -{icons.SHIELD if shielded else icons.CHARGED}"
        self.remark += " Down!" if car.skips else ""
        self.pause(_REMARK_MS)

    def ask(self, remark: str, hint: str, answers: "tuple[int, ...]") -> int:
        self.slot, self.remark, gesture = -1, remark, TICK
        while gesture not in answers:
            self.draw(hint)
            gesture = self.meeting.device.wait()
            if gesture == LONG:
                self.meeting.menu()
        return gesture


def _coach(meeting: Meeting, rehearsal: Rehearsal, driven: list[str]) -> None:
    device = meeting.device
    planner = Planner(rehearsal, BEST_BOT, Rng(meeting.race.seed))
    device.task = planner.step
    while device.is_working():
        screens.page(device, "Coach", "").centred("Let me see...", 28)
        device.wait(100)
    start = rehearsal.load(rehearsal.start).row
    lines, worths = [], []
    for who, program in (("You", driven), ("Better", planner.program)):
        car = rehearsal.drive(program)
        lines += [f"{who}\trows {car.row - start:+d}  {supplies(car)}", "   " + " ".join(program)]
        worths.append(rehearsal.worth())
    if worths[1] <= worths[0]:
        lines[2:] = ["I found nothing better.", ""]
    gesture = TICK
    while gesture not in (CLICK, LONG):
        canvas = screens.page(device, "Coach", screens.OK)
        for line, text in enumerate(lines):
            canvas.row(text, 0, 13 + 9 * line + 4 * (line >> 1))
        gesture = device.wait()


def drive(meeting: Meeting) -> None:
    race = meeting.race
    is_person = meeting.level(race.driver) == PERSON
    before, show = race.rehearsal(race.driver), _Commentator(meeting)
    turn, start = show.turn, show.turn.car.row
    show.pause(2 * _SLOT_MS)
    for slot, tile in enumerate(show.program):
        if turn.crashed:
            break
        show.slot, show.remark = slot, ""
        show.pause(_SLOT_MS)
        if tile == "M" and not turn.car.skips:
            show.sound(sounds.MISSILE)
        turn.run(tile)
    while turn.can_boost():
        offer = f"{icons.ARROWS[UP]} spend {icons.SHIELD} for an F2?"
        if not (
            show.ask(offer, icons.CLICK + " no", (UP, CLICK)) == UP
            if is_person
            else race.bot_boosts()
        ):
            break
        show.slot, show.remark = -1, icons.SHIELD + " as F2"
        turn.boost()
    summary = f"Rows: {turn.car.row - start:+d}" + (", crashed" if turn.crashed else "")
    hint = screens.OK + (f" {icons.ARROWS[UP]} coach" if is_person else "")
    while show.ask(summary, hint, (CLICK, UP) if is_person else (CLICK,)) == UP:
        _coach(meeting, before, show.program)
    race.end_turn()
