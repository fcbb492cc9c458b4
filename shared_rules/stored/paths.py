"""Where things are on the device. The laptop tools use the same names."""

HOME = "/bidglass"
FIRMWARE = HOME + "/firmware"  # an archive, which main.py mounts as a folder
BUILT_IN = "built-in.lib"  # in that folder
DATA = HOME + "/data"
LIBRARY = DATA + "/synced.lib"
CRASH_LOG = DATA + "/crash.log"
LETTER = DATA + "/letter.0"  # see history/letter.py
