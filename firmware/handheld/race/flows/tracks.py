"""Choosing a track: a random one, one of sections, or a synced one."""

from handheld.race.views.track import preview, rows_text
from handheld.runtime.device import Device
from handheld.storage.library import shelf_in
from handheld.ui import dialogs
from handheld.ui.browser import browse
from handheld.ui.texts import _, ngettext
from shared_rules.race import track as tracks
from shared_rules.race.track import Track, join, unpack_track
from shared_rules.stored.library import SECTIONS, TRACKS, Shelf
from shared_rules.stored.paths import LIBRARY

_LANES = 5


def _browsed(device: Device, shelf: Shelf) -> "Track | None":
    index = browse(device, shelf, preview)
    return None if index is None else unpack_track(shelf.load(index)[1])


def synced(device: Device) -> "Track | None":
    return _browsed(device, shelf_in(LIBRARY, TRACKS))


def random(device: Device, rows: int) -> Track:
    device.busy()
    return tracks.random_track(_LANES, rows, device.new_rng())


def _our_section(device: Device) -> "Track | None":
    return _browsed(device, shelf_in(device.built_in, SECTIONS))


def _synced_section(device: Device) -> "Track | None":
    return _browsed(device, shelf_in(LIBRARY, SECTIONS))


def _any_section(device: Device) -> Track:
    ours = shelf_in(device.built_in, SECTIONS)
    return unpack_track(ours.load(device.new_rng().below(ours.count))[1])


def _add(device: Device, sections: list[Track], section: Track) -> None:
    fault = tracks.joint_fault(sections, section)
    if fault == tracks.OTHER_LANES:
        device.refuse(_("Its lanes do not match"))
    elif fault:
        device.refuse(_("At most {rows} rows").format(rows=tracks.MAX_ROWS))
    else:
        sections.append(section)


def from_sections(device: Device) -> "Track | None":
    """A long click takes the last section off again."""
    sections: list[Track] = []
    sources: list[dialogs.Entry] = [
        (_("Add a section"), _our_section),
        (_("Add a synced section"), _synced_section),
        (_("Add any section"), _any_section),
    ]
    rows = [label for label, _source in sources] + [_("Race on this")]
    index: int | None = 0
    while True:
        count = ngettext("{n} section", "{n} sections", len(sections)).format(n=len(sections))
        title = count + "\t" + rows_text(1 + sum([section.rows for section in sections]))
        index = dialogs.choose(device, title, rows, index or 0)
        if index is None and not sections:
            return None
        if index is None:
            sections.pop()
            device.screen.toast(_("Last section removed"))
        elif index < len(sources):
            section = sources[index][1](device)
            if section:
                _add(device, sections, section)
        else:
            device.busy()
            if sections and join(sections).is_sound():
                return join(sections)
            device.refuse(_("These make a trap") if sections else _("Add a section first"))
