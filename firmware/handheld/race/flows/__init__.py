"""What happens in which order. Flows read the stick, and have no coordinates."""
