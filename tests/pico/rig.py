"""An emulated Pico with real MicroPython. It is a `Chip`, like the simulator."""

import dataclasses
import json
import struct
import subprocess
import tempfile
from pathlib import Path

from bidglass._sim.panel import Panel
from bidglass._sim.parts import REFERENCE
from tests.pico import toolchain

FLASH_START = 0x10000000
STACK_LIMIT = 7936  # bytes of C stack, past which MicroPython raises RuntimeError
MISS_CYCLES = 50  # for 8 bytes from the flash chip
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"


def blank_flash(path=None):
    """MicroPython and nothing else, from a .bin or a .uf2."""
    image = (path or toolchain.image_path()).read_bytes()
    if not image.startswith(b"UF2\n"):
        return image
    flash = bytearray(b"\xff" * len(image))
    for block in range(0, len(image), 512):
        address, size = struct.unpack_from("<II", image, block + 12)
        flash[address - FLASH_START : address - FLASH_START + size] = image[block + 32 :][:size]
    return bytes(flash).rstrip(b"\xff")


class DeviceError(Exception):
    pass


class EmulatedPico:
    def __init__(self, flash=None, parts=REFERENCE, start_ms=0, fast=True, miss_cycles=MISS_CYCLES):
        """`start_ms` is what the chip's timer shows at power-on. Only the fast core counts misses."""
        self.serial_output = bytearray()
        self.flash_writes = []  # (offset, new content), once record_flash_writes() is called
        self.blind_ms = []  # for how long no pin was read, around each erase
        self._core = (start_ms, fast, miss_cycles)
        self._deepest_stack, self.powered = 0, False
        self._folder = tempfile.TemporaryDirectory()
        self._flash_file = Path(self._folder.name) / "flash.bin"
        self._process = subprocess.Popen(
            ["node", toolchain.HERE / "emulator" / "main.js", toolchain.FAST_CORE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is for us; it ends when its input does
        )
        self.rebuild(parts, flash or blank_flash())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._process.kill()
        self._process.communicate()
        self._folder.cleanup()

    def _ask(self, *command):
        self._process.stdin.write(json.dumps(command).encode() + b"\n")
        self._process.stdin.flush()
        answer = json.loads(self._process.stdout.readline())
        self.now_ms, self.powered = answer["now"], answer.get("powered")
        self.polls = answer.get("polls")  # how often the firmware has read its pins
        for kind, ms, *details in answer["events"]:
            if kind == "i2c":
                self.panel.i2c_write(bytes.fromhex(details[0]))
            elif kind == "spi":
                self.panel.write(bytes.fromhex(details[0]), is_data=details[1])
            elif kind == "reset":
                self.panel.power_on()
            elif kind == "tone":
                self.tones.append((ms, details[0]))
            elif kind == "serial":
                self.serial_output += bytes.fromhex(details[0])
            elif kind == "stall":
                self.stalls.append((ms, ms + details[0]))
            elif kind == "blind":
                self.blind_ms.append(details[0])
            elif kind == "stack":
                self._deepest_stack = max(self._deepest_stack, details[0])
            else:
                self.flash_writes.append((details[0], bytes.fromhex(details[1])))

    def rebuild(self, parts, flash=None):
        """Switches off, fits these parts, and switches on."""
        self.parts = parts
        self.panel = Panel(parts.oled.controller, parts.oled.upside_down)
        self._pins, self._readings = parts.resting_inputs()
        self.power_cycle(flash)

    def power_cycle(self, flash=None):
        if self.powered:
            self._ask("stack")
        if flash is not None:
            self._flash_file.write_bytes(flash)
            self._ask("load", str(self._flash_file))
        self.panel.power_on()
        self.tones = []
        self.stalls = []  # from when until when the flash held the processor, in ms
        self._in_raw_repl = False
        parts = dataclasses.asdict(self.parts)
        self._ask("boot", str(toolchain.BOOT_ROM), parts, *self._core)
        for pin, high in self._pins.items():
            self.set_pin(pin, high)
        for pin, reading in self._readings.items():
            self.set_adc(pin, reading)

    def run(self, ms, serial=b""):
        self._ask("run", ms, serial.hex())

    def set_pin(self, pin, high):
        self._pins[pin] = high
        self._ask("pin", pin, high)

    def set_adc(self, pin, reading):
        self._readings[pin] = reading
        self._ask("adc", pin, reading)

    def connect_display(self, connected):
        self._ask("display", connected)
        self.panel.power_on()

    def set_reading(self, reads):
        """Whether the host takes what the chip writes to USB."""
        self._ask("reading", reads)

    def read_flash(self):
        self._ask("save", str(self._flash_file))
        return self._flash_file.read_bytes()

    def deepest_stack(self):
        """The most bytes of C stack that have been in use."""
        self._ask("stack")
        return self._deepest_stack

    def record_flash_writes(self):
        self.flash_writes = []
        self._ask("journal", True)

    def cut_power_after(self, writes):
        """That many erases and programs succeed; the next is torn, and the chip stops."""
        self._ask("cut", writes)

    def _read_until(self, ending, sent, limit_ms):
        self.serial_output.clear()
        deadline = self.now_ms + limit_ms
        self.run(2, sent)
        while not self.serial_output.endswith(ending):
            if self.now_ms > deadline:
                raise DeviceError(f"no {ending!r} after {bytes(self.serial_output[-500:])!r}")
            self.run(20)
        return bytes(self.serial_output)

    def interrupt(self):
        """Stops the program and leaves its variables for `execute` to look at."""
        self.run(max(600 - self.now_ms, 1))
        for _ in range(2):  # one is lost if it comes before main.py starts
            self.run(150, b"\r\x03")
        self._read_until(RAW_PROMPT, b"\r\x01", 5000)
        self._in_raw_repl = True

    def soft_reset(self):
        """An empty heap, without running main.py."""
        self.interrupt()
        self._read_until(RAW_PROMPT, b"\x04", 5000)

    def restart(self):
        """From the raw REPL into main.py. The parts keep their power."""
        self.run(10, b"\x02\x04")
        self._in_raw_repl = False

    def execute(self, code, limit_ms=60_000):
        """Runs source in the raw REPL, on the emulated clock, and returns what it printed."""
        if not self._in_raw_repl:
            self.interrupt()
        answer = self._read_until(b"\x04>", code.encode() + b"\x04", limit_ms)
        output, error, _ = answer.removeprefix(b"OK").decode().split("\x04")
        if error:
            raise DeviceError(error)
        return output.replace("\r\n", "\n")

    def write_file(self, path, content):
        self.execute(f"from binascii import unhexlify\nf = open({path!r}, 'wb')")
        for at in range(0, len(content), 2048):
            self.execute(f"f.write(unhexlify({content[at : at + 2048].hex()!r}))")
        self.execute("f.close()")
