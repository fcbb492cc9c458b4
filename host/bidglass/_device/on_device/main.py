# Bidglass starter: `make flash` put this here. Hold the click at power-on to skip the app.
#
# The firmware is one archive of .mpy files, so that one rename replaces all of it, and two
# versions fit side by side on a Pico W. Version 1: a line "bidglass firmware 1 INDEX_SIZE", an
# index of lines "/PATH OFFSET SIZE", then the files. Offsets count from the end of the index.
import gc
import sys

import vfs

ARCHIVE, FOLDER = "/bidglass/firmware", "/firmware"


class Archive:
    def mount(self, read_only: bool, make: bool) -> None:
        with open(ARCHIVE, "rb") as file:
            self._index = file.read(int(file.readline().split()[3]))
            self._start = file.tell()

    def stat(self, path: str) -> "tuple[int, ...]":
        # No branch or loop here: Ctrl-C is raised at those, and an import takes any exception
        # from stat() to mean that there is no such file. KeyError says just that.
        name = ("\n" + path).encode()
        is_file, is_folder = self._index.count(name + b" "), self._index.count(name + b"/") > 0
        return ({1: 0x8000, 2: 0x4000}[is_file + 2 * is_folder],) + (0,) * 9

    def open(self, path: str, mode: str) -> object:
        """The archive, at the file's start. Our files say themselves where they end."""
        if path.endswith(".mpy"):
            gc.collect()  # code that is loaded among garbage leaves the heap in pieces
        at = self._index.index(("\n" + path + " ").encode())
        offset = int(self._index[at : self._index.find(b"\n", at + 1)].split()[1])
        file = open(ARCHIVE, "rb")  # noqa: SIM115
        file.seek(self._start + offset)
        return file


vfs.mount(Archive(), FOLDER)
sys.path.insert(0, FOLDER)

if __name__ == "__main__":
    from handheld import app

    app.run(FOLDER)
