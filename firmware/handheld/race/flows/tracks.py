"""Choosing a track: a random one, one of sections, or a synced one."""

from handheld.device import Device
from handheld.library import SECTIONS, TRACKS, Shelf
from handheld.paths import LIBRARY
from handheld.race.views.track import preview, rows_text
from handheld.texts import _, ngettext
from handheld.ui import dialogs
from handheld.ui.browser import browse
from shared_rules.race import track as tracks
from shared_rules.race.track import Track, join, unpack_track

_LANES = 5


def _browsed(device: Device, shelf: Shelf) -> "Track | None":
    index = browse(device, shelf, preview)
    return None if index is None else unpack_track(shelf.load(index)[1])


def synced(device: Device) -> "Track | None":
    return _browsed(device, Shelf(LIBRARY, TRACKS))


def random(device: Device, rows: int) -> Track:
    device.busy()
    return tracks.random_track(_LANES, rows, device.new_rng())


def from_sections(device: Device) -> "Track | None":
    def add(section: "Track | None") -> None:
        fault = tracks.joint_fault(sections, section) if section else 0
        if fault == tracks.OTHER_LANES:
            device.refuse(_("Its lanes do not match"))
        elif fault:
            device.refuse(_("At most {rows} rows").format(rows=tracks.MAX_ROWS))
        elif section:
            sections.append(section)

    def joined() -> "Track | None":
        device.busy()
        if sections and join(sections).is_sound():
            return join(sections)
        device.refuse(_("These make a trap") if sections else _("Add a section first"))
        return None

    ours, index = Shelf(device.built_in, SECTIONS), 0
    sections: list[Track] = []
    entries: list[dialogs.Entry] = [
        (_("Add a section"), lambda: add(_browsed(device, ours))),
        (_("Add a synced section"), lambda: add(_browsed(device, Shelf(LIBRARY, SECTIONS)))),
        (
            _("Add any section"),
            lambda: add(unpack_track(ours.load(device.new_rng().below(ours.count))[1])),
        ),
        (_("Race on this"), joined),
    ]
    while True:
        count = ngettext("{n} section", "{n} sections", len(sections)).format(n=len(sections))
        title = count + "\t" + rows_text(1 + sum([section.rows for section in sections]))
        chosen = dialogs.choose(device, title, [entry[0] for entry in entries], index)
        if chosen is not None:
            index = chosen
            track: Track | None = entries[index][1]()
            if track:
                return track
        elif sections:
            sections.pop()
            index = 0
            device.screen.toast(_("Last section removed"))
        else:
            return None
