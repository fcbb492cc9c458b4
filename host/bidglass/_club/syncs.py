"""What a sync does for the club. A name whose spelling was corrected keeps its results."""

import contextlib
import shlex
from collections.abc import Iterator
from pathlib import Path

from bidglass._club import named_records
from bidglass._club.club import Club
from bidglass._club.correction import MERGE, RENAME
from bidglass._club.corrector import meeting
from bidglass._club.record import Record
from bidglass._club.visits import Flash, Visit
from bidglass._formats.library import Item, shown_names
from bidglass._formats.lines import give_warning
from bidglass._formats.roster.respellings import replacements, respellings
from bidglass._messages.errors import UserError


def _follow_roster(club: Club, before: list[str], after: list[str]) -> Iterator[str]:
    """Follows a corrected spelling in the record.

    It merges the two names, so that taking this back leaves two people.
    """
    ruled_on = [each.details for each in club.corrections if each.kind in (RENAME, MERGE)]
    respelt = respellings(before, after)
    others = {
        old: new for old, new in replacements(before, after).items() if new not in respelt.values()
    }
    for old, new in (others | respelt).items():
        if any({old, new} == {each["old"], each["new"]} for each in ruled_on):
            continue
        person, other = club.people.by_name.get(old), club.people.by_name.get(new)
        if person and other and meeting(club, person, other):
            continue
        if old in respelt:
            person, other = person or club.add_person(old), other or club.add_person(new)
            made = club.correct(MERGE, person=person, into=other, old=old, new=new, roster=False)
            yield f"{old} is called {new} now. If they are two people, take back correction {made.number}."
        elif person:
            command = shlex.join(["bidglass", "club", "rename", old, new])
            yield f"{new} starts with no results. To give them those of {old}, run: {command}"


def _visit(
    record: Record, flash: Flash, before: list[Item], after: list[Item], folder: Path | None
) -> tuple[Visit | None, list[str]]:
    """Visits with the record that the handheld follows, which may not be `record`.

    Returns the visit and its news.
    """
    visit = Visit(record, flash)
    with record.changing() as club:
        if folder and shown_names(after):
            club.set_fact("boards", str(folder.resolve()))
        news = list(_follow_roster(club, list(shown_names(before)), list(shown_names(after))))
        own_id = club.fact("id")
    followed = visit.fetched.ledger["told"].get("record", own_id)
    if followed == own_id:
        return visit, news
    if other := named_records.find(followed):
        again, news = _visit(other, flash, before, after, folder)
        return again, [*news, f"Its standings are those of {other.path}"]
    advice = "Name that one with --copy, or run 'bidglass history' to give it this one's."
    return None, [*news, f"Its standings stay as another record gave them. {advice}"]


@contextlib.contextmanager
def syncing(
    record: Record, flash: Flash, before: list[Item], after: list[Item], folder: Path | None
) -> Iterator[list[str]]:
    """The caller writes the library inside this block, and gets lines of news.

    Trouble with the record stops no sync.
    """
    visit, news = None, list[str]()
    try:
        visit, news = _visit(record, flash, before, after, folder)
    except UserError as error:
        give_warning(f"the club's record is not brought up to date, as {error}")
    yield news
    if visit:
        try:
            visit.leave(after)
        except UserError as error:
            give_warning(f"the handheld has not got the club's standings, as {error}")
