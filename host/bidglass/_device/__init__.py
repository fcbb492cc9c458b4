"""Talking to a Pico over USB serial."""
