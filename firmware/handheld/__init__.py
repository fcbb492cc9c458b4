"""The firmware. It runs on MicroPython, and unchanged in the simulator.

Private to Bidglass: any name in this package may change. Programs use `bidglass`.
"""
