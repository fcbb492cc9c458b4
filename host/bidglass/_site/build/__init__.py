"""`make site`: the page, its Python and Pyodide, as a folder that any web host can serve."""
