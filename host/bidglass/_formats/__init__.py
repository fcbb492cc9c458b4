"""The files that people type, import and export."""
