"""Finding the Pico among the serial ports, by its USB identity."""

import sys

import typer
from serial.tools import list_ports

from bidglass._errors import UserError
from bidglass._terminal import say

_MICROPYTHON = {(0x2E8A, 0x0005)}
_CIRCUITPYTHON_VENDOR, _CIRCUITPYTHON = 0x239A, {(0x2E8A, 0x000B)}
INTO_BOOTSEL = "Unplug it, hold its BOOTSEL button while you plug it in again, and run 'make flash'"
RUNS_CIRCUITPYTHON = (
    f"this Pico runs CircuitPython, and Bidglass needs MicroPython. Save its files. {INTO_BOOTSEL}."
)


def micropython_ports() -> list[str]:
    return sorted(
        port.device for port in list_ports.comports() if (port.vid, port.pid) in _MICROPYTHON
    )


def choose_port(wanted: str | None) -> str:
    if wanted:
        return wanted
    found = micropython_ports()
    if len(found) == 1:
        return found[0]
    if not found:
        for port in list_ports.comports():
            if (port.vid, port.pid) in _CIRCUITPYTHON or port.vid == _CIRCUITPYTHON_VENDOR:
                raise UserError(RUNS_CIRCUITPYTHON)
        raise UserError(
            "no Pico found. Plug it in with a cable that carries data (many only charge). "
            "For a new Pico, hold its BOOTSEL button while you plug it in, and run 'make flash'."
        )
    if not sys.stdin.isatty():
        raise UserError(
            f"there are several Picos: {', '.join(found)}. Name one with --port (make: PORT=)."
        )
    for number, name in enumerate(found, 1):
        say(f"{number}: {name}")
    while not 1 <= (number := typer.prompt("Which Pico", type=int)) <= len(found):
        say(f"Type a number from 1 to {len(found)}.")
    return found[number - 1]
