"""Boards, positions and routes of Ricochet Robots."""
