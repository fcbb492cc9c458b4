"""The simulator: the unchanged firmware on CPython, with only the chip replaced."""
