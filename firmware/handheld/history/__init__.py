"""The record of every match and race. docs/inside/firmware.md says how it is kept."""
