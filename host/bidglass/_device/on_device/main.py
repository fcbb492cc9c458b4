# Bidglass starter: `make flash` put this here. Hold the click at power-on to skip the app.
#
# The firmware is one archive of .mpy files, so that one rename replaces all of it, and two
# versions fit side by side on a Pico W. Version 1: a line "bidglass firmware 1 INDEX_SIZE", an
# index of lines "/PATH OFFSET SIZE", then the files. Offsets count from the end of the index.
import gc
import sys
from binascii import crc32

import vfs

ARCHIVE, FOLDER = "/bidglass/firmware", "/f"


def key(path: bytes) -> int:
    return int(crc32(path)) & 0x3FFFFFFF  # a small int takes no heap, unlike the path


class Archive:
    def mount(self, read_only: bool, make: bool) -> None:
        with open(ARCHIVE, "rb") as file:
            words = file.read(int(file.readline().split()[3])).split()
            start = file.tell()
        offsets: dict[int, int] = {}  # 0 for a folder
        self._offsets, self._opened = offsets, 0
        for at in range(0, len(words), 3):
            path, offset = words[at], start + int(words[at + 1])
            while path and key(path) not in offsets:
                offsets[key(path)], path, offset = offset, path[: path.rfind(b"/")], 0

    def stat(self, path: str) -> "tuple[int, ...]":
        # No branch or loop here: Ctrl-C is raised at those, and an import takes any exception
        # from stat() to mean that there is no such file. KeyError says just that.
        return ((0x8000, 0x4000)[self._offsets[key(path.encode())] == 0],) + (0,) * 9

    def open(self, path: str, mode: str) -> object:
        """Returns the archive itself, at the file's start.

        Each of our formats says where it ends.
        """
        offset = self._offsets[key(path.encode())]
        self._opened += 1
        if not self._opened & 3 and path.endswith(".mpy"):
            gc.collect()  # code that is loaded among garbage leaves the heap in pieces
        file = open(ARCHIVE, "rb")  # noqa: SIM115
        file.seek(offset)
        return file


try:
    execfile("/bidglass/pending.py", {})  # noqa: F821
except OSError:
    pass  # as a rule, no restore was cut short
vfs.mount(Archive(), FOLDER)
sys.path.insert(0, FOLDER)

if __name__ == "__main__":
    from handheld import app

    app.run(FOLDER)
