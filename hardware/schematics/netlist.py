"""The circuit in SKiDL: its electrical rules check and its KiCad netlist; and its GPIO pins."""

import logging
import os
import re
import tempfile
from typing import Any

from bidglass._formats.pins import PIN_KEYS
from hardware.schematics.circuit import HEADER, PICO, Circuit

# SKiDL opens log files in the working folder as it is imported.
_before = os.getcwd()
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as _folder:
    os.chdir(_folder)
    try:
        import skidl
        from skidl import logger

        logger.stop_log_file_output()
    finally:
        os.chdir(_before)
        logging.setLoggerClass(logging.Logger)  # SKiDL leaves its own, which breaks Numba


class MiswiredError(Exception):
    pass


def _assembled(circuit: Circuit) -> Any:
    board, parts = skidl.Circuit(), {}
    board.no_files, board.track_src = True, False
    for ref, part in circuit.parts.items():
        pins = [
            skidl.Pin(num=number, name=name, func=getattr(skidl.Pin.types, kind))
            for number, (name, kind) in enumerate(part.pins, 1)
        ]
        details = {"ref": ref, "tag": ref, "value": part.name, "footprint": part.footprint}
        parts[ref] = skidl.Part(
            name=part.name, tool=skidl.SKIDL, pins=pins, circuit=board, **details
        )
    for name, joined in circuit.nets.items():
        skidl.Net(name, circuit=board).connect(*(parts[ref][number] for ref, number in joined))
    # Only the Pico may have spare pins.
    board.NC.connect(*(pin for pin in parts[PICO].pins if not pin.is_connected()))
    return board


def checked_netlist(circuit: Circuit) -> str:
    """SKiDL only logs what it finds, so the counts are what decides."""
    board = _assembled(circuit)
    board.ERC()
    log = logger.erc_logger
    errors, warnings = log.error.count, log.warning.count
    if errors or warnings:
        raise MiswiredError(f"the rules check found {errors} errors and {warnings} warnings")
    netlist = str(board.generate_netlist(tool=skidl.KICAD9, do_backup=False))
    # Without the date and the script's path, the file is the same wherever it is made.
    return re.sub(r'\((date|source) "[^"]*"\)', r'(\1 "")', netlist).rstrip() + "\n"


def profile_faults(circuit: Circuit, profile: dict[str, Any]) -> list[str]:
    """A net on a GPIO pin is named as the firmware's key for it."""
    wired = {
        net.lower(): int(HEADER[number - 1][2:])
        for net, pins in circuit.nets.items()
        for part, number in pins
        if part == PICO and HEADER[number - 1].startswith("GP")
    }
    return [
        f"the circuit has {key} on GPIO {wired.get(key)}, and the firmware on {profile.get(key)}"
        for key in sorted({*wired, *PIN_KEYS})
        if wired.get(key) != profile.get(key)
    ]
