"""Programs that `make` runs: pictures, and the long checks."""
