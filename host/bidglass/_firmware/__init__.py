"""The firmware as the Pico and the simulator get it: prepared source, and the files beside it."""
