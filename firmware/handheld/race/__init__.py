"""The race game on the handheld: its flows and screens."""
