"""What the screen shows. Views draw, and read no input."""
