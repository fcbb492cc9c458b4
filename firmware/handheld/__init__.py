"""The firmware. It runs on MicroPython and in the simulator; docs/inside/firmware.md is its map.

Private to Bidglass: any name in this package may change. Programs use `bidglass`.
"""
