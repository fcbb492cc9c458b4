"""The canvas, its font and the stock screens."""
