"""The record of every match and race. docs/architecture.md says how it is kept."""
