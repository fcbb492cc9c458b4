"""`bidglass web`: the server, its two doors, and the page. docs/inside/page.md has their shape."""
