"""The race game on the handheld."""
