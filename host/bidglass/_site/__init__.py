"""The site: what a browser's Python runs in place of the server, and in build/ what makes the folder."""
