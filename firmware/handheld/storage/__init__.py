"""What the handheld keeps on its flash, but for the history."""
