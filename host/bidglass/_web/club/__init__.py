"""The Club page: what it is shown, and the corrections that it asks for."""
