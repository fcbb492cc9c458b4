"""Refereeing the printed game: the start signal, the smileys, batteries and shields."""

from handheld import sounds
from handheld.gestures import CLICK, DOWN, LEFT, LONG, RIGHT, UP
from handheld.players import usual_seats
from handheld.race.driving import Steward
from handheld.race.meeting import Meeting, supplies
from handheld.ui import icons, screens
from shared_rules.race.controller import COMMANDS, GAP, SLOTS, surplus
from shared_rules.race.driving import damage
from shared_rules.race.match import LAST_PLAYER_MS


def time_players(meeting: Meeting) -> None:
    """Returns with every effort set, or with none after an undo."""
    device, race = meeting.device, meeting.race
    seats = usual_seats(len(race.cars))
    where = ", ".join(f"{icons.ARROWS[seats[index]]}{index + 1}" for index in race.racing())
    text = (
        f"Scramble your controller face down, and pass it left. When done, flick your seat: {where}"
    )
    if not screens.message(
        device, f"Round {race.round}", text, f"{icons.CLICK} start  {screens.UNDO}"
    ):
        meeting.undo_or_menu()
        return
    device.play(sounds.START)
    began, deadline = device.now(), 0
    done: list[tuple[int, int]] = []
    while True:
        now = device.now()
        waiting = [index for index in race.racing() if index not in dict(done)]
        if not waiting or 0 < deadline <= now:
            break
        labels = [""] * 4
        for index in waiting:
            labels[seats[index]] = f"Car {index + 1}"
        screens.draw_cross(
            device, "Flick when done", labels, "", f"{icons.FLICK} done  {screens.UNDO}"
        )
        seconds = (deadline - now + 999) // 1000 if deadline else (now - began) // 1000
        device.canvas.centred(str(seconds), 26, 2)
        gesture = device.wait(100 if deadline else 1000 - (now - began) % 1000)
        if gesture == LONG and not done:
            return
        if gesture == LONG:
            done, deadline = done[:-1], 0
        elif gesture < CLICK and labels[gesture]:
            done.append((seats.index(gesture), device.now() - began))
            deadline = device.now() + LAST_PLAYER_MS if len(waiting) == 2 else 0
            device.play(sounds.TEN_SECONDS if deadline else sounds.ACCEPTED)
    if waiting:
        device.play(sounds.TIME_UP)
    meeting.remember()
    for index, effort in done + [(index, deadline - began) for index in waiting]:
        race.submit(index, None, effort)


def enter_program(meeting: Meeting) -> bool:
    """Returns False after an undo."""
    device, race = meeting.device, meeting.race
    program, at = [GAP] * SLOTS, 0
    while True:
        hint = f"{icons.UPRIGHT} tile  {icons.SIDEWAYS} slot  {icons.CLICK} drive"
        canvas = screens.page(device, meeting.name(race.driver) + "\tprogram", hint)
        for slot, tile in enumerate(program):
            x, y = 8 + 28 * (slot & 3), 13 + 20 * (slot >> 2)
            if slot == at:
                canvas.box(x, y, 27, 18, 1)
            canvas.centred(tile, y + 2, 2, x + 14)
        gesture = device.wait(repeat=True)
        if gesture in (UP, DOWN):
            program[at] = COMMANDS[(COMMANDS.index(program[at]) + gesture - 1) % len(COMMANDS)]
        elif gesture in (LEFT, RIGHT):
            at = (at + 2 - gesture) % SLOTS
        elif gesture == LONG:
            meeting.undo_or_menu()
            return False
        elif gesture == CLICK:
            extra = ", ".join(surplus(program)).replace(GAP, "the gap")
            if not extra or screens.confirm(
                device,
                "Check the tiles",
                f"This uses {extra} more often than one controller can. Drive anyway?",
            ):
                meeting.remember()
                race.programs[race.driver] = program
                return True


def _service(meeting: Meeting, index: int) -> None:
    car = meeting.race.cars[index]
    labels = (
        "Skipped a slot" if car.skips else "Charge",
        "Boost" if car.shields else "",
        "" if car.skips else "Damage",
        "",
    )
    gesture = screens.cross(meeting.device, f"{meeting.name(index)}\t{supplies(car)}", labels)
    if gesture != LONG:
        meeting.remember()
    if gesture == DOWN:
        damage(car, "damage", Steward(meeting))
    elif gesture == RIGHT:
        car.shields -= 1
    elif gesture == UP and car.skips:
        car.skip_slot()
    elif gesture == UP:
        car.charge(1)


def _ask_who_leads(meeting: Meeting) -> None:
    race = meeting.race
    ahead, index = [0] * len(race.cars), 0
    while True:
        rows = [f"{meeting.name(each)}\t{count}" for each, count in enumerate(ahead)]
        hint = f"{icons.SIDEWAYS} change  {screens.OK}  {screens.BACK}"
        index, gesture = screens.pick(meeting.device, "Cars ahead of each", rows, index, hint)
        if gesture == CLICK:
            meeting.remember()
            race.next_round(ahead)
        if gesture in (CLICK, LONG):
            return
        ahead[index] = screens.stepped(list(range(len(ahead))), ahead[index], gesture)


def keep_score(meeting: Meeting) -> None:
    """With no track, the table drives and the handheld counts. The cars stand in driving order."""
    device, race, choice = meeting.device, meeting.race, 0
    phase, round_number = race.phase, race.round
    while (race.phase, race.round) == (phase, round_number):
        meeting.changed()
        cars = [(meeting.name(index), race.cars[index]) for index in race.order]
        rows = [
            name + "\t" + (f"down {car.skips} " if car.skips else "") + supplies(car)
            for name, car in cars
        ]
        rows += ["Next round", "A car has won", "Menu"]
        hint = f"{icons.UPRIGHT} choose  {screens.OK}  {screens.UNDO}"
        choice, gesture = screens.pick(device, f"Round {race.round}: drive", rows, choice, hint)
        if gesture == LONG:
            meeting.undo_or_menu()
        elif gesture != CLICK:
            continue
        elif choice < len(cars):
            _service(meeting, race.order[choice])
        elif choice == len(cars):
            _ask_who_leads(meeting)
        elif choice == len(cars) + 1:
            winner = screens.menu(device, "Who won?", [name for name, _ in cars])
            if winner is not None:
                meeting.remember()
                race.declare(race.order[winner])
        else:
            meeting.menu()
