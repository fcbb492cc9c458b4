"""From the home menu into a race, and the race from phase to phase."""

from handheld import home
from handheld.device import Device
from handheld.race import driving, setup, standings
from handheld.race.meeting import Meeting
from handheld.ui import screens
from shared_rules.race.match import DRIVING, OVER, PROGRAMMING, STANDINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.race.meeting import Plan


def _start(device: Device, plan: "Plan") -> Meeting:
    screens.busy(device)
    return Meeting(device, dict(setup.DEFAULTS, **plan), device.new_rng().state)


def _is_over(saved: "dict[str, Any]") -> bool:
    return bool(saved["race"][1] == OVER)


def _carry_on(device: Device, saved: "dict[str, Any]") -> Meeting:
    meeting = _start(device, saved["plan"])
    if not _is_over(saved):
        meeting.race.resume(saved["race"])
    return meeting


def _open(device: Device, how: int) -> "Meeting | None":
    saved = device.store.load("race")
    screens.report_damage(device)
    if saved and how != home.NEW:
        return _carry_on(device, saved)
    rows = ["On the handheld", "At a table", "Options"]
    if saved:
        rows.insert(0, "Same again" if _is_over(saved) else "Resume")
    choice: int | None = 0
    while True:
        choice = screens.menu(device, "Race", rows, choice or 0)
        if choice is None:
            return None
        if saved and not choice:
            return _carry_on(device, saved)
        if rows[choice] == "Options":
            setup.edit_options(device)
            continue
        plan = setup.ask(device, rows[choice] == "At a table")
        if plan:
            return _start(device, plan)


def _run(meeting: Meeting) -> None:
    """Ends only by Leave or Restart."""
    race, is_at_table = meeting.race, meeting.plan["at_table"]
    if is_at_table:
        from handheld.race import at_table
    else:
        from handheld.race import programming
    while True:
        meeting.changed()
        if race.phase == PROGRAMMING and race.waiting():
            (at_table.time_players if is_at_table else programming.program_all)(meeting)
        elif race.phase == PROGRAMMING:
            standings.hand_out_smileys(meeting)
        elif race.phase == DRIVING and not race.track:
            at_table.keep_score(meeting)
        elif race.phase == DRIVING:
            if not is_at_table or at_table.enter_program(meeting):
                driving.drive(meeting)
        elif race.phase == STANDINGS:
            standings.show_standings(meeting)
        else:
            standings.celebrate(meeting)


def play(device: Device, game: str, how: int) -> None:
    meeting = _open(device, how)
    while meeting:
        try:
            _run(meeting)
        except home.Restart:
            meeting = _start(device, meeting.plan)
        except home.Leave:
            if meeting.race.phase != OVER:
                home.mark(device, game, home.LEFT_OPEN)
            return
