"""The canvas and the stock screens: `layouts` draws them, and `dialogs` asks with them."""
