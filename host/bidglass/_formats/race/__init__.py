"""Tracks and programs of the race."""
