# Bidglass starter: `make flash` put this here. Hold the click at power-on to skip the app.
import sys

with open("/bidglass/current") as pointer:
    folder = "/bidglass/" + pointer.read()
sys.path.insert(0, folder)

from handheld import app

app.run(folder)
