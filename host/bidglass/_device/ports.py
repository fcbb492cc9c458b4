"""Finding the Pico among the serial ports, by its USB identity."""

import errno
import sys
from pathlib import Path

import serial
from serial.tools import list_ports

from bidglass._messages.errors import UserError
from bidglass._messages.terminal import ask_which

_MICROPYTHON = {(0x2E8A, 0x0005)}
_CIRCUITPYTHON_VENDOR, _CIRCUITPYTHON = 0x239A, {(0x2E8A, 0x000B)}
INTO_BOOTSEL = "Unplug it, hold its BOOTSEL button while you plug it in again, and run 'make flash'"
RUNS_CIRCUITPYTHON = (
    f"this Pico runs CircuitPython, and Bidglass needs MicroPython. Save its files. {INTO_BOOTSEL}."
)
# USB starts only when boot.py has ended, and installing MicroPython again keeps that file.
ERASE_THE_FLASH = (
    "a boot.py on it may never end. Then erase its flash: hold BOOTSEL while you plug it in, copy "
    "Raspberry Pi's flash_nuke.uf2 to its drive, and run 'make flash'. That deletes all its files, "
    "with boards, settings, records and saved games."
)
_USB_DEVICES = Path("/sys/bus/usb/devices")  # on Linux
_BOOTSEL_DRIVES = {"0003": "RPI-RP2", "000f": "RP2350"}  # by product


def waiting_in_bootsel() -> str | None:
    """The drive's label of a Pico that waits in BOOTSEL, whether or not the drive is mounted."""
    for device in _USB_DEVICES.glob("*"):
        try:
            vendor, product = ((device / n).read_text().strip() for n in ("idVendor", "idProduct"))
        except OSError:
            continue
        if vendor == "2e8a" and product in _BOOTSEL_DRIVES:
            return _BOOTSEL_DRIVES[product]
    return None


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
        if waiting_in_bootsel():
            raise UserError(
                "the Pico is waiting in BOOTSEL. Plug it in again without holding its button, or, "
                "if it is new, run 'make flash'."
            )
        raise UserError(
            "no Pico found. Plug it in with a cable that carries data (many only charge). "
            "For a new Pico, hold its BOOTSEL button while you plug it in, and run 'make flash'. "
            f"If it shows up only in BOOTSEL, even after that, {ERASE_THE_FLASH}"
        )
    index = ask_which("Which Pico", found) if sys.stdin.isatty() else None
    if index is None:
        raise UserError(
            f"there are several Picos: {', '.join(found)}. Name one with --port (make: PORT=)."
        )
    return found[index]


def is_busy(error: Exception) -> bool:
    """Windows says "access denied" when another program has the port."""
    code = getattr(error, "errno", None)
    return code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error)


def check_openable(port: str) -> None:
    """Tries the port before mpremote does, as that has the same message for every cause."""
    try:
        serial.serial_for_url(port, 115200, exclusive=True).close()
    except (OSError, ValueError) as error:
        code = getattr(error, "errno", None)
        if is_busy(error):
            problem = (
                "is busy. Close the program that has it open, such as Thonny or 'bidglass web'"
            )
        elif code in (errno.EACCES, errno.EPERM):
            problem = (
                "may not be opened: permission denied. Run 'sudo usermod -aG dialout $USER' "
                "(uucp on Arch), and log in again"
            )
        elif code == errno.ENOENT or "FileNotFoundError" in str(error):
            problem = "does not exist. Plug the Pico in, or leave the port out to have it found"
        else:
            problem = "is not a serial port. Leave the port out to have the Pico found"
        raise UserError(f"{port} {problem}.") from None
