"""Choosing who plays, where they sit and what they are called."""

from handheld.device import Device
from handheld.gestures import CLICK, DOWN, LEFT, LONG, RIGHT, UP
from handheld.players import COMPUTER, NO_SEAT, label_of, last_people, usual_seats
from handheld.ui import icons, screens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.players import Player

_LETTERS = " abcdefghijklmnopqrstuvwxyz0123456789"
_NAME_LENGTH = 7


def _edit_name(device: Device, name: str) -> str:
    letters, at = list(name.lower() + " " * (_NAME_LENGTH - len(name))), 0
    while True:
        hint = f"{icons.UPRIGHT} letter  {icons.SIDEWAYS} place  {screens.OK}"
        canvas = screens.page(device, "Name (empty: the seat's)", hint)
        canvas.box(8 + 16 * at, 22, 15, 18, 1)
        for place, letter in enumerate(letters):
            canvas.centred(letter if place else letter.upper(), 24, 2, 16 + 16 * place)
            canvas.box(9 + 16 * place, 42, 13, 1, 1)
        gesture = device.wait(repeat=True)
        if gesture in (CLICK, LONG):
            typed = "".join(letters).strip()
            return typed[:1].upper() + typed[1:] if gesture == CLICK else name
        if gesture in (UP, DOWN):
            letters[at] = _LETTERS[(_LETTERS.index(letters[at]) + gesture - 1) % len(_LETTERS)]
        elif gesture in (LEFT, RIGHT):
            at = (at + 2 - gesture) % _NAME_LENGTH


def _move_seat(people: "list[Player]", index: int, gesture: int) -> None:
    old = people[index][1]
    if old < NO_SEAT:
        new = screens.stepped((UP, RIGHT, DOWN, LEFT), old, gesture)
        for person in people:
            if person[1] == new:
                person[1] = old
        people[index][1] = new


def choose(device: Device, most: int, levels: "tuple[str, ...]") -> "list[Player] | None":
    """Asks who plays. `levels` names the computer's, where it can join in."""
    people, index = last_people(device), 0
    level = device.settings.get("computer", 0) if levels else 0
    while True:
        level = level if len(people) < most else 0
        rows = ["Start", f"People\t{len(people)}"]
        if levels:
            rows.append("Computer\t" + (("no",) + levels)[level])
        first = len(rows)
        rows += [label_of(people, each) for each in range(len(people))]
        hint = f"{icons.CLICK} start/rename  {icons.SIDEWAYS} change"
        index, gesture = screens.pick(device, "Players", rows, index, hint)
        if gesture == LONG:
            return None
        if index >= first:
            if gesture == CLICK:
                people[index - first][0] = _edit_name(device, people[index - first][0])
            else:
                _move_seat(people, index - first, gesture)
        elif index == 2:
            level = screens.stepped(list(range(len(levels) + 1)), level, gesture)
        elif index == 1:
            count = screens.stepped(list(range(1, most + 1)), len(people), gesture)
            names = [person[0] for person in people] + [""] * most
            people = [[name, seat] for name, seat in zip(names, usual_seats(count))]
        elif gesture == CLICK:
            device.remember("people", [list(person) for person in people])
            if levels:
                device.remember("computer", level)
            return people + ([["", COMPUTER + level - 1]] if level else [])
