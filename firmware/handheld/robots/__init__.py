"""Ricochet Robots on the handheld: its flows and screens."""
