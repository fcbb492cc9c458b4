"""A session with a Pico over mpremote's raw REPL, with every failure put into words."""

import ast
import base64
import contextlib
import hashlib
import io
import shlex
import sys
from collections.abc import Callable, Iterator
from importlib.resources import files
from typing import Any

from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from bidglass._device.ports import ERASE_THE_FLASH, RUNS_CIRCUITPYTHON, check_openable, choose_port
from bidglass._formats.documents import newest_copy
from bidglass._messages.errors import UserError
from shared_rules.stored import paths

Part = bytes | tuple[int, int]  # new bytes, or the offset and size of some that the device has
_DRAFT = paths.HOME + "/incoming"
_STAGE = paths.HOME + "/staged"
_PENDING = paths.HOME + "/pending.py"  # on_device/main.py knows this name too
_BLOCK = 4096
_SPARE = 3 * _BLOCK  # littlefs needs free blocks to append and to commit
_PATIENCE = 30  # seconds
_CHUNK = 3072
_NOTHING_IS_HALF_DONE = "It keeps its old files or has the new ones, never a mix."


MAKE_ROOM = (
    "Fetch its boards with 'bidglass boards pull', move some out of that folder, and run "
    "'bidglass sync --prune'; or remove other programs' files with 'mpremote rm'."
)


class FlashFullError(UserError):
    def __init__(self, detail: str = "") -> None:
        super().__init__(
            f"the Pico's flash is full{detail}. {MAKE_ROOM} What was on it still works."
        )


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def on_device_source(name: str) -> str:
    return (files("bidglass._device.on_device") / f"{name}.py").read_text("utf-8")


def _batches(parts: list[Part]) -> Iterator[list[Part]]:
    """Groups the parts into batches that the device can compile as one command."""
    batch: list[Part] = []
    size = 0
    for part in parts:
        pieces: list[Part] = [part]
        if isinstance(part, bytes):
            pieces = [part[at : at + _CHUNK] for at in range(0, len(part), _CHUNK)]
        for piece in pieces:
            if size >= _CHUNK:
                yield batch
                batch, size = [], 0
            batch.append(piece)
            size += len(piece) if isinstance(piece, bytes) else 30
    yield batch


