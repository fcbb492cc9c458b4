"""Small boards for tests, written as users write them."""

from bidglass._formats.robots.board_file import read_board

# Red reaches its circle on D4 by "red E, red S" or "red S, red E"; blue is in nobody's way.
CORNER = """
target: red circle
+---+---+---+---+
| R             |
+   +   +   +   +
|       | B     |
+   +   +   +   +
|    g^ |       |
+   +---+   +   +
|            ro |
+---+---+---+---+
"""


def position(text):
    return read_board(text, "test", "test").position


def open_board(*rows, target="red A1"):
    """A board with no inner walls. Each row lists its cells' marks, "." for none."""
    posts = "+" + "   +" * len(rows[0].split())
    border = posts.replace(" ", "-")
    lines = ["|" + " ".join(f"{mark:<3}" for mark in row.split()) + "|" for row in rows]
    return position("\n".join([f"target: {target}", border, f"\n{posts}\n".join(lines), border]))
