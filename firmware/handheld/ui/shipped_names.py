"""What the boards, tracks and sections that come with Bidglass are called in the player's language."""

from handheld.ui.texts import N_, _

# The names are one text, as MicroPython would keep each short text in memory for good.
_AS_STORED = (
    "First steps|Hall of mirrors|Kitchen table|Warm-up|Grand tour|Bathro"
    "om|Book pile|Doorway|Kitchen spill|Living room|Slalom|Speedway|Table legs|Toy box|U"
    "nder the sofa"
)
# Translators: boards, a pack of puzzles, a track, and sections of a track.
_TEXTS = (
    N_("First steps"),
    N_("Hall of mirrors"),
    N_("Kitchen table"),
    N_("Warm-up"),
    N_("Grand tour"),
    N_("Bathroom"),
    N_("Book pile"),
    N_("Doorway"),
    N_("Kitchen spill"),
    N_("Living room"),
    N_("Slalom"),
    N_("Speedway"),
    N_("Table legs"),
    N_("Toy box"),
    N_("Under the sofa"),
)


def translated(name: str) -> str:
    names = _AS_STORED.split("|")
    return _(_TEXTS[names.index(name)]) if name in names else name
