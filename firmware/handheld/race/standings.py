"""The lists between the parts of a round: smileys, standings and the finish."""

from handheld import home, sounds
from handheld.gestures import CLICK, DOWN, LONG
from handheld.race.driving import Steward
from handheld.race.meeting import Meeting, supplies
from handheld.ui import icons, screens

_NEXT = f"{icons.CLICK} next  {icons.ARROWS[DOWN]} menu"


def _show(meeting: Meeting, title: str, rows: list[str], footer: str, hint: str = _NEXT) -> int:
    while True:
        canvas = screens.page(meeting.device, title, hint)
        for line, row in enumerate(rows):
            canvas.row(row, 0, 11 + 9 * line)
        canvas.centred(footer, 48)
        gesture = meeting.device.wait()
        if gesture in (CLICK, DOWN, LONG):
            return gesture


def _went_on(meeting: Meeting, gesture: int) -> bool:
    if gesture == LONG:
        meeting.undo_or_menu()
    elif gesture == DOWN:
        meeting.menu()
    return gesture == CLICK


def hand_out_smileys(meeting: Meeting) -> None:
    race = meeting.race
    order = race.smiley_order()
    faces = icons.SMILEYS[: len(order) - 1] + icons.SMILEYS[3 if len(order) > 1 else 0]
    rows = [
        f"{face} {meeting.name(index)}\t{meeting.effort_text(race.efforts[index] or 0)}"
        for face, index in zip(faces, order)
    ]
    footer = f"Car {order[-1] + 1} is last: one damage" if len(order) > 1 else ""
    if _went_on(meeting, _show(meeting, "Driving order", rows, footer)):
        race.hand_out_smileys(Steward(meeting))


def show_standings(meeting: Meeting) -> None:
    race = meeting.race
    assert race.track
    rows = []
    for index in race.standings():
        car = race.cars[index]
        where = "finished" if index in race.places else f"{supplies(car)}  {car.row}"
        rows.append(f"{meeting.name(index)}\t{where}")
    footer = f"The finish is row {race.track.rows}"
    if _went_on(meeting, _show(meeting, f"After round {race.round}\trow", rows, footer)):
        race.next_round()


def celebrate(meeting: Meeting) -> None:
    race, winner = meeting.race, meeting.race.places[0]
    places = ("1st", "2nd", "3rd", "4th")
    rows = [f"{meeting.name(index)}\t{place}" for place, index in zip(places, race.places)]
    footer = f"{race.round} rounds, {meeting.effort_text(race.total_effort[winner])}"
    title = meeting.name(winner) + " wins!" if len(race.cars) > 1 else "Finished!"
    meeting.device.play(sounds.VICTORY)
    gesture = _show(meeting, title, rows, footer, f"{icons.CLICK} again  {icons.ARROWS[DOWN]} home")
    if gesture == LONG:
        meeting.undo_or_menu()
    else:
        raise home.Restart if gesture == CLICK else home.Leave
