"""The rules of both games, for CPython and MicroPython alike: no I/O, clock or global random.

Private to Bidglass: any name in this package may change. Programs use `bidglass`.
"""
