"""Looking for a laptop's letter. The code that takes it in is loaded only if there is one."""

from shared_rules.stored.paths import LETTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.device import Device


def take_in_letter(device: "Device") -> bool:
    """Returns whether there was one."""
    try:
        with open(LETTER, "rb") as file:
            content = file.read()
    except OSError:
        return False
    with device.loan():
        __import__("shared_rules.stored.results")  # from here, for the C stack's sake
        from handheld.history import letter

        letter.take_in(device, content)
    return True
