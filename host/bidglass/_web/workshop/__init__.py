"""The server's half of the workshop. It keeps no draft: the page sends the whole of one each time."""