class Link:
    def __init__(self, transport: Any) -> None:
        self._transport = transport
        self.run("import sys, os")
        name, self.version, self.mpy = self.value(
            "(sys.implementation.name, sys.implementation.version[:3], getattr(sys.implementation, '_mpy', 0))"
        )
        if name == "circuitpython":
            raise UserError(RUNS_CIRCUITPYTHON)
        self.board: str = self.value("os.uname().machine")
        self.run(on_device_source("files"))
        self.if_cut_off = _NOTHING_IS_HALF_DONE
        self._settle()

    def _settle(self) -> None:
        """Completes a switch that was cut short, and clears away what never got that far."""
        self.call("settle", _PENDING, _STAGE, _DRAFT)

    def run(self, code: str) -> bytes:
        output, error = self._transport.exec_raw(code, timeout=_PATIENCE)
        if error:
            raise TransportExecError(output, error.decode(errors="replace"))
        return bytes(output)

    def value(self, expression: str) -> Any:
        try:
            return ast.literal_eval(self.run(f"print(repr({expression}))").decode().strip())
        except (SyntaxError, ValueError):
            raise TransportError("garbled answer") from None

    def call(self, function: str, *arguments: object) -> Any:
        """Calls a function on the device.

        Arguments travel as literals, so a name cannot become code.
        """
        return self.value(f"{function}(*{arguments!r})")

    def free_bytes(self) -> int:
        block, _, _, free, *_ = self.call("os.statvfs", "/")
        return max(int(block * free), 0)  # littlefs may count a block twice

    def read_part(self, path: str, offset: int) -> bytes | None:
        """Reads a few KB from this offset, or returns None if there is no such file."""
        chunk = self.call("read", path, offset)
        return None if chunk is None else base64.b64decode(chunk)

    def read(self, path: str) -> bytes | None:
        content = b""
        while (data := self.read_part(path, len(content))) is not None:
            content += data
            if len(data) < _CHUNK:
                return content
        return None

    def _require_room(self, needed: int, freed: int = 0) -> None:
        free = self.free_bytes() + freed
        if needed > free:
            raise FlashFullError(
                f": {-(-needed // 1024)} KB are needed and {free // 1024} KB are free"
            )

    def replace(
        self,
        path: str,
        content: bytes,
        parts: list[Part] | None = None,
        progress: Callable[[float], None] = lambda share: None,
        has_room: bool = False,
    ) -> None:
        """Writes beside the file, verifies, and switches over with one rename.

        `parts` can make up the content from the old file, to send less.
        """
        if not has_room:
            self._require_room(len(content) + _SPARE)
        done = 0
        try:
            for batch in _batches(parts or [content]):
                encoded = [
                    base64.b64encode(part) if isinstance(part, bytes) else part for part in batch
                ]
                self.call("append", _DRAFT, path, encoded)
                done += sum(len(part) if isinstance(part, bytes) else part[1] for part in batch)
                progress(done / max(len(content), 1))
        except TransportExecError as error:
            self._settle()  # leave room for the game's saves
            raise _explain(error) from None  # Doing it here lets the caller catch a full flash.
        if self.call("digest", _DRAFT) != digest(content):
            self._settle()
            raise UserError(f"{path} did not arrive whole. {self.if_cut_off} Try another cable.")
        self.call("make_folder", path.rpartition("/")[0])
        self.call("os.rename", _DRAFT, path)

    def delete_and_write(self, path: str, content: bytes, old_size: int) -> None:
        """Replaces a file on a flash that has no room for both.

        The laptop must already have all that the old file holds.
        """
        if len(content) > old_size:
            self._require_room(len(content) + _SPARE, freed=old_size)
        self.if_cut_off = "Its flash was too full for a second copy, so it has no boards for now."
        self.call("remove", path)
        try:
            self.replace(path, content, has_room=True)
        except FlashFullError:
            raise UserError(
                f"{self.if_cut_off} Move some out of the folder, and sync again."
            ) from None
        self.if_cut_off = _NOTHING_IS_HALF_DONE

    def replace_together(self, folder: str, files: dict[str, bytes], obsolete: list[str]) -> None:
        """Replaces all of these files, or none.

        The rename that puts on_device/switch.py in place decides which.
        """
        call = f"switch(*{(_STAGE, folder, obsolete, _PENDING)!r})\n"
        switch = (on_device_source("switch") + call).encode()
        blocks = sum(-(-len(content) // (_BLOCK - 8)) for content in (*files.values(), switch))
        self._require_room((blocks + 2) * _BLOCK + _SPARE)  # a folder takes two blocks
        for name in (folder, _STAGE):
            self.call("make_folder", name)
        for name, content in files.items():
            self.replace(f"{_STAGE}/{name}", content, has_room=True)
        self.replace(_PENDING, switch, has_room=True)
        self._settle()

    def has_firmware(self) -> bool:
        return bool(self.call("kind", paths.FIRMWARE))

    def use_installed_firmware(self) -> None:
        if not self.has_firmware():
            raise UserError("Bidglass is not on this Pico yet. Run 'make flash' first.")
        self.run(f"exec({on_device_source('main')!r}, {{'__name__': 'starter'}})")

    def load_document(self, name: str) -> tuple[int, Any]:
        """The newest good copy's sequence number and content; (-1, None) if there is none."""
        return newest_copy(name, [self.read(f"{paths.DATA}/{name}.{copy}") for copy in (0, 1)])


def _explain(error: TransportExecError) -> UserError:
    last = str(error.error_output).strip().splitlines()[-1]
    if last in ("OSError: 28", "OSError: [Errno 28] ENOSPC"):
        return FlashFullError()
    return UserError(f"the Pico reported '{last}'. Run 'make flash', then try again.")


def _enters_raw_repl(transport: Any, soft_reset: bool, patience: int) -> bool:
    # mpremote prints whatever it did not expect.
    with contextlib.suppress(TransportError), contextlib.redirect_stdout(io.StringIO()):
        transport.enter_raw_repl(soft_reset=soft_reset, timeout_overall=patience)
        return True
    return False


def _interrupt(transport: Any, port: str) -> None:
    """Stops the running program.

    mpremote sends a single Ctrl-C, and MicroPython can lose one while it boots.
    """
    if any(_enters_raw_repl(transport, True, patience) for patience in (1, 3, 8)):
        return
    if _enters_raw_repl(transport, False, 2):
        if _enters_raw_repl(transport, True, 3):  # a soft reset runs boot.py
            return
        mpremote = shlex.join([sys.executable, "-m", "mpremote", "connect", port])
        raise UserError(
            "the Pico's boot.py does not end. Leave it plugged in, and move that file to this "
            f'computer with "{mpremote} resume cp :boot.py pico-boot.py + rm :boot.py". '
            f"If the Pico no longer shows up, {ERASE_THE_FLASH}"
        )
    raise UserError(
        f"{port} does not answer as MicroPython. Unplug the Pico, plug it in, wait ten seconds and "
        f"try again; if it is a handheld, hold its click meanwhile. If that fails, {ERASE_THE_FLASH}"
    )


@contextlib.contextmanager
def connect(wanted_port: str | None) -> Iterator[Link]:
    """Interrupts whatever is running, and starts the Pico's program again at the end."""
    port = choose_port(wanted_port)
    check_openable(port)
    transport = link = None
    try:
        transport = SerialTransport(port, timeout=2)
        transport.serial.write_timeout = _PATIENCE
        _interrupt(transport, port)
        transport.serial.timeout = _PATIENCE
        yield (link := Link(transport))
    except TransportExecError as error:
        raise _explain(error) from None
    except (TransportError, OSError):
        raise UserError(
            "the Pico stopped answering: was the cable pulled? "
            f"{link.if_cut_off if link else _NOTHING_IS_HALF_DONE} "
            "Plug it in and run the same command again."
        ) from None
    finally:
        if transport:
            with contextlib.suppress(OSError):
                if transport.in_raw_repl:
                    transport.serial.timeout = 2
                    transport.serial.write(b"\x03")
                    transport.exit_raw_repl()
                    transport.serial.write(b"\x04")
                    transport.read_until(1, b"soft reboot\r\n", timeout=2, timeout_overall=2)
            with contextlib.suppress(OSError):
                transport.serial.close()
