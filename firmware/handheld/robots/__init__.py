"""Ricochet Robots on the handheld."""
