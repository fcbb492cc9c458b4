"""Where things are on the device. The laptop tools use the same names."""

HOME = "/bidglass"
POINTER = HOME + "/current"  # names the folder of the version that runs
BUILT_IN = "built-in.lib"  # in that folder
DATA = HOME + "/data"
LIBRARY = DATA + "/synced.lib"
CRASH_LOG = DATA + "/crash.log"
