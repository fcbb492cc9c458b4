"""Looking for a laptop's letter. The code that takes it in is loaded only if there is one."""

from shared_rules.stored.paths import LETTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.runtime.device import Device


def take_in_letter(device: "Device") -> bool:
    """Returns whether there was one."""
    try:
        with open(LETTER, "rb") as file:
            content = file.read()
    except OSError:
        return False
    device.busy()
    __import__("shared_rules.stored.results")  # A nested import is too deep for the C stack.
    from handheld.history import letter

    letter.take_in(device, content)
    return True
