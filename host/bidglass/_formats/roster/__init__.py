"""The club's players, as a list of names or as a spreadsheet."""
