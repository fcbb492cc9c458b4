"""What users are told: errors, and text that is safe for a terminal or a spreadsheet."""
