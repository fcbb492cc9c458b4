"""Quick games among regulars on a simulated handheld, each from its home menu and back."""

import shutil

from bidglass._club import handheld_files
from bidglass._club.visits import Simulated, Visit
from bidglass._formats.documents import next_copy
from shared_rules.standings import ranked
from shared_rules.stored import ledger, paths
from tests.support.handheld import rules, simulated

SEATS = {"down": 2, "left": 3, "up": 0, "right": 1}  # in the order of a match's players
HOME, END = "click click up click ", "click click up up click "
TRIO = ("Ann", "Bert", "Cyril")


def seated(names):
    return [[name, seat] for name, seat in zip(names, SEATS.values(), strict=False)]


def club_handheld(names=TRIO, goal=2, **settings):
    return simulated(**{"people": seated(names), "rules": rules(goal=goal)} | settings)


def point(place, more=0):
    """For the player at that place, who bids so many moves more than is suggested."""
    return f"{list(SEATS)[place]} up*{more} click wait:0.3 click right up wait:0.3 "


def play(handheld, *places, then=None):
    """It goes on with the saved game, or starts one. `then` is "counts" or "struck", to end it."""
    handheld.play("left " + "".join(map(point, places)))
    if then:
        handheld.play(END + {"counts": "up", "struck": "down"}[then])
    go_home(handheld)


def go_home(handheld):
    handheld.play("down" if handheld.shows("rematch") else HOME)
    handheld.expect("Referee")


def data_of(handheld):
    return handheld.chip.path(paths.DATA)


def files_of(handheld):
    return {path.name: path.read_bytes() for path in data_of(handheld).iterdir()}


def restore(handheld, files):
    handheld.chip.close()
    shutil.rmtree(data_of(handheld))
    for name, content in files.items():
        handheld.chip.write_file(f"{paths.DATA}/{name}", content)
    handheld.play("power")


def seat(handheld, names):
    files = files_of(handheld)
    changed = next_copy("settings", files, handheld.saved("settings") | {"people": seated(names)})
    restore(handheld, files | dict([changed] if changed else []))


def fetch(record, handheld):
    """As over USB, after which it starts again."""
    Visit(record, Simulated(handheld.chip.root)).leave()
    handheld.play("power")


def rows(table):
    return [(rank, name, *table[name]) for rank, name in ranked(table)]


def table_on(handheld):
    """Its season's table, of which the first rows must be on its screen."""
    handheld.play("down right")
    fetched = handheld_files.read(files_of(handheld))
    saved = [each.result for each in fetched.matches if each.is_open]
    found = rows(ledger.season_table(fetched.ledger, fetched.club, saved))
    handheld.expect(f"Season {fetched.season}", *["No regular"] * (not found))
    for rank, name, played, won, _ in found[:5]:
        handheld.expect(f"{rank}. {name}", f"{won}/{played}")
    handheld.play("long long")
    return found


def table_in(record):
    with record.reading() as club:
        return rows(club.table(club.season))
