"""Runs a `bidglass` command that dies on the spot, as if killed, at one of its steps.

A step is an SQL statement, or a file that is opened, renamed or removed. With 0 it runs to its
end, and prints how many there were.
"""

import atexit
import os
import sqlite3
import sys

from bidglass._cli import main

KILLED = 9

if __name__ == "__main__":
    last, steps = int(sys.argv.pop(1)), 0

    def step(*_):
        global steps
        steps += 1
        if steps == last:
            os._exit(KILLED)

    def hear(event, details):
        is_written = event == "open" and "w" in str(details[1])
        if is_written or event in ("os.rename", "os.remove"):
            step()

    def connect(*details, connect=sqlite3.connect, **options):
        database = connect(*details, **options)
        database.execute("PRAGMA cache_size = 1")  # so a change reaches the file before its commit
        database.set_trace_callback(step)
        return database

    sqlite3.connect = connect
    sys.dont_write_bytecode = True  # or a first run would have more steps
    sys.addaudithook(hear)
    atexit.register(lambda: print(steps, file=sys.stderr))
    main()
