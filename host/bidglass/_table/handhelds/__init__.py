"""The table's side of a handheld, real or simulated: its reports come in, and orders go out."""
