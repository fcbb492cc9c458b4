"""MicroPython source that is sent to the Pico. The laptop reads it and never imports it."""
