"""`make bench`: prints each measured figure beside its target."""

import argparse
import importlib
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.bench.figures import Options

SECTIONS = ("solver", "memory", "handheld", "saving", "watched", "flashing")
# These take wall or CPU time, so nothing else runs beside them.
ALONE = (
    "laptop",
    "installing",
    "commands",
    "club",
    "page",
    "hosting",
    "phones",
    "race",
    "practice",
    "workshop",
    "site",
)
VERDICTS = {True: "met", False: "MISSED", None: ""}


def measure(section, options):
    return list(importlib.import_module(f"tests.bench.{section}").run(options))


def main():
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("sections", nargs="*", help=f"any of: {', '.join(SECTIONS + ALONE)}")
    parser.add_argument("--full", action="store_true", help="whole sets, not a seeded sample")
    parser.add_argument("--positions", type=Path, help="measure the solver on this file alone")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS + ALONE):
        parser.error(f"no section {min(unknown)}; choose from {', '.join(SECTIONS + ALONE)}")
    options = Options(arguments.full, arguments.positions)
    sections = arguments.sections or (["solver"] if options.positions else SECTIONS + ALONE)
    print("Pico times are emulated: 125 MHz, with I2C time, flash writes and cache misses.")
    missed = False
    with ProcessPoolExecutor(2) as pool:
        jobs = {name: pool.submit(measure, name, options) for name in sections if name not in ALONE}
        for section in sorted(sections, key=ALONE.__contains__):
            job = jobs.get(section) or pool.submit(measure, section, options)
            if job.result():
                print(f"\n{section}")
            for figure in job.result():
                missed |= figure.met is False
                row = f"  {figure.name:<58} {figure.measured:<24} {figure.target:<20} "
                print((row + VERDICTS[figure.met]).rstrip(), flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
