"""The handheld as a circuit. Not part of the installed package."""
