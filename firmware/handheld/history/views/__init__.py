"""The history's screens."""
