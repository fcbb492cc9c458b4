"""Boards and tracks as pictures: in the terminal, as SVG and as PNG."""
