"""Lists of options, each changed by a sideways flick."""

from handheld.runtime.device import Device
from handheld.ui import dialogs
from handheld.ui.gestures import CLICKS
from handheld.ui.texts import N_, _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    # An option is its key, its label, its values, and either a text for each value or a function
    # that words one.
    Option = tuple[str, str, Sequence[Any], Sequence[str] | Callable[[Any], str]]

BOTH = (False, True)
NO_YES = (N_("no"), N_("yes"))


def row(option: "Option", value: "Any") -> str:
    label, values, names = option[1:]
    return _(label) + "\t" + (names(value) if callable(names) else _(names[values.index(value)]))


def edit(
    device: Device,
    title: str,
    options: "Sequence[Option]",
    values: "dict[str, Any]",
    follow: "Callable[[str, int], None] | None" = None,
) -> None:
    """Changes `values` in place, until either click.

    `follow` is told each key and flick, and may change any value.
    """
    index, rows = 0, [row(option, values[option[0]]) for option in options]
    while True:
        index, gesture = dialogs.pick(device, title, rows, index, _("↕ row  ↔ change  ● ok"))
        if gesture in CLICKS:
            return
        key, before = options[index][0], dict(values)
        values[key] = dialogs.stepped(options[index][2], values[key], gesture)
        if follow:
            follow(key, gesture)
        for at, option in enumerate(options):
            if values[option[0]] != before[option[0]]:
                rows[at] = row(option, values[option[0]])
