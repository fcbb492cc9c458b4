"""What to say of a saved document that is damaged, or from a later release."""

from handheld.storage.documents import Store
from handheld.ui.texts import _


def take_all(store: Store) -> list[tuple[str, str]]:
    """A title and a text for each that has not been reported yet."""
    reports = []
    for name in store.unreported:
        if name in store.too_new:
            title = _("Update the firmware")
            text = _(
                "A newer Bidglass saved the file '{file}'. It stays as it is, so nothing is saved "
                "there until you run 'make flash'."
            )
        else:
            title = _("Damaged file")
            text = _("The file '{file}' was damaged. Using the last good copy, if there is one.")
        reports.append((title, text.format(file=name)))
    store.unreported = []
    return reports
