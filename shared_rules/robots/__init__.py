"""Ricochet Robots: boards, moves, bids, the match and the solver."""
