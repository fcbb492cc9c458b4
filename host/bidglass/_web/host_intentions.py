"""Where each of the host's intentions goes: to the table, the door, the seats or the simulator."""

import asyncio

from bidglass._firmware import languages
from bidglass._messages.errors import UserError
from bidglass._sim.player import KEYS
from bidglass._table import host
from bidglass._table.asked import Asked, MalformedError
from bidglass._table.handhelds.reports import Link
from bidglass._table.table import Source
from bidglass._web.hub import Hub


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
    door, seats = hub.setup.door, hub.setup.seats
    match asked.text("do"):
        case "show":
            _show(hub, asked)
        case "press":
            return _press(hub, asked)
        case "speak":
            await _speak(hub, asked)
        case name if name in host.STARTS:
            await host.carry_out(hub.table, asked)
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
            return await host.carry_out(hub.table, asked)
    return 0
