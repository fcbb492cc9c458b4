"""Before a match: ticking who came, and where they sit."""

from handheld.robots import preferences
from handheld.robots.flows.seats import Seats
from handheld.runtime.device import Device
from handheld.storage.settings import DECLARED
from handheld.ui import dialogs, icons
from handheld.ui.gestures import CLICK, LONG
from handheld.ui.texts import N_, _
from shared_rules.robots import seat_changes
from shared_rules.robots.players import MAX_PLAYERS, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_LEVELS = (N_("no"), N_("easy"), N_("medium"), N_("hard"))
_GUEST, _COMPUTER = 1, 2  # among the cells after the people


def _next_level(seats: Seats, computer: Player) -> None:
    if computer.is_away and len(seat_changes.present(seats.players)) == MAX_PLAYERS:
        seats.device.refuse(_("Eight play at most"))
    elif computer.is_away:
        computer.level, computer.is_away = 0, False
    else:
        computer.is_away = computer.level == len(_LEVELS) - 2
        computer.level = (computer.level or 0) + 1


def _tick(seats: Seats, person: Player) -> bool:
    """Returns whether anything has changed."""
    if not person.is_away:
        person.is_away = True
        return True
    hint = _("✚ side  ● forget  ▬ back") if person.name in seats.typed else ""
    answer = seats.place(person, hint, bool(person.name))
    if answer == CLICK:
        seats.forget(person)
    return not person.is_away


def _drop_absent_guests(seats: Seats) -> None:
    for guest in seats.guests():
        if guest.is_away:
            seats.players.remove(guest)


def _may_leave(device: Device, present: list[Player], start: "Sequence[Player]") -> bool:
    now, before = [
        [(each.name, each.seat) for each in people if each.level is None]
        for people in (present, seat_changes.present(seat_changes.copies(start)))
    ]
    question = _("Go back, and leave the players as they were?")
    return now == before or dialogs.confirm(device, _("Players"), question)


def _level(computer: Player) -> int:
    """The computer's level, as the settings store it."""
    return 0 if computer.is_away else (computer.level or 0) + 1


def choose(device: Device, start: "Sequence[Player]", asks_computer: bool) -> "list[Player] | None":
    seats, index = Seats(device, start), 0
    computers = [player for player in seats.players if player.level is not None]
    if asks_computer and not computers:
        computers.append(Player("", level=0, is_away=True))
        seats.players += computers
    # On a new handheld four nameless people sit ready. A club has no use for them.
    stand_ins = seats.guests() if device.settings["people"] == DECLARED["people"][0] else []
    while True:
        _drop_absent_guests(seats)
        people, present = seats.regulars + seats.guests(), seat_changes.present(seats.players)
        cells: list[Player | str] = [_("Start")]
        cells += people + [_("+ New name"), _("+ Guest")]
        if asks_computer:
            cells.append(f"{icons.COMPUTER}Pico\t{_(_LEVELS[_level(computers[0])])}")
        title = f"{_('Who plays?')}\t{len(present)}"
        index, gesture = seats.pick(title, cells, min(index, len(cells) - 1))
        extra = index - 1 - len(people)
        if gesture == LONG and not index and _may_leave(device, present, start):
            return None
        if gesture == LONG:
            index = 0  # One slip must not lose the ticks.
        elif not index and [player for player in present if player.level is None]:
            break
        elif not index:
            device.refuse(_("Somebody must play"))
        elif extra == _COMPUTER:
            _next_level(seats, computers[0])
        elif extra >= 0:
            person = seats.new_guest() if extra == _GUEST else seats.new_regular()
            if person and person.is_away:
                _tick(seats, person)
            _drop_absent_guests(seats)
            index += len(seats.regulars + seats.guests()) - len(people)  # it stays on its cell
        elif _tick(seats, people[index - 1]) and people[index - 1].name:
            if not people[index - 1].is_away:
                while stand_ins:
                    stand_ins.pop().is_away = True
            index += 1
    preferences.keep_people(device.settings, present)
    if asks_computer:
        device.settings["computer"] = _level(computers[0])
    return present
