"""The solver as the laptop runs it: compiled, on all cores, and with a sweep over all states."""
