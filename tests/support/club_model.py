"""Two simulated handhelds and a laptop at random work, beside a plain model of the club.

The model knows who each player really is, and all that has happened in each game.
"""

import contextlib
import copy
import itertools
import random
from collections import Counter
from dataclasses import dataclass, field

from bidglass._club import corrector
from bidglass._club.record import Record
from bidglass._club.rosters import Rosters
from bidglass._club.visits import Simulated, Visit
from bidglass._formats.lines import warnings_to
from bidglass._messages.errors import UserError
from bidglass._web.club.views import season_json
from tests.support import club_nights as nights

GOAL, GUEST = 3, None


@dataclass
class Game:
    root: int  # its copies have the same
    people: list
    season: int
    events: list = field(default_factory=list)
    scores: list = field(default_factory=lambda: [0, 0, 0])
    is_over: bool = False
    is_struck: bool = False
    ruling: bool | None = None  # the laptop's, on whether it is struck

    @property
    def counts(self):
        return not (self.is_struck if self.ruling is None else self.ruling)

    def distance_to(self, other):
        ends_alike = (self.scores, self.is_over) == (other.scores, other.is_over)
        return self.events != other.events, not ends_alike


@dataclass
class Device:
    people: list
    season: int = 1
    games: list = field(default_factory=list)


class Model:
    def __init__(self):
        self.names = dict(enumerate(("Ann", "Bert", "Cyril", "Dana", "Eva", "Filip", "Greta")))
        self.season, self.matches = 1, []

    def fetch(self, device):
        shift = max(self.season - device.season, 0)
        self.season = device.season = device.season + shift
        for game in (game for game in device.games if game.events):
            kin = [each for each in self.matches if each.root == game.root]
            earlier = [each for each in kin if game.events[: len(each.events)] == each.events]
            for known in earlier:
                known.events, known.scores = game.events[:], game.scores[:]
                known.is_over, known.is_struck = game.is_over, game.is_struck
            later = [each for each in kin if each.events[: len(game.events)] == game.events]
            if not later:
                later = [copy.deepcopy(game)]
                later[0].season += shift
                self.matches += later
            # An early state belongs to every match that has parted since. The nearest one counts.
            game.season = min(later, key=game.distance_to).season

    def rows(self, season):
        totals = {}
        for match in (each for each in self.matches if each.season == season and each.counts):
            for person, score in zip(match.people, match.scores, strict=True):
                if person is not GUEST:
                    has_won = match.is_over and score == max(match.scores) > 0
                    totals.setdefault(self.names[person], Counter()).update(
                        played=1, won=int(has_won), points=score
                    )
        merit = {name: (row["won"], row["points"]) for name, row in totals.items()}
        return sorted(
            (
                1 + sum(other > merit[name] for other in merit.values()),
                name,
                row["played"],
                *merit[name],
            )
            for name, row in totals.items()
        )


