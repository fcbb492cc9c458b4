"""Keeping the history, and looking at it."""
