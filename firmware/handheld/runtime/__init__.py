"""What every activity runs on: the device, its one loop, a game in play, and loans of code."""