class _Club:
    def __init__(self, rng, folder, handhelds):
        self.rng, self.record, self.rosters = (
            rng,
            Record(folder / "record"),
            Rosters(folder / "none"),
        )
        self.model, self.roots, self.backups = Model(), itertools.count(), []
        self.devices = {handheld: Device([0, 1, 2]) for handheld in handhelds}

    def _peek(self, handheld, device):
        """As the page does in mid-game, so the handheld takes its letter in only later."""
        if device.season == self.model.season:
            handheld.pause(2000)
            Visit(self.record, Simulated(handheld.chip.root)).leave()
            self.model.fetch(device)

    def play(self, handheld, device):
        rng = self.rng
        if not device.games or device.games[-1].is_over:
            device.games.append(Game(next(self.roots), device.people[:], device.season))
        game = device.games[-1]
        handheld.play("left")
        for _ in range(rng.randint(1, 4)):
            place, more = rng.randrange(3), rng.randrange(2)
            handheld.play(nights.point(place, more))
            game.season = game.season if game.events else device.season
            game.events.append((place, more))
            game.scores[place] += 1
            game.is_over, game.is_struck = game.scores[place] == GOAL, False
            if rng.random() < 0.2:
                self._peek(handheld, device)
            if rng.random() < 0.2:
                handheld.play("long down wait:0.3")
                game.events.append("undone")
                game.scores[place] -= 1
                game.is_over = False
            if game.is_over:
                break
        if not game.is_over and rng.random() < 0.3:
            game.is_over, game.is_struck = True, rng.random() < 0.4
            handheld.play(nights.END + ("down" if game.is_struck else "up"))
            game.events += ["ended", "does not count"][: 1 + game.is_struck]
        nights.go_home(handheld)

    def strike_there(self, handheld, device):
        handheld.play("down left")
        if handheld.shows("● strike") or handheld.shows("● count"):
            handheld.play("click up")
            game = device.games[-1]
            game.is_struck = not game.is_struck
            game.events.append(("strike", game.is_struck))
        handheld.play("long long")

    def season_there(self, handheld, device):
        handheld.play("down right")
        if handheld.shows("new season"):
            handheld.play("click up")
            device.season += 1
        handheld.play("long long")

    def back_up(self, handheld, device):
        self.backups.append((nights.files_of(handheld), copy.deepcopy(device)))

    def restore(self, handheld, device):
        if self.backups:
            self.fetch(handheld, device)
            files, device = self.rng.choice(self.backups[-2:])
            nights.restore(handheld, files)
            self.devices[handheld] = copy.deepcopy(device)

    def fetch(self, handheld, device):
        nights.fetch(self.record, handheld)
        self.model.fetch(device)
        assert nights.table_on(handheld) == self.model.rows(self.model.season)

    def seat_others(self, handheld, device):
        self.fetch(handheld, device)
        by_name = {name: person for person, name in self.model.names.items()}
        device.people = self.rng.sample([*by_name.values(), GUEST], 3)
        nights.seat(handheld, [self.model.names.get(person, "") for person in device.people])

    def rename(self, *_):
        """Now and then to a name that is taken, which merges two."""
        names, rng = self.model.names, self.rng
        known = [
            names[who] for each in self.model.matches for who in each.people if who is not GUEST
        ]
        if not known:
            return
        old, new = rng.choice(known), rng.choice([f"N{next(self.roots)}"] * 2 + [rng.choice(known)])
        if len(set(names.values())) < 5 and new in known:
            return
        tables = ({names.get(who) for who in each.people} for each in self.model.matches)
        is_refused = any({old, new} <= table for table in tables)
        try:
            with self.record.changing() as club:
                corrector.rename(club, old, new, self.rosters, [])
        except UserError:
            assert is_refused
        else:
            assert not is_refused
            self.model.names = {who: new if name == old else name for who, name in names.items()}

    def strike(self, *_):
        if self.model.matches:
            number = self.rng.randrange(len(self.model.matches)) + 1
            match, is_struck = self.model.matches[number - 1], self.rng.random() < 0.5
            match.ruling = (
                is_struck if is_struck or match.is_struck or match.ruling is False else None
            )
            with self.record.changing() as club:
                corrector.set_struck(club, club.match(number), is_struck)

    def new_season(self, *_):
        self.model.season += 1
        with self.record.changing() as club:
            corrector.start_season(club)

    def check(self):
        with self.record.reading() as club:
            assert club.season == self.model.season
            assert [
                (
                    match.season,
                    [seat.score for seat in match.seats],
                    match.is_finished,
                    match.counts,
                )
                for match in club.matches()
            ] == [(m.season, m.scores, m.is_over, m.counts) for m in self.model.matches]
            for season in range(1, club.season + 1):
                on_the_page = season_json(club, season, 1, [])["standings"]
                keys = "rank", "name", "played", "won", "points"
                assert [tuple(map(row.get, keys)) for row in on_the_page] == self.model.rows(season)
                assert nights.rows(club.table(season)) == self.model.rows(season)


_STEPS = {
    "play": 14, "fetch": 5, "back_up": 3, "restore": 3, "seat_others": 3, "rename": 3, "strike": 2,
    "strike_there": 2, "season_there": 1, "new_season": 0.5,
}  # fmt: skip


def run(seed, steps, folder):
    """Returns how many matches there were, and how many of them had parted from another."""
    rng = random.Random(seed)
    with contextlib.ExitStack() as stack, warnings_to(lambda _: None):
        handhelds = [stack.enter_context(nights.club_handheld(goal=GOAL)) for _ in range(2)]
        club = _Club(rng, folder, handhelds)
        for name in rng.choices(list(_STEPS), list(_STEPS.values()), k=steps):
            handheld = rng.choice(handhelds)
            try:
                getattr(club, name)(handheld, club.devices[handheld])
                club.check()
            except AssertionError as error:
                raise AssertionError(f"seed {seed}, at a step of the kind '{name}'") from error
        for handheld in handhelds:
            club.fetch(handheld, club.devices[handheld])
        club.check()
    matches = club.model.matches
    return len(matches), len(matches) - len({match.root for match in matches})
