"""`make bench`: prints each measured figure beside its target."""

import argparse
import importlib
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.bench.figures import Options

SECTIONS = ("solver", "memory", "handheld", "saving", "race", "flashing", "laptop", "commands")
VERDICTS = {True: "met", False: "MISSED", None: ""}


def measure(section, options):
    return list(importlib.import_module(f"tests.bench.{section}").run(options))


def main():
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("sections", nargs="*", help=f"any of: {', '.join(SECTIONS)}")
    parser.add_argument("--full", action="store_true", help="whole sets, not a seeded sample")
    parser.add_argument("--positions", type=Path, help="measure the solver on this file alone")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section {min(unknown)}; choose from {', '.join(SECTIONS)}")
    options = Options(arguments.full, arguments.positions)
    sections = arguments.sections or (["solver"] if options.positions else SECTIONS)
    print("Pico times are emulated: 125 MHz, with I2C time, flash writes and cache misses.")
    missed = False
    with ProcessPoolExecutor(2) as pool:
        jobs = [pool.submit(measure, section, options) for section in sections]
        for section, job in zip(sections, jobs, strict=True):
            if job.result():
                print(f"\n{section}")
            for figure in job.result():
                missed |= figure.met is False
                row = f"  {figure.name:<58} {figure.measured:<24} {figure.target:<20} "
                print((row + VERDICTS[figure.met]).rstrip(), flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
