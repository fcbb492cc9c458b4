"""Programming on the handheld: people slide tiles in turn, while the bots plan."""

from handheld import sounds
from handheld.gestures import CLICK, DOWN, LONG, TICK, UP
from handheld.race.meeting import PERSON, Meeting, supplies
from handheld.ui import icons, screens
from handheld.ui.canvas import HINT_Y
from shared_rules.race.bot import Bot
from shared_rules.race.car import Car
from shared_rules.race.controller import FIRST_SLOT, GAP, SLOTS, program_of, slide
from shared_rules.race.driving import Marshal
from shared_rules.rng import Rng

_TILE_WIDTH, _TILE_HEIGHT = 15, 14
_SLIDING = f"{icons.FLICK} slide  {icons.CLICK} look/done  {screens.UNDO}"
_LOOKING = f"{icons.UPRIGHT} look  {icons.CLICK} done  {icons.LONG} slide on"


class _Tracer(Marshal):
    def __init__(self) -> None:
        self.path: list[tuple[int, int]] = []

    def moved(self, car: Car) -> None:
        self.path.append((car.lane, car.row))


def _draw(meeting: Meeting, index: int, tiles: list[str], ahead: "int | None") -> None:
    """All but the clock. `ahead` is how far up the track the player is looking, if at all."""
    canvas, race = meeting.device.canvas, meeting.race
    canvas.clear()
    for cell, tile in enumerate(tiles):
        if tile != GAP:
            x, y = _TILE_WIDTH * (cell & 3), _TILE_HEIGHT * (cell >> 2)
            if FIRST_SLOT <= cell < FIRST_SLOT + SLOTS:
                canvas.box(x, y, _TILE_WIDTH - 1, _TILE_HEIGHT - 1, 1)
            canvas.text(tile, x + 7 - 2 * len(tile), y + 3)
    car = race.cars[index]
    meeting.view.draw(95, 56, car.row + (ahead or 0), 6)
    if meeting.plan["preview"]:
        tracer = _Tracer()
        end = race.rehearsal(index, tracer).drive(program_of(tiles))
        meeting.view.draw_path(tracer.path)
        status = f"\t{end.row - car.row:+d} {icons.CHARGED}{end.batteries}"
    else:
        status = "\t" + supplies(car)
    meeting.view.draw_cars(race.cars, race.racing(), index)
    canvas.row(status, 64, 0)
    canvas.centred(_SLIDING if ahead is None else _LOOKING, HINT_Y)


def _program(meeting: Meeting, index: int) -> None:
    device, race, plan = meeting.device, meeting.race, meeting.plan
    assert race.track
    tiles, began, slides = race.scrambled(), device.now(), 0
    limit = 0 if plan["count_slides"] else plan["limit"] * 1000
    made = bytearray()  # for undoing
    ahead, gesture, picture = None, CLICK, bytearray(1024)
    device.play(sounds.START)
    device.buzzer.alarms = [(began + limit - 10_000, sounds.TEN_SECONDS)] if limit else []
    while not limit or device.now() - began < limit:
        elapsed = device.now() - began
        seconds = (limit - elapsed + 999) // 1000 if limit else elapsed // 1000
        if gesture == TICK:  # only the clock moves, and a slide must not wait for more
            device.canvas.pixels[:] = picture
        else:
            _draw(meeting, index, tiles, ahead)
            picture[:] = device.canvas.pixels
        device.canvas.text(str(slides) if plan["count_slides"] else f"{seconds}s", 64, 0)
        gesture = device.wait(1000 - elapsed % 1000, repeat=ahead is not None)
        if ahead is not None:
            if gesture == CLICK:
                break
            if gesture == LONG:
                ahead = None
            elif gesture in (UP, DOWN):
                row = race.cars[index].row
                ahead = max(-row, min(ahead + 2 * (1 - gesture), race.track.rows - row))
        elif gesture == CLICK:
            ahead = 0
        elif gesture == LONG and made:
            slide(tiles, made[-1] ^ 2)
            made, slides = made[:-1], slides + 1
        elif gesture == LONG:
            meeting.menu()
        elif gesture < CLICK and slide(tiles, gesture):
            made, slides = made[-30:] + bytes((gesture,)), slides + 1
        elif gesture < CLICK:
            device.refuse()
    else:
        device.play(sounds.TIME_UP)
        device.toast("Time is up")
    device.buzzer.alarms = []
    elapsed = min(device.now() - began, limit or 1 << 28)
    race.submit(index, program_of(tiles), slides if plan["count_slides"] else elapsed)


def _hand_over(meeting: Meeting, index: int) -> None:
    """The scramble stays hidden until the player's own clock starts."""
    device, race = meeting.device, meeting.race
    while True:
        hint = f"{icons.CLICK} start my clock  {icons.LONG} menu"
        canvas = screens.page(device, f"Round {race.round}\t{supplies(race.cars[index])}", hint)
        canvas.centred("Pass the device to", 16)
        canvas.centred(meeting.name(index), 29, 2)
        gesture = device.wait()
        if gesture == CLICK:
            return
        if gesture == LONG:
            meeting.menu()


def program_all(meeting: Meeting) -> None:
    device, race, plan = meeting.device, meeting.race, meeting.plan
    waiting = [index for index in race.waiting() if meeting.level(index) != PERSON]
    bots = [
        Bot(race, index, meeting.level(index), Rng(race.seed + index), device.buffer)
        for index in waiting
    ]

    def plan_ahead() -> bool:
        if bots and bots[0].step():
            bots.pop(0).submit(plan["count_slides"], plan["limit"] * 1000)
        return not bots

    device.task = plan_ahead
    for index in race.waiting():
        if meeting.level(index) == PERSON:
            _hand_over(meeting, index)
            _program(meeting, index)
            meeting.changed()
    while bots:
        canvas = screens.page(device, f"Round {race.round}", icons.LONG + " menu")
        canvas.centred(meeting.name(bots[0].index) + " is thinking", 28)
        if device.wait(100) == LONG:
            meeting.menu()
