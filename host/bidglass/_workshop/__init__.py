"""What the workshop's page asks for. It keeps no draft: the page sends the whole of one each time."""
