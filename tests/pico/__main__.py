"""`make pico`: an emulated Pico on a pseudo-terminal, with its screen and stick in this terminal."""

import argparse
import signal
import sys
import time

from bidglass._formats.pins import load_profile
from bidglass._formats.text import write_file
from bidglass._messages.errors import UserError
from bidglass._sim import screen
from bidglass._sim.player import Player
from bidglass._sim.terminal import framed
from tests.pico import toolchain
from tests.pico.cable import Cable
from tests.pico.rig import EmulatedPico
from tests.support.builds import BUILDS, on_the_pins_of

FLASH_FILE = toolchain.CACHE / "flash.bin"
HELP = """Type keys and Enter to play: up down left right click long, wait:SECONDS or power.
Enter alone shows the screen, and 'png FILE' saves it. Ctrl-C switches off."""


def obey(line, pico):
    if line.startswith("png "):
        screen.picture(pico.panel.pixels()).save(line[4:].strip(), "PNG")
    else:
        Player(pico, hold_ms=100, rest_ms=1500).play(line)
        print("\n".join(framed(pico.panel.pixels())), flush=True)


def serve(pico):
    with Cable(pico) as cable:
        print(f"Emulated Pico on {cable.port}\nIn another terminal: make flash PORT={cable.port}")
        print(HELP, flush=True)
        for line in sys.stdin:
            try:
                with cable.lock:
                    obey(line, pico)
            except (UserError, OSError) as error:
                print(error, flush=True)
        while True:  # no more input, as when it runs in the background
            time.sleep(60)


def main():
    parser = argparse.ArgumentParser(prog="make pico")
    parser.add_argument(
        "--profile", default="analog", help=f"how it is built: {', '.join(BUILDS)}, or a pins file"
    )
    parser.add_argument("--keep", action="store_true", help="keep the flash from run to run")
    arguments = parser.parse_args()
    toolchain.prepare()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    flash = FLASH_FILE.read_bytes() if arguments.keep and FLASH_FILE.exists() else None
    parts = BUILDS.get(arguments.profile) or on_the_pins_of(load_profile(arguments.profile))
    with EmulatedPico(flash, parts) as pico:
        try:
            serve(pico)
        except KeyboardInterrupt:
            if arguments.keep:
                write_file(FLASH_FILE, pico.read_flash())


if __name__ == "__main__":
    try:
        main()
    except (UserError, toolchain.MissingToolError) as error:
        sys.exit(str(error))
