"""The device's own flows."""
