"""A race that is played on pages. The handheld has no use for it, so the build leaves it out."""
