"""Where each of the host's intentions goes: to the table, the door, the seats or the simulator."""

import asyncio

from bidglass._errors import UserError
from bidglass._firmware import languages
from bidglass._sim.player import KEYS
from bidglass._table import race_set_up, set_up
from bidglass._table.asked import Asked, MalformedError
from bidglass._table.following import Link
from bidglass._table.race_lessons import lesson_json
from bidglass._table.table import Source
from bidglass._web.hub import Hub
from shared_rules.engine import HOST


def _show(hub: Hub, asked: Asked) -> None:
    there = {
        "laptop": True,
        "simulator": hub.simulation,
        "handheld": hub.table.link is not Link.NONE,
    }
    if not there.get(source := asked.text("source")):
        raise UserError("that handheld is not there. Reload the page.")
    hub.table.show(Source(source))


def _press(hub: Hub, asked: Asked) -> bool:
    if (gesture := asked.text("gesture")) not in KEYS:
        raise MalformedError("gesture")
    is_shown = hub.table.shown is Source.SIMULATOR
    return bool(is_shown and hub.simulation and hub.simulation.press(gesture))


async def _speak(hub: Hub, asked: Asked) -> None:
    if (code := asked.text("language")) not in languages.installed():
        raise MalformedError("language")
    if hub.simulation:
        await asyncio.to_thread(hub.simulation.speak, code, asked.flag("isChosen"))


async def carry_out(hub: Hub, asked: Asked) -> object:
    """An intention for a game is answered with 0, or with why the engine refuses it."""
    table, laptop = hub.table, hub.table.laptop
    door, seats = hub.setup.door, hub.setup.seats
    match asked.text("do"):
        case "show":
            _show(hub, asked)
        case "press":
            return _press(hub, asked)
        case "speak":
            await _speak(hub, asked)
        case "offers":
            return await laptop.offers()
        case "printed-sides":
            return set_up.printed_sides()
        case "printed-board":
            return set_up.printed_board(asked)
        case "stored-boards":
            return await laptop.stored_boards()
        case "lay-out":
            return await laptop.lay_out(asked)
        case "race-catalogue":
            return race_set_up.catalogue(await laptop.tracks())
        case "lay-track":
            return await laptop.lay_track(asked)
        case "coach":
            return table.coaching(asked)
        case "lesson":
            return lesson_json(asked)
        case "start" | "start-race" as name:
            await (laptop.start if name == "start" else laptop.start_race)(asked)
            table.show(Source.LAPTOP)
            seats.stop_joining(*seats.phones)  # the form has had them, and the host has chosen
        case "open-door":
            if asked.has("address") and asked.text("address") != door.address:
                await door.close()
            door.open(asked.text("address") if asked.has("address") else None)
            return door.choices()
        case "close-door":
            await door.close()
        case "new-key":
            door.change_key()
        case "free-seat":
            seats.free(asked.text("phone"))
        case "give-seat":
            seats.give(asked.text("phone"))
        case _:
            return await table.submit(HOST, asked)
    return 0
