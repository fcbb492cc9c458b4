"""The device's own views."""
